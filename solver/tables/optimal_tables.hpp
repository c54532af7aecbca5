#pragma once

#include "solver/tables/axis_index.hpp"
#include "solver/tables/table_store.hpp"

/// Lower bounds on a cube's distance from solved, each read along one axis. Turns about that axis keep a cube at the
/// table's goal, which the optimal search relies on.
namespace cubelens {

/// The distance from phase two, at four bits an entry.
struct OptimalTable {
    static constexpr TableName kName{"optimal", 1};

    std::array<std::uint8_t, AxisIndex::kEntries / 2> pairs;

    void build(const ProgressReport& progress);

    const void* address(unsigned entry) const { return &pairs[entry / 2]; }
    int bound(unsigned entry, unsigned /*order*/) const { return pairs[entry / 2] >> entry % 2 * 4 & 15; }
};

/// The middle layer's edges must also be in order, which is about one turn further.
struct LargeOptimalTable {
    static constexpr TableName kName{"optimal-large", 2};

    /// From bit 0, two planes of a bit for each order, which count the turns beyond the distance from phase two; and in
    /// the top byte that distance. So one read is exact near the goal too.
    std::array<std::uint64_t, AxisIndex::kEntries> words;

    void build(const ProgressReport& progress);

    const void* address(unsigned entry) const { return &words[entry]; }
    int bound(unsigned entry, unsigned order) const {
        const auto word = words[entry];
        return static_cast<int>((word >> 56) + (word >> order & 1) +
                                (word >> order >> (coordinate::kSliceOrders - 1) & 2));
    }
};

}  // namespace cubelens
