#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/cube/pieces.hpp"

/// A coordinate numbers one aspect of a cube from 0 to `count - 1`, with 0 for the solved cube.
namespace cubelens::coordinate {

struct Coordinate {
    int count;
    int (*of)(const Pieces&);
    Pieces (*example)(int value);  ///< Some cube that has this value.
};

constexpr int kTwists = 2187;
constexpr int kFlipSlices = 2048 * 495;
constexpr int kOrdersOfEight = 40320;
constexpr int kSliceOrders = 24;
constexpr int kLayerSplits = 70;

extern const Coordinate kTwist;            ///< How the corners are turned.
extern const Coordinate kFlipSlice;        ///< How the edges are turned, and which slots hold the middle layer's four.
extern const Coordinate kFlipSortedSlice;  ///< The same, × kSliceOrders + the order of those four.
extern const Coordinate kCornerOrder;

// These need the middle layer's edges to be in the middle layer.
extern const Coordinate kEdgeOrder;         ///< Of the top and bottom layers' edges.
extern const Coordinate kSliceOrder;        ///< Of the middle layer's edges.
extern const Coordinate kCornerSplitSlice;  ///< Which slots hold the bottom corners, × kSliceOrders + the slice order.
extern const Coordinate kEdgeSplitSlice;    ///< Which slots hold the bottom edges, × kSliceOrders + the slice order.

/// Fills `table[value * turns.size() + k]` with the value after the face turn numbered `turns[k]`.
void fillMoveTable(const Coordinate& coordinate, std::span<const std::uint8_t> turns, std::span<std::uint16_t> table);

}  // namespace cubelens::coordinate
