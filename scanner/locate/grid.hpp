#pragma once

#include <array>

#include <opencv2/core/types.hpp>

namespace cubelens {

/// Where a face lies in a picture. Grid coordinates count cells from the face's top left corner.
struct Grid {
    int size = 3;
    cv::Matx33f toPicture = cv::Matx33f::eye();

    /// From the face's corners, clockwise from its top left.
    static Grid through(const std::array<cv::Point2f, 4>& corners, int size);

    cv::Point2f at(float x, float y) const {
        const auto point = toPicture * cv::Vec3f(x, y, 1);
        return {point[0] / point[2], point[1] / point[2]};
    }
    cv::Point2f cellCentre(int cell) const;
    cv::Point2f centre() const;
    std::array<cv::Point2f, 4> corners() const;

    /// The mean side of a cell, in pixels.
    float pitch() const;
    /// The cosine of the angle between the face and the picture: 1 when it is seen straight on.
    float frontality() const;
    /// Convex, clockwise, and no more foreshortened than a lens makes it.
    bool isPlausible() const;

    /// The same cells, numbered afresh: after one turn, rows run where columns did.
    Grid turned(int turns) const;
    int turnsToUpright() const;
    /// Numbered so that rows run as nearly left to right as they can.
    Grid upright() const { return turned(turnsToUpright()); }
    /// The same lattice, with a face of `newSize` cells that starts at this cell.
    Grid moved(int column, int row, int newSize) const;
    /// The same grid in the picture enlarged by `factor`.
    Grid scaled(float factor) const;
};

}  // namespace cubelens
