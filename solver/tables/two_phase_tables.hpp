#pragma once

#include <array>
#include <cstdint>

#include "solver/tables/axis_tables.hpp"

namespace cubelens {

/// U, U2, U', R2, F2, D, D2, D', L2 and B2.
constexpr std::array<std::uint8_t, 10> kPhaseTwoTurns{0, 1, 2, 4, 7, 9, 10, 11, 13, 16};

/// The order of the corners, or of the top and bottom edges, in phase two.
struct PhaseTwoHalf {
    static constexpr int kClasses = 2768;
    static constexpr int kColumns = coordinate::kLayerSplits * coordinate::kSliceOrders;

    std::array<std::uint16_t, coordinate::kOrdersOfEight * kPhaseTwoTurns.size()> moves;
    std::array<coordinate::Reduced, coordinate::kOrdersOfEight> classOf;
    std::array<std::uint8_t, coordinate::kOrdersOfEight> split;
    std::array<std::uint16_t, std::size_t{kColumns} * Symmetries::kCount> columnSymmetries;
    /// Turns needed to order these pieces and the middle layer, and to bring the other kind to their layers.
    std::array<std::uint8_t, std::size_t{kClasses} * kColumns> distances;

    const std::uint8_t& distance(int order, int otherSplit, int slice) const {
        const auto reduced = classOf[order];
        const int column = otherSplit * coordinate::kSliceOrders + slice;
        return distances[reduced.group() * kColumns +
                         columnSymmetries[column * Symmetries::kCount + reduced.symmetry()]];
    }
};

/// Everything that the two-phase search looks up, laid out as it is in its file.
struct TwoPhaseTables {
    PhaseOneTables one;
    PhaseTwoHalf corners, edges;
    std::array<std::uint16_t, coordinate::kSliceOrders * kPhaseTwoTurns.size()> sliceMoves;

    /// From the user's cache, built there on first use.
    static const TwoPhaseTables& get();
    /// The same, with the checksum verified in this process: no replay can confirm a claim to be shortest.
    static const TwoPhaseTables& verified();
    /// Fills zeroed tables.
    static void build(TwoPhaseTables& tables);
};

}  // namespace cubelens
