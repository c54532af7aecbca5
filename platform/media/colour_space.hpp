#pragma once

#include <string_view>

#include <opencv2/core/mat.hpp>

namespace cubelens {

/// From the colour space of an ICC profile, such as a phone's Display P3. One that is absent, damaged or not for RGB
/// changes nothing.
void convertToSrgb(cv::Mat3b& picture, std::string_view profile);

}  // namespace cubelens
