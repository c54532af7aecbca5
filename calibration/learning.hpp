#pragma once

#include <vector>

#include <opencv2/core/mat.hpp>

#include "calibration/profile.hpp"

namespace cubelens {

/// The profile with the range and reference of each colour fitted to that colour's samples. A colour with fewer
/// than two samples stays as it is. The result counts as measured when no colour did.
Profile learnt(Profile profile, const PerColour<std::vector<Rgb>>& samples);
/// The same for one colour, from a piece of a BGR picture that shows nothing else.
Profile learnt(const Profile& profile, Colour colour, const cv::Mat3b& patch);

/// For the terminal: why a profile did not come out as measured, and what it leaves open.
constexpr const char* kColoursNotToldApart =
    "Some colours could not be told apart. Take the pictures again in better light.";
constexpr const char* kSettleTheMirror =
    "The colours lie as in a mirror. Calibrate with --mirror or --no-mirror to settle that too.";

}  // namespace cubelens
