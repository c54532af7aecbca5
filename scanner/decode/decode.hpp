#pragma once

#include <span>
#include <stop_token>

#include "calibration/profile.hpp"
#include "scanner/decode/scan_result.hpp"

namespace cubelens {

/// The most views that are decoded together.
constexpr std::size_t kMostViews = 18;

struct DecodeOptions {
    /// Whether the pictures are mirror images. Unset, the profile says; failing that, the user is asked when the
    /// colours suggest it.
    std::optional<bool> mirrored;
    /// The six views are the faces U R F D L B, each the right way up, as a robot knows them.
    bool inLayout = false;
    /// Once it is raised, the scan soon fails as cancelled.
    std::stop_token stop;
};

/// Decides a whole cube from views of one size, in any order and at any quarter turn.
ScanResult decode(std::span<const FaceView> views, const Profile& profile, const DecodeOptions& options = {});

/// Names the stickers of a few views, with nothing assumed about the cube that they belong to.
std::vector<FaceReading> readFaces(std::span<const FaceView> views, const Profile& profile);

/// The samples of each colour, to learn a profile from. Doubtful stickers are left out.
PerColour<std::vector<Rgb>> samplesByColour(std::span<const FaceReading> faces);

}  // namespace cubelens
