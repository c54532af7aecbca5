#pragma once

#include "scanner/follow/stance.hpp"
#include "scanner/follow/surroundings.hpp"
#include "scanner/locate/pyramid.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens::following {

/// The logarithm of how much likelier each colour makes what is seen than the surroundings do.
using Support = PerColour<float>;

/// A dark cube is brightened by up to this factor.
constexpr float kMostGain = 4;

/// What one stance reads in a frame.
struct Glance {
    struct Clue {
        int facelet;
        Support support;
    };

    Stance stance;
    std::vector<Clue> clues;
    float shape = 0;  ///< The support that does not depend on the colours.

    /// The support of the clues, with each read as it looks.
    float ideal() const;
};

/// What tells a cube from a patch of a wall or a shirt, which would pass for a solved side. Both are shares of its
/// support.
struct Texture {
    float seamed = 0;  ///< From stickers with seams all round them.
    float varied = 0;  ///< From other colours than the commonest.
};

/// For each facelet, what it costs to read it as each colour.
class Expectation {
public:
    /// Every colour costs `surprise`.
    Expectation(int size, float surprise);

    /// Lets this cube's colours cost no more than `cost`.
    void allow(const Cube& cube, float cost);

private:
    friend class ColourMap;
    std::vector<cv::Vec<std::int16_t, 8>> costs_;
};

/// The part of a frame around the cube, with each pixel's support for each colour worked out once, so that thousands of
/// stances can be tried on it. It needs no edge, and so reads cells that are five pixels wide, or blurred.
class ColourMap {
public:
    /// `scale` is the pixels to a cell, as far as that is known.
    ColourMap(const Pyramid& pyramid, const Palette& palette, const Tiling& tiling, cv::Point2f centre, float scale);

    /// The support of the stance, with each sticker read as its likeliest colour.
    float fit(const Stance& stance, const Expectation& expected) const;
    Glance glance(const Stance& stance) const;
    Texture texture(const Stance& stance, const Cube& cube) const;
    /// Shows the palette this cube's stickers, but not the fingers on them.
    void teach(Palette& palette, const Stance& stance, const Cube& cube, float seconds) const;

    int size() const { return tiling_->size(); }
    cv::Point2f centre() const { return centre_; }
    float scale() const { return scale_; }

private:
    /// Six supports and the brightness, in fixed point.
    using Pixel = cv::Vec<std::int16_t, 8>;

    const Pixel& at(const cv::Point2f& point) const {
        return pixels_[static_cast<int>(point.y) * tints_.cols + static_cast<int>(point.x)];
    }
    float read(const Stance& stance, const auto& visit) const;

    const Tiling* tiling_;
    cv::Point2f centre_;
    float scale_;
    cv::Mat3f tints_;
    std::vector<Pixel> pixels_;
    mutable std::vector<Tile> tiles_;
};

/// How much likelier a tint is on a cube that has each colour there, and fingers on it, than off the cube.
PerColour<float> oddsOf(const Tint& tint, const Palette& palette, const Surroundings& surroundings);

}  // namespace cubelens::following
