#include "solver/tables/small_tables.hpp"

#include "solver/tables/axis_graph.hpp"

namespace cubelens {

const SmallTables& SmallTables::get() {
    // Each further turn takes as long to build as all those before it.
    constexpr int kDeepestPhaseTwo = 8;
    static const auto kTables = [] {
        auto tables = std::make_unique_for_overwrite<SmallTables>();
        const auto into = [](std::span<std::uint8_t> distances, std::size_t width) {
            return [=](int row, std::span<const std::uint16_t> columns, int depth) {
                for (const auto column : columns) distances[row * width + column] = depth;
            };
        };
        const AxisGraph graph;
        graph.searchWithoutFlips(into(tables->withoutFlips, coordinate::kSlices));
        graph.searchWithoutTwists(into(tables->withoutTwists, coordinate::kFlips));
        tables->phaseTwo.buildUpTo(kDeepestPhaseTwo);
        return tables;
    }();
    return *kTables;
}

}  // namespace cubelens
