#pragma once

#include <optional>
#include <vector>

#include "scanner/locate/face_view.hpp"
#include "solver/cube/cube.hpp"

namespace cubelens {

/// All that a scan needs to be replayed: the views, with the user's corrections on their samples.
struct SavedScan {
    std::vector<FaceView> views;
    std::optional<bool> mirrored;
    /// The cube that the user settled on, which the views alone may not determine.
    std::optional<Cube> confirmed;
};

}  // namespace cubelens
