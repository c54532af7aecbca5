#include <algorithm>
#include <bit>
#include <utility>

#include "solver/goals/deepening.hpp"
#include "solver/methods/staged.hpp"
#include "solver/puzzle/face_turns.hpp"

namespace cubelens::method {
namespace {

constexpr std::array<std::string_view, 4> kPairs{"DFR FR", "DLF FL", "DBL BL", "DRB BR"};
constexpr std::size_t kFinalists = 12;

/// The turns of the top, and the triggers that cubers use: R U R' and its kin, and the sledgehammer.
std::vector<Moves> triggers() {
    auto all = goals::turnsOf("U");
    for (const auto& trigger :
         goals::onlyTurns("R U R', R U' R', R U2 R', F' U F, F' U' F, F' U2 F, R' F R F', F R' F' R")) {
        for (int side = 0; side < 4; ++side) all.push_back(FaceTurnWriter().rewrite(spin(side) + trigger));
    }
    return all;
}

/// One more pair, beside each choice of those that are solved before it.
goals::Step pairStep(int number) {
    static const auto kTriggers = triggers();
    goals::Step step{say("F2L {}", number)};
    for (unsigned before = 0; before < 1 << kPairs.size(); ++before) {
        if (std::popcount(before) != number - 1) continue;
        goals::Part kept;
        for (std::size_t pair = 0; pair < kPairs.size(); ++pair)
            kept = kept + goals::solved((before >> pair & 1) != 0 ? kPairs[pair] : "");
        auto turns = kTriggers;
        std::erase_if(turns, [&](const Moves& turn) { return !isMet(kept, goals::Arrangement(turn)); });
        for (std::size_t pair = 0; pair < kPairs.size(); ++pair) {
            if ((before >> pair & 1) == 0)
                step.goals.emplace_back(goals::Mask{kept, goals::solved(kPairs[pair])}, turns);
        }
    }
    return step;
}

goals::Plan planAfter(const goals::Step& cross, int firstPair) {
    goals::Plan plan{cross};
    for (int pair = firstPair; pair <= std::ssize(kPairs); ++pair) plan.push_back(pairStep(pair));
    plan.insert(plan.end(), lastLayer().begin(), lastLayer().end());
    plan.back().kept = kFinalists;
    return plan;
}

/// The turns as made from the side that needs fewest of the back and the front. `facing` is that side, in spins.
Moves comfortable(const Moves& turns, int& facing) {
    constexpr std::array<int, kFaceCount> kAwkwardness{0, 0, 2, 0, 0, 7};
    constexpr int kRegrip = 3;
    const auto from = [&](int side) { return FaceTurnWriter().rewrite(inverse(spin(side)) + turns); };
    const int side = std::ranges::min(std::array{0, 1, 2, 3}, {}, [&](int tried) {
        int cost = tried == facing ? 0 : kRegrip;
        for (const auto turn : from(tried)) cost += kAwkwardness[index(turn.face)];
        return cost;
    });
    return spin(side - std::exchange(facing, side) + 4) + from(side);
}

/// The side from which the last pair is made changes the turns that line the last layer up, so that is found again.
std::vector<Stage> written(const goals::Plan& plan, const goals::Attempt& attempt, Start start,
                           const SolveOptions& options) {
    auto stages = stagesOf(std::span(plan).first(plan.size() - lastLayer().size()), attempt);
    int facing = 0;
    for (auto& stage : stages) start.position.make(stage.moves = comfortable(stage.moves, facing));
    auto& cross = stages.front();
    cross.moves = start.grip + cross.moves;
    const auto colour = translated(name(start.position.scheme[index(Face::D)]));
    cross.note = sentences({say("The {} cross, at the bottom.", colour), cross.note});
    for (auto& stage : stagesOf(lastLayer(), attemptsAt(lastLayer(), {&start, 1}, options).front()))
        stages.push_back(std::move(stage));
    return stages;
}

std::vector<BestCross> bestCrosses(const Problem& problem) {
    std::vector<BestCross> crosses;
    for (const auto colour : kColours) {
        const auto start = startsOf(problem, {.cross = colour}).at(0);
        const goals::Arrangement cube(start.position.cube);
        const auto ways = shortestWays(crossGoal().tables(), {&cube, 1}, 1);
        int facing = 0;
        std::vector<Stage> alone{{{}, start.grip + comfortable(ways.at(0).moves, facing)}};
        tidyRotations(alone);
        crosses.push_back({colour, alone[0].moves});
    }
    std::ranges::stable_sort(crosses, {}, [](const BestCross& cross) { return halfTurnLength(cross.moves); });
    return crosses;
}

Answer byLayers(const goals::Plan& plan, const std::vector<Start>& starts, const SolveOptions& options) {
    Answer answer;
    int shortest = INT32_MAX;
    for (const auto& attempt : attemptsAt(plan, starts, options)) {
        auto stages = written(plan, attempt, starts[attempt.start], options);
        int length = 0;
        for (const auto& stage : stages) length += halfTurnLength(stage.moves);
        if (length >= shortest) continue;
        shortest = length;
        answer.stages = std::move(stages);
    }
    tidyRotations(answer.stages);
    return answer;
}

}  // namespace

const goals::LastingGoal& crossGoal() {
    static const goals::LastingGoal kGoal({goals::solved("DF DR"), goals::solved("DB DL")});
    return kGoal;
}

Result<Answer> cfop(const Problem& problem, const SolveOptions& options) {
    static const auto kPlan = planAfter({.name = say("Cross"), .goals = {crossGoal()}, .ways = 16}, 1);
    auto answer = byLayers(kPlan, startsOf(problem, options), options);
    if (options.all) answer.crosses = bestCrosses(problem);
    return answer;
}

Result<Answer> xCross(const Problem& problem, const SolveOptions& options) {
    using goals::solved;
    static const auto kPlan = planAfter({.name = say("X-cross"),
                                         .goals = {{{solved("DF DR DB"), solved("DL FR"), solved("DFR")}}},
                                         .note = say("The first pair is made along with it.")},
                                        2);
    return byLayers(kPlan, fromEverySide(startsOf(problem, options)), options);
}

}  // namespace cubelens::method
