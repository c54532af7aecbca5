#pragma once

#include "calibration/profile.hpp"
#include "scanner/locate/pose_fit.hpp"

namespace cubelens::following {

/// One sticker in one frame.
struct Clue {
    int facelet;  ///< With the faces named as in the pose.
    Rgb rgb;
    float trust;  ///< The chance that it shows its sticker, and not a finger or a blur.
    /// For each colour, the logarithm of how much likelier it makes this sample than chance does.
    PerColour<float> support{};
};

std::vector<Clue> cluesOf(const MeasuredCube& cube);

/// What the six colours look like just now. It is the profile's appearance under one light for the whole
/// cube, which is quick enough for every frame, and it learns as the cube is followed.
class Palette {
public:
    /// The profile's colours under a few kinds of light, from candle to overcast.
    static std::vector<Palette> firstGuesses(const Profile& profile);

    void weigh(std::vector<Clue>& clues) const;
    void learn(const Clue& clue, Colour colour);

private:
    struct Swatch {
        Rgb rgb;
        float seen = 0;
    };

    PerColour<Swatch> swatches_;
};

}  // namespace cubelens::following
