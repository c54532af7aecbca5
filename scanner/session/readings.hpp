#pragma once

#include <vector>

#include "data/error.hpp"
#include "scanner/locate/face_view.hpp"

namespace cubelens {

/// A robot's colour readings, {"rgb": [[r, g, b], …]} or rows of a CSV file, in the facelet order and on any scale, as
/// six views.
Result<std::vector<FaceView>> parseReadings(std::string_view text, const std::string& source);

}  // namespace cubelens
