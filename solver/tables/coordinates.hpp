#pragma once

#include "solver/puzzle/pieces.hpp"

namespace cubelens::coordinate {

/// A coordinate numbers one aspect of a cube from 0 to `count - 1`, with 0 for the solved cube. The searches compute
/// the same numbers straight from ranks.hpp.
struct Coordinate {
    int count;
    int (*of)(const Pieces&);
    Pieces (*example)(int value);  ///< Some cube that has this value.
};

constexpr int kTwists = 2187;
constexpr int kFlips = 2048;
constexpr int kSlices = 495;
constexpr int kOrdersOfEight = 40320;
constexpr int kSliceOrders = 24;
constexpr int kLayerSplits = 70;

extern const Coordinate kTwist;        ///< How the corners are turned.
extern const Coordinate kFlip;         ///< How the edges are turned.
extern const Coordinate kSortedSlice;  ///< Which slots hold the middle layer's edges, × kSliceOrders + their order.
extern const Coordinate kCornerOrder;

// These need the middle layer's edges to be in the middle layer.
extern const Coordinate kEdgeOrder;         ///< Of the top and bottom layers' edges.
extern const Coordinate kCornerSplitSlice;  ///< Which slots hold the bottom corners, × kSliceOrders + the slice order.
extern const Coordinate kEdgeSplitSlice;    ///< Which slots hold the bottom edges, × kSliceOrders + the slice order.

}  // namespace cubelens::coordinate
