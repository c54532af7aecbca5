#pragma once

#include <vector>

#include "calibration/profile.hpp"

namespace cubelens::following {

/// A colour with its brightness set apart: how much redder than green it is, its share of blue, and the logarithm of
/// its brightness. Shade moves only the last.
using Tint = cv::Vec3f;

Tint tintOf(const Rgb& rgb);

/// What the six colours look like on this cube in this light. It starts wide, with the profile's colours under any
/// ordinary light, and narrows as it is shown stickers.
class Palette {
public:
    explicit Palette(const Profile& profile);

    /// For each colour, the density of the chance that one of its stickers shows this tint.
    PerColour<float> densities(const Tint& tint) const;

    /// The weight is in seconds for which one whole sticker was seen. It takes effect with `settle`.
    void learn(Colour colour, const Tint& tint, float weight);
    /// Keeps this share of what was learnt.
    void fade(float share);
    void settle();

private:
    struct Moments {
        float weight = 0;
        Tint sum;
        cv::Matx33f squares;

        void add(const Tint& tint, float share);
        void scale(float share);
        Tint mean() const { return sum / weight; }
        cv::Matx33f covariance() const { return squares * (1 / weight) - mean() * mean().t(); }
    };
    struct Swatch {
        Moments guessed, seen;
        Tint mean;
        cv::Matx33f precision;
        float peak = 0;
    };

    PerColour<Swatch> swatches_;
};

}  // namespace cubelens::following
