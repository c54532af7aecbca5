#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/methods/methods.hpp"
#include "solver/methods/robot.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "solver/tables/goals.hpp"

namespace cubelens::method {
namespace {

// Every phase is as short as it can be. Among the equally short ones, these many are carried on, to find those
// that leave the later phases least to do.
constexpr std::size_t kDescentsKept = 60;
constexpr std::size_t kPathsEach = 12;

struct Descent {
    const Moves* grip;
    Pieces cube;
    std::vector<Moves> phases;
    int length = 0, estimate = 0;
};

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

Result<Answer> thistlethwaite(const Problem& problem, const SolveOptions& options) {
    const auto& tables = thistlethwaiteTables(options.storedTables);
    // The axes may give up their quarter turns in any of six orders.
    std::vector<Descent> attempts;
    for (const int grip : {0, 1, 4, 5, 16, 17})
        attempts.push_back({&grips()[grip], afterRotation(problem.cube, rotationOf(grips()[grip]))});
    for (std::size_t phase = 0; phase < tables.size(); ++phase) {
        const bool last = phase + 1 == tables.size();
        std::vector<Descent> next;
        for (const auto& attempt : attempts) {
            for (const auto& path : tables[phase].shortestPaths(attempt.cube, last ? 1 : kPathsEach)) {
                auto& longer = next.emplace_back(attempt);
                longer.cube = path.end;
                longer.phases.push_back(path.moves);
                longer.length += static_cast<int>(path.moves.size());
                longer.estimate = longer.length + (last ? 0 : tables[phase + 1].distance(path.end));
            }
        }
        std::ranges::stable_sort(next, {}, &Descent::estimate);
        next.resize(std::min(next.size(), phase + 2 >= tables.size() ? 1 : kDescentsKept));
        attempts = std::move(next);
    }
    Answer answer;
    const auto& best = attempts.front();
    for (int phase = 0; phase < 4; ++phase) {
        answer.stages.push_back({.name = say("Phase {}", phase + 1),
                                 .moves = outOfGrip(*best.grip, best.phases[phase]),
                                 .note = noteFor(phase, *best.grip)});
    }
    robot::mergeAcross(answer.stages);
    return answer;
}

}  // namespace cubelens::method
