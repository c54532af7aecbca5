#pragma once

#include "scanner/locate/face_view.hpp"

namespace cubelens {

/// Whether two views show the same stickers in the same places, give or take the light and one hidden sticker.
bool looksUnchanged(const FaceView& a, const FaceView& b);

/// The same, at any quarter turn.
bool isSameFace(const FaceView& a, const FaceView& b);

}  // namespace cubelens
