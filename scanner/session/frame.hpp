#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "scanner/locate/face_view.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// All that a scan needs to be replayed: the views, with the user's corrections on their samples.
struct SavedScan {
    std::vector<FaceView> views;
    std::optional<bool> mirrored;
    /// The cube that the user settled on, which the views alone may not determine.
    std::optional<Cube> confirmed;
};

/// One picture, upright.
struct Frame {
    cv::Mat3b picture;  ///< BGR.
    std::string source;
    /// Seconds since the video or camera began. A photo has none.
    std::optional<double> time;
    /// Pixels of the original to a pixel of `picture`, which is reduced when the original is large.
    float scale = 1;
    /// From a saved scan's file, whose picture is only for show.
    std::shared_ptr<const SavedScan> saved;
    /// The bytes that a camera sent, where they are a plain JPEG of this picture.
    std::shared_ptr<const std::string> jpeg;
};

}  // namespace cubelens
