#pragma once

#include <string>
#include <vector>

#include "calibration/profile.hpp"
#include "scanner/session/frame.hpp"

namespace cubelens {

struct StagePicture {
    std::string name;
    cv::Mat3b picture;
};

/// Draws each stage of reading one picture: "1-outlines" and "2-masks", and where there is a face, "3-face" and
/// "4-colours".
std::vector<StagePicture> annotate(const Frame& frame, const Profile& profile, std::optional<int> size);

}  // namespace cubelens
