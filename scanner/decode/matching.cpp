#include "scanner/decode/matching.hpp"

#include <limits>

namespace cubelens::decoding {
namespace {

constexpr int kNone = -1;

/// Adds a row along the cheapest path of reassignments that ends in a free column.
void addRow(const CostMatrix& costs, int count, int newRow, Matching& matching) {
    std::array<Cost, kLargestMatching> distance{};
    std::array<int, kLargestMatching> cameFrom{};
    std::array<bool, kLargestMatching> reached{};
    distance.fill(std::numeric_limits<Cost>::max());
    int column = kNone;
    Cost length = 0;
    for (int row = newRow; row != kNone; row = matching.rowOfColumn[column]) {
        int nearest = kNone;
        for (int next = 0; next < count; ++next) {
            if (reached[next]) continue;
            const Cost through = length + costs[row][next] - matching.rowPrice[row] - matching.columnPrice[next];
            if (through < distance[next]) {
                distance[next] = through;
                cameFrom[next] = column;
            }
            if (nearest == kNone || distance[next] < distance[nearest]) nearest = next;
        }
        column = nearest;
        length = distance[column];
        reached[column] = true;
    }
    matching.rowPrice[newRow] += length;
    for (int other = 0; other < count; ++other) {
        if (!reached[other] || other == column) continue;
        matching.rowPrice[matching.rowOfColumn[other]] += length - distance[other];
        matching.columnPrice[other] -= length - distance[other];
    }
    for (; column != kNone; column = cameFrom[column]) {
        matching.rowOfColumn[column] = cameFrom[column] == kNone ? newRow : matching.rowOfColumn[cameFrom[column]];
    }
}

}  // namespace

Matching cheapestMatching(const CostMatrix& costs, int count) {
    Matching matching;
    matching.rowOfColumn.fill(kNone);
    for (int row = 0; row < count; ++row) addRow(costs, count, row, matching);
    for (int column = 0; column < count; ++column) matching.cost += costs[matching.rowOfColumn[column]][column];
    return matching;
}

}  // namespace cubelens::decoding
