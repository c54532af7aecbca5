#pragma once

#include <span>
#include <string>

#include "solver/methods/solution.hpp"

namespace cubelens::cli {

/// The unfolded net, as letters; on coloured squares when standard output is a terminal and NO_COLOR is not set.
/// The marked facelets get a question mark.
std::string drawNet(const Cube& cube, std::span<const int> marked = {});

/// One face, on one line.
std::string drawFace(std::span<const Colour> stickers);

/// How to hold the cube, the moves, and their number. Where there are stages, each may have the net after it.
std::string describe(const Solution& solution, bool withNets);

/// On one line, or one for each of the shortest solutions.
std::string movesAlone(const Solution& solution);

}  // namespace cubelens::cli
