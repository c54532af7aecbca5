#pragma once

#include "solver/tables/axis_index.hpp"
#include "solver/tables/phase_two_tables.hpp"

namespace cubelens {

/// Tables for both phases that are built sooner than the usual ones are loaded, and so are never stored. They know
/// only a lower bound on each distance.
struct SmallTables {
    static constexpr bool kKnowsTurns = false;

    std::array<std::uint8_t, AxisIndex::kRows> withoutFlips;
    std::array<std::uint8_t, std::size_t{coordinate::kSlices} * coordinate::kFlips> withoutTwists;
    PhaseTwoTables phaseTwo;

    static const SmallTables& get();

    const void* address(unsigned entry) const { return &withoutTwists[entry % withoutTwists.size()]; }
    int distance(unsigned entry, int /*neighbour*/) const {
        return std::max(withoutFlips[entry / coordinate::kFlips], withoutTwists[entry % withoutTwists.size()]);
    }
};

}  // namespace cubelens
