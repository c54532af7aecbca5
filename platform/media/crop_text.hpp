#pragma once

#include <string>

#include <opencv2/core/mat.hpp>

namespace cubelens {

/// A face's small picture, as a PNG in Base64.
std::string cropText(const cv::Mat3b& crop);
/// Throws unless it is a square of this side.
cv::Mat3b parseCrop(const std::string& text, int side);

}  // namespace cubelens
