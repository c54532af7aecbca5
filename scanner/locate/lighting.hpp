#pragma once

#include "scanner/locate/face_view.hpp"
#include "scanner/locate/pyramid.hpp"

namespace cubelens {

/// How well a frame shows what matters in it. Levels are stored values in the strongest channel, from 0 to 1.
struct Lighting {
    /// Of the stickers, or with no cube in sight, of the picture's middle.
    float level = 0.5F;
    bool onCube = false;
    /// The share of the picture that is nearly white, as a window is.
    float blownShare = 0;

    static constexpr float kDarkLevel = 0.3F, kWindowShare = 0.08F;

    bool isDark() const { return level < kDarkLevel; }
    bool isBacklit() const { return isDark() && blownShare > kWindowShare; }
};

/// `face` is the one that is most squarely in view, if there is one.
Lighting lightingOf(const Pyramid& pyramid, const FaceView* face);

}  // namespace cubelens
