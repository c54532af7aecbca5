#pragma once

#include "scanner/locate/cells.hpp"
#include "scanner/locate/pose.hpp"

namespace cubelens {

/// The least frontality of a face that is measured. A photo has the pixels for a steeper one than a frame has.
constexpr float kSteepestInVideo = 0.2F;
constexpr float kSteepestInPhoto = 0.12F;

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

/// The cube slid along each of its faces. A lattice that is one cell off fits nearly as well as the true one.
std::vector<CubePose> posesOneCellOff(const MeasuredCube& cube);

/// The cube tilted a little each way, through a lens that keeps this face where it is. One face says little about
/// how wide its neighbours look, least of all away from the picture's middle.
std::vector<CubePose> posesOfOtherDepths(const CubePose& pose, Face name, const Grid& face);

/// The poses of a cube with this front face. Its outline fixes how far it is tilted, but hardly which way.
std::array<CubePose, 2> posesBehind(const Grid& face, float stretch = 0);

}  // namespace cubelens
