#pragma once

#include <string>

#include "data/language.hpp"
#include "scanner/locate/pose.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// Such as "You turned the top the other way."
Text mistakeInWords(const Moves& made, const Moves& wanted, int size = 3);

/// A line in the picture, from its tail to its head.
using Arrow = std::vector<cv::Point2f>;

/// Arrows that lie on the real cube and show a move. There are none when its layers are all out of sight.
std::vector<Arrow> arrowsFor(Move move, const CubePose& pose);

/// Whether the move changes enough of what the camera sees to be confirmed.
bool wouldShow(Move move, const Cube& cube, const CubePose& pose);

}  // namespace cubelens
