#pragma once

#include <string>

#include <linux/videodev2.h>
#include <opencv2/core/mat.hpp>

namespace cubelens::test {

/// The bytes of one row of the first plane, without padding.
int bytesInRow(std::uint32_t format, int width);

/// The buffer that a device fills with this picture. It follows V4L2's documentation, and shares no code with the
/// product, so that the two cannot be wrong in the same way.
std::string encoded(const cv::Mat3b& picture, const v4l2_pix_format& format);

/// The picture with a window to either side of the cube, which gets this share of the light that it needs.
cv::Mat3b againstWindow(const cv::Mat3b& picture, double share);

}  // namespace cubelens::test
