#pragma once

#include "data/error.hpp"
#include "scanner/locate/face_view.hpp"

/// A face as stored files hold it. The readers throw where the JSON is not what they take.
namespace cubelens {

/// With its crop as a PNG.
Json toJson(const FaceView& view);
FaceView viewOf(const Json& json);

/// A whole number that is not negative, and below `end`. Converted directly, one that is too large would wrap round.
int countOf(const Json& json, int end = 1 << 24);

}  // namespace cubelens
