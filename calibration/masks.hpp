#pragma once

#include <opencv2/core/mat.hpp>

#include "calibration/profile.hpp"

namespace cubelens {

/// Blurs a BGR picture, converts it to HSV, and marks the pixels in each of the profile's ranges. A pixel in several
/// ranges goes to the one with precedence. Each mask is then dilated, which closes specks of noise and glare.
PerColour<cv::Mat1b> colourMasks(const cv::Mat3b& picture, const Profile& profile);

/// The colour whose mask covers most of `patch`, unless none covers a third of it.
std::optional<Colour> dominantColour(const PerColour<cv::Mat1b>& masks, const cv::Rect& patch);

}  // namespace cubelens
