#pragma once

#include "samples/renderer/finishes.hpp"

namespace cubelens::render {

/// A face that was drawn, or a thing that might be taken for one.
struct Mark {
    enum class Kind : std::uint8_t { Nothing, Face, OtherPuzzle, Doubtful };

    Kind kind = Kind::Nothing;
    std::array<Point, 4> corners;  ///< Clockwise, in pixels.
    int size = 0;
    float outerRows = 1, pillow = 0;
};

/// A picture before the camera has had it, and the truth about each pixel.
struct Canvas {
    cv::Mat3f light;
    cv::Mat1b owners;   ///< The number of the mark that is there. The first is nothing.
    cv::Mat1b covered;  ///< 255 under a finger, and where a sticker has come off.
    std::vector<Mark> marks{{}};
};

/// Where a shape is. The camera's x is right, its y down and its z away.
struct Placement {
    cv::Matx33f rotation = cv::Matx33f::eye();
    Point centre;
    cv::Matx22f toPixels;
    cv::Vec3f eye{0, 0, -1000};
    float twist = 0;    ///< Of one outer layer, in radians.
    bool flat = false;  ///< Lit evenly, as a drawing is.
};

/// Draws a shape by casting a ray through each pixel, and marks its faces as `kind`.
void trace(const Shape& shape, const Finish& finish, const Placement& place, Mark::Kind kind, const Dice& dice,
           Canvas& canvas);

}  // namespace cubelens::render
