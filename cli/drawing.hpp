#pragma once

#include <span>
#include <string>

#include "solver/puzzle/cube.hpp"

namespace cubelens::cli {

/// The unfolded net, as letters; on coloured squares when standard output is a terminal and NO_COLOR is not set.
/// The marked facelets get a question mark.
std::string drawNet(const Cube& cube, std::span<const int> marked = {});

/// One face, on one line.
std::string drawFace(std::span<const Colour> stickers);

}  // namespace cubelens::cli
