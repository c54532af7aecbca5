#pragma once

#include <opencv2/core.hpp>

#include "solver/puzzle/cube.hpp"

namespace cubelens::render {

/// The first two or three faces of a 3x3x3, as one photo shows them once they are straightened, in BGR. The make of the
/// cube, the light on each face, the hand and the camera are drawn at random, from ranges wide enough to hold any room.
std::vector<cv::Mat3b> straightFaces(const Cube& cube, int count, int pixelsPerCell, cv::RNG& random);

}  // namespace cubelens::render
