#pragma once

#include "scanner/locate/pose.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// A line in the picture, from its tail to its head.
using Arrow = std::vector<cv::Point2f>;

/// Arrows on and around the real cube that show a move. The pose's front is the side that faces the cube's holder.
/// For a half turn each comes twice, the second a little shorter, so that it has two heads.
std::vector<Arrow> arrowsFor(Move move, const CubePose& pose);

int sidesInView(const CubePose& pose);

/// Whether the move changes enough of what the camera sees to be confirmed.
bool wouldShow(Move move, const Cube& cube, const CubePose& pose);

}  // namespace cubelens
