#include <algorithm>

#include <fmt/format.h>

#include "solver/goals/deepening.hpp"
#include "solver/methods/staged.hpp"

namespace cubelens::method {

/// U, R and F leave the anchor corner alone.
const goals::LastingGoal& pocketGoal(bool inQuarters) {
    using namespace goals;
    static const Mask kCorners{placed(kAllCorners), oriented(kAllCorners)};
    static const LastingGoal kInTurns(kCorners, turnsOf("U R F"));
    static const LastingGoal kInQuarters(kCorners, onlyTurns("U U' R R' F F'"));
    return inQuarters ? kInQuarters : kInTurns;
}

Result<Answer> pocket(const Problem& problem, const SolveOptions& options) {
    constexpr int kLongestPocket = 11;
    constexpr int kLongestInQuarters = 14;
    constexpr std::size_t kWaysPriced = 1000;
    const int enough = options.quarterTurns ? kLongestInQuarters : kLongestPocket;
    const int longest = std::min(options.maxMoves.value_or(enough), enough);
    const goals::Arrangement cube(problem.cube);
    const auto ways = shortestWays(pocketGoal(options.quarterTurns).tables(options.storedTables), {&cube, 1},
                                   options.costs ? kWaysPriced : 1, [&](int turns) { return turns <= longest; });
    const auto costOf = [&](const goals::Way& way) { return options.costs ? options.costs->of(way.moves) : 0; };
    if (!ways.empty()) return Answer{{{"Solve", std::ranges::min(ways, {}, costOf).moves}}, true};
    return fail(ErrorCode::NoSolution,
                fmt::format("This cube needs more than {} moves. Allow more: {} always suffice.", longest, enough));
}

}  // namespace cubelens::method
