#pragma once

#include <functional>
#include <span>

#include "scanner/locate/pose_fit.hpp"

namespace cubelens {

/// Looks over some candidates for the cube, and says whether one of them will do.
using PoseJudge = std::function<bool(std::span<const MeasuredCube>)>;

/// Finds a cube again near where it was in the last frame: first in the same place, and then where a quick hand may
/// have jolted it. False when the judge took neither, so that the whole picture must be searched.
bool trackPose(const Pyramid& pyramid, const CubePose& last, const PoseJudge& accepts);

}  // namespace cubelens
