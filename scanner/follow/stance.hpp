#pragma once

#include "scanner/locate/pose.hpp"

namespace cubelens::following {

/// Where a cube is in a frame, and how far one of its layers is from rest. Hands are turning some layer for most of a
/// solve, and a rigid cube fits such a frame only by taking it for some other cube.
struct Stance {
    cv::Matx33f rotation = cv::Matx33f::diag({1, -1, -1});  ///< As in `CubePose`, and so are the next two.
    cv::Point2f centre;
    float scale = 1;
    Face twisted = Face::U;
    float twist = 0;      ///< Clockwise, in radians.
    int depth = 1;        ///< How many layers are twisted together.
    float outerRows = 1;  ///< Their width, in inner ones. The cube is `size` cells wide whatever it is.

    /// The same sight, of the cube as it was before it was brought into this one of `grips()`.
    Stance beforeGrip(int grip) const;
    /// The layer turned further, by itself or with the rest of the cube going the other way under it.
    Stance twistedBy(float angle, bool layerStays) const;
    CubePose rigid(int size) const { return {size, rotation, centre, scale}; }
};

/// The rotation by so many radians about each axis. It is nearly exact up to a radian, and needs no sine.
cv::Matx33f smallRotation(const cv::Vec3f& angles);

/// One sticker as a stance draws it, in pixels.
struct Tile {
    int facelet;
    cv::Point2f centre, across, down;  ///< The last two span its cell.
};

/// Draws the stickers of cubes of one size.
class Tiling {
public:
    explicit Tiling(int size);

    int size() const { return size_; }
    /// Replaces `tiles` by those that face the camera, and that no twisted layer hides.
    void draw(const Stance& stance, std::vector<Tile>& tiles) const;

private:
    /// The part of a face that stays, or the part that goes with the layer.
    struct Patch {
        struct Cell {
            int facelet;
            float across, down;  ///< From the face's middle.
        };
        cv::Vec3f outward, right, down;
        bool turns;
        std::vector<Cell> cells;
    };

    void addPatches(Face twisted, int depth, std::vector<Patch>& patches) const;

    int size_;
    std::vector<std::array<std::vector<Patch>, kFaceCount>> patches_;  ///< By the depth and face that are twisted.
};

}  // namespace cubelens::following
