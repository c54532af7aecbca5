#pragma once

#include <opencv2/core/types.hpp>

#include "solver/course/picture.hpp"

namespace cubelens {

/// A flat picture of a cube, in a square of side `kSide`, which a front end only fills in.
struct Drawing {
    static constexpr int kSide = 200;
    static constexpr std::uint32_t kGrey = 0xC4C8D0, kCrossed = 0x4A4D55;  ///< For tiles with no colour.
    using Shape = std::vector<cv::Point>;
    struct Tile {
        Shape shape;
        std::optional<Colour> colour;
        bool isCrossed = false;
        int letterHeight = 0;
    };

    std::vector<Tile> tiles;
    std::vector<Shape> arrows;
};

/// White at the bottom, and green in front.
constexpr Scheme kCourseScheme{Colour::Yellow, Colour::Orange, Colour::Green, Colour::White, Colour::Red, Colour::Blue};

/// A sticker that matters but is out of sight is folded out from the nearest side. A goal needs none, being the same on
/// every side.
Drawing drawingOf(const course::Picture& picture, bool isGoal, const Scheme& scheme = kCourseScheme);
/// With an arrow on each layer that turns.
Drawing drawingOf(const Cube& cube, std::optional<Move> move = {});
/// The picture's colours, and none where they do not matter.
std::vector<std::optional<Colour>> coloursOf(const course::Picture& picture, const Scheme& scheme = kCourseScheme);

}  // namespace cubelens
