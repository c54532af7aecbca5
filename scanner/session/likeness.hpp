#pragma once

#include "scanner/locate/face_view.hpp"

namespace cubelens {

/// Whether two views show the same stickers in the same places, give or take the light and one hidden sticker.
bool looksUnchanged(const FaceView& a, const FaceView& b);

/// The same, at any quarter turn.
bool isSameFace(const FaceView& a, const FaceView& b, bool inEverySticker = false);

/// Lets a view stand in for another of the same face, where that one was seen beside other faces.
void takePlacings(FaceView& kept, const FaceView& repeat);

}  // namespace cubelens
