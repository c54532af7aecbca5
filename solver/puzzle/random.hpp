#pragma once

#include <random>

#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// A uniformly random solvable cube of size 2 or 3. A seed gives the same cubes on every platform.
/// A 2x2x2 keeps its bottom-back-left corner in place, as in competition scrambles.
Cube randomCube(std::mt19937_64& random, int size = 3);

/// A well-mixed cube of any size: `randomCube` up to 3, and the result of many random turns beyond.
Cube scrambledCube(std::mt19937_64& random, int size);

}  // namespace cubelens
