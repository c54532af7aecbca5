#pragma once

#include <vector>

#include "scanner/locate/grid.hpp"
#include "solver/puzzle/move.hpp"

namespace cubelens {

/// Where a whole cube is before the camera. Lengths on the cube are in cells, from its centre. The picture alone
/// cannot tell which face is which, so the names of the faces only hold from one frame to the next.
struct CubePose {
    /// The ways in which a pose can change: turns in radians, shifts in cells, the scale's logarithm, and the rest
    /// as their members below.
    enum Freedom : std::uint8_t {
        Pitch,
        Yaw,
        Roll,
        Across,
        Down,
        Scale,
        Nearness,
        Stretch,
        Skew,
        KeystoneX,
        KeystoneY,
        Rim
    };
    static constexpr int kFreedoms = Rim + 1;
    using Change = cv::Vec<float, kFreedoms>;
    /// A big cube is held about as many of its widths away as a 3x3x3.
    static constexpr float usualNearness(int size) { return 0.06F / finenessOf(size); }
    static constexpr float kUsualRim = 0.04F;

    int size = 3;
    /// From the cube's space to the camera's, where x is right, y down and z away.
    cv::Matx33f rotation = cv::Matx33f::diag({1, -1, -1});
    cv::Point2f centre;
    float scale = 1;                       ///< Pixels to a cell, at the cube's centre.
    float nearness = usualNearness(size);  ///< One over the distance.
    /// How the lens distorts the cube: wider and skewed, and narrowing to one side. Both are 0 in the middle of an
    /// unscaled picture.
    cv::Vec2f stretch, keystone;
    float rim = kUsualRim;  ///< The plastic beyond the outer cells.
    Bend bend;              ///< Of every face, with four equal widths.

    cv::Point2f project(const cv::Vec3f& point) const;
    /// A face's cells, numbered as in the unfolded net. The frontality of one that is turned away is negative.
    Grid grid(Face face) const;
    CubePose changed(const Change& change) const;
    /// The same cube, with its faces renamed so that its rotation is nearest to this one.
    CubePose namedLike(const cv::Matx33f& other) const;
};

cv::Vec3f toSpace(const Vector& vector);
cv::Vec3f outwardOf(Face face);
/// The face that looks most nearly this way.
Face faceTowards(const cv::Vec3f& way);
/// Where rotations of the whole cube take its points.
cv::Matx33f rotationInSpace(const Moves& rotations);
/// The 24 rotations that bring a cube onto itself, in the order of `grips()`.
const std::vector<cv::Matx33f>& gripRotations();
/// In radians.
float angleBetween(const cv::Matx33f& a, const cv::Matx33f& b);

}  // namespace cubelens
