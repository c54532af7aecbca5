#include <algorithm>

#include <fmt/format.h>

#include "solver/methods/methods.hpp"
#include "solver/tables/coordinates.hpp"

namespace cubelens::method {
namespace {

/// The turns of U, R and F, which leave the anchor corner alone.
constexpr std::array<std::uint8_t, 9> kTurns{0, 1, 2, 3, 4, 5, 6, 7, 8};
constexpr int kLongestPocket = 11;
constexpr int kLongestInQuarters = 14;

/// One coordinate's moves and distances, over the values that these turns reach.
struct Aspect {
    std::vector<std::array<std::uint16_t, kTurns.size()>> moves;
    std::vector<std::uint8_t> distances;

    explicit Aspect(const coordinate::Coordinate& coordinate)
        : moves(coordinate.count), distances(coordinate.count, UINT8_MAX) {
        std::vector<int> queue{0};
        distances[0] = 0;
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const int value = queue[head];
            const auto pieces = coordinate.example(value);
            for (const auto turn : kTurns) {
                const int next = moves[value][turn] = coordinate.of(pieces * faceTurnPieces()[turn]);
                if (distances[next] != UINT8_MAX) continue;
                distances[next] = distances[value] + 1;
                queue.push_back(next);
            }
        }
    }
};

bool search(const Aspect& orders, const Aspect& twists, int order, int twist, int left, int halfTurnCost, Moves& path) {
    if (std::max(orders.distances[order], twists.distances[twist]) > left) return false;
    if (left == 0) return true;
    for (const auto turn : kTurns) {
        if (!path.empty() && path.back().face == faceTurn(turn).face) continue;
        path.push_back(faceTurn(turn));
        const int cost = path.back().quarters == 2 ? halfTurnCost : 1;
        if (search(orders, twists, orders.moves[order][turn], twists.moves[twist][turn], left - cost, halfTurnCost,
                   path))
            return true;
        path.pop_back();
    }
    return false;
}

}  // namespace

Result<Answer> pocket(const Problem& problem, const SolveOptions& options) {
    const auto& cube = problem.cube;
    static const Aspect kOrders(coordinate::kCornerOrder);
    static const Aspect kTwists(coordinate::kTwist);
    const int enough = options.quarterTurns ? kLongestInQuarters : kLongestPocket;
    const int longest = std::min(options.maxMoves.value_or(enough), enough);
    for (int length = 0; length <= longest; ++length) {
        Moves path;
        if (search(kOrders, kTwists, coordinate::kCornerOrder.of(cube), coordinate::kTwist.of(cube), length,
                   options.quarterTurns ? 2 : 1, path)) {
            return Answer{{{"Solve", path}}, true};
        }
    }
    return fail(ErrorCode::NoSolution,
                fmt::format("This cube needs more than {} moves. Allow more: {} always suffice.", longest, enough));
}

}  // namespace cubelens::method
