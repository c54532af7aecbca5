#pragma once

#include <array>

#include "scanner/decode/observations.hpp"

namespace cubelens::decoding {

constexpr int kLargestMatching = 24;
using CostMatrix = std::array<std::array<Cost, kLargestMatching>, kLargestMatching>;

/// The cheapest way to give each row a column of its own.
struct Matching {
    Cost cost = 0;
    std::array<int, kLargestMatching> rowOfColumn{};
    /// No entry is below its row's price plus its column's, and any matching costs `cost` plus what its entries
    /// are above theirs.
    std::array<Cost, kLargestMatching> rowPrice{}, columnPrice{};
};

/// The Hungarian method, on the first `count` rows and columns.
Matching cheapestMatching(const CostMatrix& costs, int count);

}  // namespace cubelens::decoding
