#include "solver/tables/two_phase_tables.hpp"

#include <bit>
#include <future>

#include "data/store/places.hpp"
#include "solver/tables/breadth_first.hpp"
#include "solver/tables/cache.hpp"

namespace cubelens {
namespace {

using namespace coordinate;

constexpr TableIdentity kIdentity{"two-phase", 1, sizeof(TwoPhaseTables)};

void buildPhaseOne(PhaseOneTables& tables) {
    reduce(kFlipSlice, kPhaseOneTurns, tables.flipSliceClass, tables.classMoves);
    fillMoveTable(kTwist, kPhaseOneTurns, tables.twistMoves);
    fillSymmetryTable(kTwist, tables.twistSymmetries);
    searchBreadthFirst({kPhaseOneTurns, tables.classMoves, kTwist}, PhaseOneTables::kFar - 1,
                       [&](int row, std::span<const std::uint64_t> twists, int depth) {
                           const int code = depth % 3 + 1;
                           for (std::size_t word = 0; word < twists.size(); ++word) {
                               auto& codes = tables.codes[row * twists.size() + word];
                               if ((code & 1) != 0) codes.low |= twists[word];
                               if ((code & 2) != 0) codes.high |= twists[word];
                           }
                       });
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
    auto phaseOne = std::async(std::launch::async, [&] { buildPhaseOne(tables.one); });
    buildPhaseTwoHalf(tables.corners, kCornerOrder, kCornerSplitSlice, kEdgeSplitSlice);
    buildPhaseTwoHalf(tables.edges, kEdgeOrder, kEdgeSplitSlice, kCornerSplitSlice);
    fillMoveTable(kSliceOrder, kPhaseTwoTurns, tables.sliceMoves);
    phaseOne.get();
}

const TwoPhaseTables& TwoPhaseTables::get() {
    static const auto kMemory =
        loadTable(store::cacheFolder(), kIdentity, [](void* memory) { build(*static_cast<TwoPhaseTables*>(memory)); });
    return *static_cast<const TwoPhaseTables*>(kMemory.get());
}

}  // namespace cubelens
