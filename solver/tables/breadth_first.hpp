#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "solver/tables/reduced_coordinate.hpp"

namespace cubelens {

/// Every pair of a class of one coordinate (the row) and a value of another (the column).
struct PairSpace {
    std::span<const std::uint8_t> turns;            ///< The face turns allowed. Each one's inverse is among them.
    std::span<const coordinate::Reduced> rowMoves;  ///< As `coordinate::reduce` fills it.
    const coordinate::Coordinate& columns;
};

/// Told the columns of a row that are exactly `depth` turns from solved: bit k of word w is column 64 w + k.
/// It is called from several threads, but for each row from one at a time.
using DepthRecorder = std::function<void(int row, std::span<const std::uint64_t> columns, int depth)>;

/// Finds the distance from solved of every pair that is at most `deepest` turns away.
void searchBreadthFirst(const PairSpace& space, int deepest, const DepthRecorder& record);

}  // namespace cubelens
