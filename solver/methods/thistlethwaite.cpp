#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/methods/robot.hpp"
#include "solver/methods/staged.hpp"
#include "solver/puzzle/face_turns.hpp"

namespace cubelens::method {
namespace {

/// The face turns, made in this grip, as turns of the cube as the user holds it.
Moves outOfGrip(const Moves& grip, const Moves& turns) {
    FaceTurnWriter writer;
    writer.rewrite(grip);
    return writer.rewrite(turns);
}

Text noteFor(int phase, const Moves& grip) {
    std::vector<std::string> allowed;
    for (const auto face : {Face::U, Face::D, Face::R, Face::L, Face::F, Face::B}) {
        allowed.push_back(fmt::format("{}{}", letter(outOfGrip(grip, {{face}}).front().face),
                                      index(face) % 3 < 2 - phase ? "" : "2"));
    }
    const auto list = fmt::to_string(fmt::join(allowed, " "));
    switch (phase) {
        case 0:
            return say("Turns every edge the right way round. After this, only {} are needed.", list);
        case 1:
            return say(
                "Turns every corner the right way round, and gathers one middle layer. After this, only {} are needed.",
                list);
        case 2:
            return say("Brings every piece to where half turns can take it home. After this, only {} are needed.",
                       list);
        default:
            return say("Finishes the cube with half turns alone.");
    }
}

}  // namespace

const goals::Plan& thistlethwaitePlan() {
    using namespace goals;
    static const auto kPlan = [] {
        const auto halves = onlyTurns("U2 R2 F2 D2 L2 B2");
        const auto withTop = halves + onlyTurns("U U' D D'");
        const std::vector<LastingGoal> phases{
            {{oriented(kAllEdges)}},
            {{oriented(kAllCorners), gathered("FR FL BL BR")}, withTop + onlyTurns("R R' L L'")},
            {{solved(kAllCorners), gathered("UF UB DF DB")}, withTop, halves},
            {{solved(kAllCorners), solved(kAllEdges)}, halves}};
        Plan plan;
        for (const auto& goal : phases)
            plan.push_back({.name = say("Phase {}", plan.size() + 1), .goals = {goal}, .ways = 12, .kept = 60});
        plan[2].kept = plan[3].ways = 1;
        return plan;
    }();
    return kPlan;
}

Result<Answer> thistlethwaite(const Problem& problem, const SolveOptions& options) {
    // The axes may give up their quarter turns in any of six orders.
    std::vector<Start> starts;
    for (const int grip : {0, 1, 4, 5, 16, 17})
        starts.emplace_back(Start{grips()[grip], {problem.cube, problem.scheme}}).position.make(grips()[grip]);
    const auto best = attemptsAt(thistlethwaitePlan(), starts, options).front();
    const auto& grip = starts[best.start].grip;
    Answer answer{stagesOf(thistlethwaitePlan(), best)};
    for (int phase = 0; auto& stage : answer.stages) {
        stage.moves = outOfGrip(grip, stage.moves);
        stage.note = noteFor(phase++, grip);
    }
    robot::mergeAcross(answer.stages);
    return answer;
}

}  // namespace cubelens::method
