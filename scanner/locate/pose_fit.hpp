#pragma once

#include <span>

#include "scanner/locate/cells.hpp"
#include "scanner/locate/pose.hpp"

namespace cubelens {

/// The least frontality of a face that is measured. A photo has the pixels for a steeper one than a frame has.
constexpr float kSteepestInVideo = 0.2F;
constexpr float kSteepestInPhoto = 0.1F;

/// A pose, and what the pixels say about the faces that it turns to the camera.
struct MeasuredCube {
    struct MeasuredFace {
        Face face;
        Grid grid;
        std::vector<Cell> cells;
    };

    CubePose pose;
    float steepest = kSteepestInVideo;
    std::vector<MeasuredFace> faces;
    float reach = 0;  ///< Half the width of its stickers, in cells.
    /// About the number of stickers that the pose explains, less a share of those that it wrongly expects.
    float evidence = 0;
};

MeasuredCube measureCube(const Pyramid& pyramid, const CubePose& pose, float steepest = kSteepestInVideo);

/// Moves the pose, as one rigid cube, onto the stickers' edges. Gives the best of the rounds.
MeasuredCube alignedCube(const Pyramid& pyramid, const MeasuredCube& start, int rounds);

struct NamedGrid {
    Face name;
    Grid grid;
};

/// Brings the corners of the pose's faces as near to those of the grids as a rigid cube can come.
CubePose movedOntoFaces(CubePose pose, std::span<const NamedGrid> faces);

/// The poses of a cube with this front face. Its outline fixes how far it is tilted, but hardly which way.
std::array<CubePose, 2> posesBehind(const Grid& face);

}  // namespace cubelens
