#pragma once

#include <algorithm>
#include <array>

#include <opencv2/core/types.hpp>

namespace cubelens {

/// How many of a big cube's cells go to one of a 3x3x3 that is as wide. It scales what was chosen for the 3x3x3, and is
/// 1 for the 2x2x2 too.
constexpr float finenessOf(int size) {
    return std::max(1.0F, static_cast<float>(size) / 3);
}

/// How the cells of a big cube depart from an even lattice.
struct Bend {
    /// Of the first and last column, and of the first and last row, in inner cells.
    cv::Vec4f widths = cv::Vec4f::all(1);
    /// How far a pillowed face's corners are drawn in, as a share of their distance from its middle.
    float pillow = 0;

    bool operator==(const Bend&) const = default;
    /// Where a point of a face of this size lies on the lattice of its inner cells.
    cv::Point2f apply(cv::Point2f point, int size) const {
        const float half = static_cast<float>(size) / 2;
        const auto widened = [&](float at, float first, float last) {
            return at + std::min(at + half - 1, 0.0F) * (first - 1) + std::max(at - half + 1, 0.0F) * (last - 1);
        };
        const float x = widened(point.x - half, widths[0], widths[1]);
        const float y = widened(point.y - half, widths[2], widths[3]);
        const float pull = pillow / (half * half);
        return {half + x * (1 - pull * y * y), half + y * (1 - pull * x * x)};
    }

    float meanWidth() const { return (widths[0] + widths[1] + widths[2] + widths[3]) / 4; }
};

/// Where a face lies in a picture. Grid coordinates count cells from the face's top left corner.
struct Grid {
    int size = 3;
    cv::Matx33f toPicture = cv::Matx33f::eye();
    Bend bend;

    /// From the face's corners, clockwise from its top left.
    static Grid through(const std::array<cv::Point2f, 4>& corners, int size);

    cv::Point2f at(float x, float y) const {
        const auto even = bend == Bend() ? cv::Point2f(x, y) : bend.apply({x, y}, size);
        const auto point = toPicture * cv::Vec3f(even.x, even.y, 1);
        return {point[0] / point[2], point[1] / point[2]};
    }
    cv::Point2f cellCentre(int cell) const;
    cv::Point2f centre() const;
    std::array<cv::Point2f, 4> corners() const;

    /// The mean side of a cell, in pixels.
    float pitch() const;
    /// The cosine of the angle between the face and the picture: 1 when it is seen straight on.
    float frontality() const;

    /// The same cells, numbered afresh: after one turn, rows run where columns did.
    Grid turned(int turns) const;
    int turnsToUpright() const;
    /// Numbered so that rows run as nearly left to right as they can.
    Grid upright() const { return turned(turnsToUpright()); }
    /// The same grid in the picture enlarged by `factor`.
    Grid scaled(float factor) const;
};

}  // namespace cubelens
