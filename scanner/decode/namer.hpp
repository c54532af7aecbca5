#pragma once

#include <span>

#include "scanner/decode/observations.hpp"

/// Names the stickers of a corner view by how they look, as a person does: with an eye on the plastic between them, on
/// the other stickers, and on what shade, haze, a logo or a finger does. It is a small network, trained on renders.
namespace cubelens::naming {

/// The side of a sticker's patch, in pixels.
constexpr int kPatch = 8;
/// A patch in RGB over its own brightness, then that brightness and its logarithm.
constexpr int kInputs = 3 * kPatch * kPatch + 2;

/// What the network is shown of the faces in one picture. They are turned so that the corner which they share is at
/// each one's top left, which lets it learn which stickers are on one piece.
struct Question {
    cv::Mat1f inputs;           ///< A row for each sticker.
    std::vector<int> stickers;  ///< For each row, 9 × its view's number + its cell in that view.
};

/// `together` numbers two or three views of a 3x3x3, whose first placings are on faces that meet.
Question questionAbout(std::span<const FaceView> views, std::vector<int> together);

/// For each sticker of each view, the cost of each colour: all 0 for a face that was seen alone. Empty unless all are
/// pictures of a 3x3x3's faces.
decoding::CostTable nameStickers(std::span<const FaceView> views);

}  // namespace cubelens::naming
