#pragma once

#include "scanner/locate/window.hpp"

namespace cubelens::finding {

using Chances = std::array<float, kClasses>;

/// What the network says of one patch of a window. Places and lengths are in the window's pixels.
struct Patch {
    cv::Point2f middle;
    Chances chances;
    /// Of the face that it lies on, with the error that each is expected to have.
    Quad corners;
    std::array<float, 4> errors;
    float outerRows, pillow;  ///< As in `Bend`.
    /// For each quarter, row by row: the chance that a finger is there, or that the sticker is gone.
    std::array<float, 4> covered;
};

/// The chance of a cube's face, of any size.
float chanceOfFace(const Chances& chances);

/// The network's own numbers, with a row for each patch. The window's sides are multiples of twice `kStride`.
cv::Mat1f runFinder(const cv::Mat3b& window);

/// The same, with their meanings. The patches come row by row.
std::vector<Patch> patchesOf(const cv::Mat3b& window);

}  // namespace cubelens::finding
