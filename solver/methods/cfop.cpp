#include <algorithm>
#include <utility>

#include "solver/methods/last_layer.hpp"
#include "solver/methods/pairs.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "solver/tables/goals.hpp"

namespace cubelens::method {
namespace {

constexpr std::size_t kCrossesEach = 16;
constexpr std::size_t kWaysEachPair = 4;
constexpr std::size_t kAttemptsKept = 200;
constexpr std::size_t kFinalists = 12;

/// The cross and the pairs so far, as face turns in the starting grip.
struct Attempt {
    const Start* start;
    Position position;
    std::vector<Moves> stages;
    int length = 0;

    Attempt then(const Moves& moves) const {
        auto longer = *this;
        longer.position.make(moves);
        longer.stages.push_back(moves);
        longer.length += static_cast<int>(moves.size());
        return longer;
    }
};

std::vector<Attempt> withNextPair(const std::vector<Attempt>& attempts, int pairsWanted) {
    std::vector<Attempt> next;
    for (const auto& attempt : attempts) {
        std::vector<int> open{0, 1, 2, 3};
        std::erase_if(open, [&](int pair) { return attempt.position.hasPair(pair); });
        if (4 - std::ssize(open) >= pairsWanted) {
            next.push_back(attempt.then({}));
            continue;
        }
        for (const int pair : open) {
            for (const auto& moves : pairSolutions(attempt.position, pair, kWaysEachPair))
                next.push_back(attempt.then(moves));
        }
    }
    return next;
}

std::pair<const LastLayer::Use*, const LastLayer::Use*> bestEnding(const Pieces& cube, const LastLayer& algorithms) {
    const auto& olls = algorithms.orientations(cube);
    const auto oll = std::ranges::min_element(
        olls, {}, [&](const auto& use) { return use.length + algorithms.permutation(cube * use.effect).length; });
    return {&*oll, &algorithms.permutation(cube * oll->effect)};
}

void keepShortest(std::vector<Attempt>& attempts, std::size_t count) {
    std::ranges::stable_sort(attempts, {}, &Attempt::length);
    attempts.resize(std::min(attempts.size(), count));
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

std::vector<Stage> written(const Attempt& attempt, const LastLayer& algorithms) {
    std::vector<Stage> stages;
    stages.reserve(attempt.stages.size());
    int facing = 0;
    for (const auto& turns : attempt.stages) {
        stages.push_back({stages.empty() ? say("Cross") : say("F2L {}", stages.size()), comfortable(turns, facing)});
    }
    auto& cross = stages.front();
    cross.moves = attempt.start->grip + cross.moves;
    cross.note = say("The {} cross, at the bottom.", translated(name(attempt.start->position.scheme[index(Face::D)])));
    auto position = attempt.position;
    position.make(spin(facing));
    const auto [oll, pll] = bestEnding(position.cube, algorithms);
    stages.push_back({"OLL", oll->moves, oll->name});
    stages.push_back({"PLL", pll->moves, pll->name});
    return stages;
}

std::vector<BestCross> bestCrosses(const Problem& problem) {
    std::vector<BestCross> crosses;
    for (const auto colour : kColours) {
        const auto start = startsOf(problem, {.cross = colour}).at(0);
        const auto paths = crossTable().shortestPaths(start.position.cube, 1);
        int facing = 0;
        std::vector<Stage> alone{{{}, start.grip + comfortable(paths.at(0).moves, facing)}};
        tidyRotations(alone);
        crosses.push_back({colour, alone[0].moves});
    }
    std::ranges::stable_sort(crosses, {}, [](const BestCross& cross) { return halfTurnLength(cross.moves); });
    return crosses;
}

}  // namespace

Result<Answer> cfop(const Problem& problem, const SolveOptions& options) {
    const auto& algorithms = options.algorithms ? *options.algorithms : LastLayer::builtIn();
    const auto starts = startsOf(problem, options);
    std::vector<Attempt> attempts;
    for (const auto& start : starts) {
        for (const auto& cross : crossTable().shortestPaths(start.position.cube, kCrossesEach)) {
            attempts.push_back(Attempt{&start, start.position}.then(cross.moves));
        }
    }
    for (int pairs = 1; pairs <= 4; ++pairs) {
        keepShortest(attempts, kAttemptsKept);
        attempts = withNextPair(attempts, pairs);
    }
    for (auto& attempt : attempts) {
        const auto [oll, pll] = bestEnding(attempt.position.cube, algorithms);
        attempt.length += oll->length + pll->length;
    }
    // The side from which the last pair is made changes the aligning turns, so the best few are written out in full.
    keepShortest(attempts, kFinalists);
    Answer answer;
    int shortest = INT32_MAX;
    for (const auto& attempt : attempts) {
        auto stages = written(attempt, algorithms);
        int length = 0;
        for (const auto& stage : stages) length += halfTurnLength(stage.moves);
        if (length >= shortest) continue;
        shortest = length;
        answer.stages = std::move(stages);
    }
    tidyRotations(answer.stages);
    if (options.all) answer.crosses = bestCrosses(problem);
    return answer;
}

}  // namespace cubelens::method
