#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include <opencv2/core.hpp>

#include "solver/puzzle/cube.hpp"

// What the renderers of training pictures draw at random. The numbers are the ends of ranges, and colours are linear.
namespace cubelens::render {

using Rgb = cv::Vec3f;
using Point = cv::Point2f;

struct Dice {
    cv::RNG& random;

    float between(float low, float high) const { return random.uniform(low, high); }
    /// Both ends are among the results.
    int whole(int low, int high) const { return random.uniform(low, high + 1); }
    /// Likeliest in the middle.
    float around(float low, float high) const { return (between(low, high) + between(low, high)) / 2; }
    float factor(float low, float high) const { return low * std::pow(high / low, between(0, 1)); }
    float normal(float spread) const { return static_cast<float>(random.gaussian(spread)); }
    bool chance(float share) const { return between(0, 1) < share; }
    Point direction() const {
        const float angle = between(0, 2 * CV_PI);
        return {std::cos(angle), std::sin(angle)};
    }
    cv::Vec3f directionInSpace() const { return cv::normalize(cv::Vec3f{normal(1), normal(1), normal(1)}); }
    Point within(cv::Size2f size) const { return {between(0, size.width), between(0, size.height)}; }
    /// Light is mostly warmer or colder, and less often greener or pinker.
    Rgb tint(float spread, float warmer = 0) const {
        const float warmth = warmer + normal(spread);
        return {std::exp(0.8F * warmth), std::exp(normal(0.3F * spread)), std::exp(-1.2F * warmth)};
    }
};

/// From a hue in degrees, a saturation and a value, as a picture stores them.
Rgb paint(float hue, float saturation, float value);
Rgb anyPaint(const Dice& dice);
/// Most things in a room are nearly grey, or brown.
Rgb dullPaint(const Dice& dice);
Rgb skinPaint(const Dice& dice);
/// The six colours of one make of cube, by `index(Colour)`.
std::array<Rgb, kColourCount> cubePaints(const Dice& dice);

/// How much of a pixel of this width lies past an edge that is this far behind its middle.
inline float past(float distance, float width) {
    return std::clamp(0.5F + distance / width, 0.0F, 1.0F);
}

inline Rgb mixed(const Rgb& from, const Rgb& to, float share) {
    return from + (to - from) * share;
}

inline float strongest(const Rgb& rgb) {
    return std::max({rgb[0], rgb[1], rgb[2]});
}

/// Clouds of every scale that repeat, with a mean of 0 and a spread of 1.
const cv::Mat1f& clouds();

}  // namespace cubelens::render
