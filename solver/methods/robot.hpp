#pragma once

#include <bitset>
#include <span>

#include "solver/methods/solution.hpp"
#include "solver/puzzle/pieces.hpp"

/// Answers for a machine, which holds the centres and may lack a motor.
namespace cubelens::robot {

using FaceSet = std::bitset<kFaceCount>;

/// From letters such as "RFDLB", in either case and with any commas. Empty text is all faces.
Result<FaceSet> parseFaces(std::string_view letters);

/// Fails where these faces plainly cannot solve these pieces. Five faces solve any cube.
Result<void> checkReach(FaceSet faces, const Pieces& cube, int size);

/// Rewrites the stages as face turns. On a 2x2x2, a face that is lacking is replaced by its opposite.
void rewrite(Solution& solution, FaceSet faces);

/// Where turns of two stages merge, what is left of them stays in the earlier.
void mergeAcross(std::span<Stage> stages);

}  // namespace cubelens::robot
