#pragma once

#include "calibration/profile.hpp"
#include "scanner/locate/face_view.hpp"
#include "scanner/locate/locate.hpp"

namespace cubelens {

constexpr int kCropPixelsPerCell = 32;

/// Reads a sample from each sticker of a face. `scale` turns the picture's pixels into the original's.
FaceView sampleFace(const Pyramid& pyramid, const Sighting& sighting, std::string source, float scale = 1);

/// The colour whose mask covers each sample point, by the profile's ranges alone.
std::vector<std::optional<Colour>> maskColours(const FaceView& view, const Profile& profile);

}  // namespace cubelens
