#pragma once

#include <random>

#include "solver/puzzle/pieces.hpp"

namespace cubelens {

/// A uniformly random solvable cube. A seed gives the same cubes on every platform.
/// As in competitions, one of even size keeps its bottom-back-left corner in place, and a 2x2x2 needs at least 4 turns.
Cube randomCube(std::mt19937_64& random, int size = 3);
/// Its corners and middle edges alone.
Pieces randomPieces(std::mt19937_64& random, int size = 3);

}  // namespace cubelens
