#pragma once

#include "calibration/profile.hpp"
#include "scanner/locate/cube_search.hpp"
#include "scanner/locate/face_view.hpp"

namespace cubelens {

constexpr int kCropPixelsPerCell = 32;

/// Reads a sample from each sticker of a face. `scale` turns the picture's pixels into the original's.
FaceView sampleFace(const Pyramid& pyramid, const Sighting& sighting, std::string source, float scale = 1);

/// Reads one face from the mean of several frames of it, which quietens the noise of a dark picture.
FaceView averagedFace(std::span<const FaceView> frames, float reach);

/// Reads each face of a cube, the way up that it has in the picture.
std::vector<FaceView> sampleCube(const Pyramid& pyramid, std::span<const SightedFace> faces, const std::string& source,
                                 float scale = 1);

/// The colour whose mask covers each sample point, by the profile's ranges alone.
std::vector<std::optional<Colour>> maskColours(const FaceView& view, const Profile& profile);

}  // namespace cubelens
