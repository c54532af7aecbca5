#include "solver/tables/phase_two_tables.hpp"

#include "solver/tables/breadth_first.hpp"

namespace cubelens {

using namespace coordinate;

namespace {

void buildHalf(PhaseTwoHalf& half, const Coordinate& order, const Coordinate& columns, int deepest) {
    constexpr int kTurns = kPhaseTwoTurns.size();
    std::vector<Reduced> classMoves;
    for (const auto& cube : reduce(order, half.classOf)) {
        for (const auto turn : kPhaseTwoTurns)
            classMoves.push_back(half.classOf[order.of(cube * faceTurnPieces()[turn])]);
    }
    for (int column = 0; column < columns.count; ++column) {
        for (int symmetry = 0; symmetry < Symmetries::kCount; ++symmetry) {
            half.columnSymmetries[column][symmetry] =
                columns.of(Symmetries::get().apply(columns.example(column), symmetry));
        }
    }
    std::vector<std::array<std::uint16_t, PhaseTwoHalf::kColumns>> undo(kTurns * Symmetries::kCount);
    for (int column = 0; column < columns.count; ++column) {
        for (int k = 0; k < kTurns; ++k) {
            const auto& seen =
                half.columnSymmetries[columns.of(columns.example(column) * faceTurnPieces()[kPhaseTwoTurns[k]])];
            for (int symmetry = 0; symmetry < Symmetries::kCount; ++symmetry)
                undo[k * Symmetries::kCount + symmetry][seen[symmetry]] = column;
        }
    }
    const auto linksOf = [&](int row, std::span<PairSpace::Link> links) {
        for (int k = 0; k < kTurns; ++k) {
            const auto next = classMoves[row * kTurns + k];
            links[k] = {static_cast<int>(next.group()), 0, undo[k * Symmetries::kCount + next.symmetry()].data()};
        }
    };
    half.distances.fill(deepest + 1);
    searchBreadthFirst({PhaseTwoHalf::kClasses, columns.count, kTurns, linksOf}, deepest,
                       [&](int row, std::span<const std::uint16_t> reached, int depth) {
                           for (const auto column : reached)
                               half.distances[row * PhaseTwoHalf::kColumns + column] = depth;
                       });
}

}  // namespace

void PhaseTwoTables::build(const ProgressReport& /*progress*/) {
    constexpr int kLongestPhaseTwo = 18;
    buildUpTo(kLongestPhaseTwo);
}

void PhaseTwoTables::buildUpTo(int deepest) {
    buildHalf(corners, kCornerOrder, kEdgeSplitSlice, deepest);
    buildHalf(edges, kEdgeOrder, kCornerSplitSlice, deepest);
}

}  // namespace cubelens
