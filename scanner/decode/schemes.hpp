#pragma once

#include <vector>

#include "scanner/decode/observations.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens::decoding {

/// The scheme held in its standard grip: white on top, and green in front unless it is at the bottom.
Scheme standardGrip(const Scheme& scheme);

/// The 30 ways to arrange six colours, each in its standard grip, or all 720 grips of them. The usual come first.
const std::vector<Scheme>& allSchemes(bool inEveryGrip);

/// The mirror image of the Western or the Japanese scheme, which is how those look to a mirroring camera.
bool isMirroredScheme(const Scheme& scheme);

/// Western or Japanese, or the mirror image of either.
bool isUsualScheme(const Scheme& scheme);

/// How unusual the scheme is.
Cost schemeCost(const Scheme& scheme);

/// The cube held in its scheme's standard grip, as the facelet that each of its stickers comes from.
/// A 2x2x2 is held so that the bottom-back-left corner is solved.
std::vector<int> standardGripSources(const Cube& cube);

}  // namespace cubelens::decoding
