#include "solver/tables/two_phase_tables.hpp"

#include <bit>
#include <future>

#include "data/store/places.hpp"
#include "solver/tables/breadth_first.hpp"
#include "solver/tables/cache.hpp"

namespace cubelens {
namespace {

using namespace coordinate;

std::shared_ptr<const void> load(bool verify) {
    return loadTable(store::cacheFolder(), {"two-phase", 1, sizeof(TwoPhaseTables), verify},
                     [](void* memory) { TwoPhaseTables::build(*static_cast<TwoPhaseTables*>(memory)); });
}

void buildPhaseTwoHalf(PhaseTwoHalf& half, const Coordinate& order, const Coordinate& ownColumns,
                       const Coordinate& otherColumns) {
    constexpr int kLongestPhaseTwo = 18;
    std::vector<Reduced> classMoves(PhaseTwoHalf::kClasses * kPhaseTwoTurns.size());
    reduce(order, kPhaseTwoTurns, half.classOf, classMoves);
    fillMoveTable(order, kPhaseTwoTurns, half.moves);
    fillSymmetryTable(otherColumns, half.columnSymmetries);
    for (int value = 0; value < order.count; ++value)
        half.split[value] = ownColumns.of(order.example(value)) / kSliceOrders;
    searchBreadthFirst({kPhaseTwoTurns, classMoves, otherColumns}, kLongestPhaseTwo,
                       [&](int row, std::span<const std::uint64_t> columns, int depth) {
                           const auto distances =
                               std::span(half.distances).subspan(std::size_t{PhaseTwoHalf::kColumns} * row);
                           for (std::size_t word = 0; word < columns.size(); ++word) {
                               for (auto bits = columns[word]; bits != 0; bits &= bits - 1) {
                                   distances[word * 64 + std::countr_zero(bits)] = depth;
                               }
                           }
                       });
}

}  // namespace

void TwoPhaseTables::build(TwoPhaseTables& tables) {
    auto phaseOne = std::async(std::launch::async, [&] { tables.one.build(); });
    buildPhaseTwoHalf(tables.corners, kCornerOrder, kCornerSplitSlice, kEdgeSplitSlice);
    buildPhaseTwoHalf(tables.edges, kEdgeOrder, kEdgeSplitSlice, kCornerSplitSlice);
    fillMoveTable(kSliceOrder, kPhaseTwoTurns, tables.sliceMoves);
    phaseOne.get();
}

const TwoPhaseTables& TwoPhaseTables::get() {
    static const auto kMemory = load(false);
    return *static_cast<const TwoPhaseTables*>(kMemory.get());
}

const TwoPhaseTables& TwoPhaseTables::verified() {
    static const auto kMemory = load(true);
    return *static_cast<const TwoPhaseTables*>(kMemory.get());
}

}  // namespace cubelens
