#pragma once

#include "data/error.hpp"
#include "solver/puzzle/cube.hpp"

/// What would make a cube solvable that is not.
namespace cubelens {

/// Each way to do that by giving one sticker another colour.
std::vector<std::pair<int, Colour>> singleRepairs(const Cube& cube);

/// Each pair of stickers that would do it by changing places.
std::vector<std::pair<int, int>> mendingExchanges(const Cube& cube);

/// Such as "front face, row 1, column 2".
Text placeOf(const Cube& cube, int facelet);

/// Why a cube whose colours are certain cannot be solved. Where two stickers have been exchanged it names the pieces
/// that this has spoilt, and the stickers to put back.
Error faultOf(const Cube& cube);

}  // namespace cubelens
