#pragma once

#include <opencv2/core/mat.hpp>

#include "scanner/locate/pose.hpp"

namespace cubelens::following {

/// Whether no side in view has a row of another colour than the row beside it. It compares stickers only with each
/// other, so it tells red from orange and white from yellow in light in which they cannot be named.
bool hasEvenSides(const cv::Mat3b& picture, const CubePose& pose);

}  // namespace cubelens::following
