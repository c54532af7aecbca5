#include "solver/tables/optimal_tables.hpp"

#include <atomic>

#include "solver/tables/axis_graph.hpp"

namespace cubelens {

using namespace coordinate;

namespace {

/// One bit for each order of the middle layer's edges.
using Orders = std::uint32_t;
constexpr Orders kEveryOrder = (1 << kSliceOrders) - 1;
constexpr std::uint64_t kLowPlane = 1;
constexpr std::uint64_t kHighPlane = 1 << kSliceOrders;

/// The orders that are at most `depth` turns from the goal. Three turns beyond the nearest stand for any more.
Orders within(std::uint64_t word, int depth) {
    const int beyond = depth - static_cast<int>(word >> 56);
    const Orders low = word & kEveryOrder;
    const Orders high = word >> kSliceOrders & kEveryOrder;
    const std::array<Orders, 5> further{kEveryOrder, low | high, high, low & high, 0};
    return further[std::clamp(beyond + 1, 0, 4)] ^ kEveryOrder;
}

/// Takes a set of a neighbour's orders back to ours, a byte at a time.
class OrderMap {
public:
    explicit OrderMap(const std::array<std::uint8_t, kSliceOrders>& after) {
        std::array<Orders, kSliceOrders> ours{};
        for (int order = 0; order < kSliceOrders; ++order) ours[after[order]] = 1U << order;
        for (int bit = 0; bit < kSliceOrders; ++bit) {
            auto& sets = sets_[bit / 8];
            sets[0] = 0;
            for (int lower = 0, size = 1 << bit % 8; lower < size; ++lower)
                sets[size + lower] = sets[lower] | ours[bit];
        }
    }

    Orders operator()(Orders theirs) const {
        return sets_[0][theirs & 255] | sets_[1][theirs >> 8 & 255] | sets_[2][theirs >> 16];
    }

private:
    std::array<std::array<Orders, 256>, 3> sets_;
};

/// Finds the orders of one row that are exactly `depth` turns away. Other threads read the row meanwhile, but only for
/// what lies nearer.
void deepen(std::uint64_t* words, const AxisGraph& graph, int row, int depth) {
    auto* const here = words + std::size_t{kFlips} * row;
    std::array<std::uint16_t, kFlips> open;
    int count = 0;
    for (int flip = 0; flip < kFlips; ++flip) {
        open[count] = flip;
        count += (here[flip] >> 56) <= static_cast<unsigned>(depth) && within(here[flip], depth - 1) != kEveryOrder &&
                         depth - (here[flip] >> 56) < 3
                     ? 1
                     : 0;
    }
    if (count == 0) return;

    std::array<Orders, kFlips> reached{};
    for (int turn = 0; turn < kFaceTurnCount; ++turn) {
        const auto [next, mask, flips, undo] = graph.link(row, turn);
        auto* const there = words + std::size_t{kFlips} * next;
        const OrderMap toOurs(graph.orders(row, turn));
        if (count > kFlips / 16) {
            for (int flip = 0; flip < kFlips; flip += 8) __builtin_prefetch(there + flip);
        }
        for (int k = 0; k < count; ++k) {
            reached[k] |= toOurs(
                within(std::atomic_ref(there[flips[open[k]] ^ mask]).load(std::memory_order_relaxed), depth - 1));
        }
    }
    for (int k = 0; k < count; ++k) {
        const auto word = here[open[k]];
        const std::array cleared{kLowPlane | kHighPlane, kHighPlane, kLowPlane};
        const auto fresh = reached[k] & ~within(word, depth - 1);
        std::atomic_ref(here[open[k]])
            .store(word & ~(fresh * cleared[depth - (word >> 56)]), std::memory_order_relaxed);
    }
}

}  // namespace

void OptimalTable::build(const ProgressReport& /*progress*/) {
    const auto distances = AxisGraph().distances();
    for (std::size_t pair = 0; pair < pairs.size(); ++pair)
        pairs[pair] = distances[2 * pair] | distances[2 * pair + 1] << 4;
}

void LargeOptimalTable::build(const ProgressReport& progress) {
    const AxisGraph graph;
    std::ranges::transform(graph.distances(), words.begin(), [](std::uint64_t distance) {
        return distance << 56 | kEveryOrder * (kLowPlane | kHighPlane);
    });
    words[0] &= ~(kLowPlane | kHighPlane);
    constexpr int kDeepest = 12;
    const auto deepenRows = [&](int first, int last, int depth) {
        for (int row = first; row < last; ++row) deepen(words.data(), graph, row, depth);
    };
    sweepByDepth(AxisIndex::kRows, kDeepest, deepenRows, progress, 1.5);
}

}  // namespace cubelens
