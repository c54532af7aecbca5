#pragma once

#include "calibration/profile.hpp"
#include "scanner/decode/scan_result.hpp"
#include "scanner/session/frame.hpp"

namespace cubelens {

/// The faces of one picture, named with no help from the rest of the cube. It fails unless a cube is plain in it.
Result<std::vector<FaceReading>> readAlone(const Frame& frame, const Profile& profile, std::optional<int> size);

}  // namespace cubelens
