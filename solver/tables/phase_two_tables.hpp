#pragma once

#include "solver/tables/ranks.hpp"
#include "solver/tables/reduced_coordinate.hpp"
#include "solver/tables/table_store.hpp"

namespace cubelens {

/// U, U2, U', R2, F2, D, D2, D', L2 and B2.
constexpr std::array<std::uint8_t, 10> kPhaseTwoTurns{0, 1, 2, 4, 7, 9, 10, 11, 13, 16};

/// The turns of phase two that are needed to order one kind of piece and the middle layer, and to bring the other
/// kind to their layers. The kinds are the corners, and the top and bottom edges.
struct PhaseTwoHalf {
    static constexpr int kClasses = 2768;
    static constexpr int kColumns = coordinate::kLayerSplits * coordinate::kSliceOrders;

    std::array<coordinate::Reduced, coordinate::kOrdersOfEight> classOf;
    std::array<std::array<std::uint16_t, Symmetries::kCount>, kColumns> columnSymmetries;
    std::array<std::uint8_t, std::size_t{kClasses} * kColumns> distances;

    template <class Ops>
    unsigned entryOf(packed::Lanes ordered, packed::Lanes other, packed::Lanes edges) const {
        const auto reduced = classOf[rank::orderOfEight<Ops>(ordered)];
        const unsigned column = rank::split<Ops>(other) * coordinate::kSliceOrders + rank::sliceOrder<Ops>(edges);
        return reduced.group() * kColumns + columnSymmetries[column][reduced.symmetry()];
    }
};

struct PhaseTwoTables {
    // It holds positions in itself, so damage could lead a search outside it.
    static constexpr TableName kName{"phase-two", 1};

    PhaseTwoHalf corners, edges;

    void build(const ProgressReport& progress);
    /// Whatever is further is taken to be one turn further.
    void buildUpTo(int deepest);
};

}  // namespace cubelens
