#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <opencv2/core/types.hpp>

#include "data/error.hpp"

namespace cubelens {

/// One way in which a camera can send pictures.
struct CameraMode {
    std::uint32_t format = 0;  ///< V4L2's four characters, such as YUYV.
    cv::Size size;
    double rate = 0;  ///< The most frames a second. 0 when the device does not say.

    bool operator==(const CameraMode&) const = default;
};

/// What is asked of a camera that does not list its sizes. Stickers need no more, and more takes longer.
inline const cv::Size kLargestCameraSize{1280, 720};

std::string formatName(std::uint32_t format);
/// Such as "1280×720 at 30".
std::string describeSize(const CameraMode& mode);
Json toJson(const CameraMode& mode);

/// The modes in colour that can be read, best first: the largest up to 1280×720 that keeps 24 frames a second, or
/// else the fastest.
std::vector<CameraMode> rankedModes(std::vector<CameraMode> modes);

}  // namespace cubelens
