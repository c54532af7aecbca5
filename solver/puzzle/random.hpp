#pragma once

#include <random>

#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// A uniformly random solvable cube. A seed gives the same cubes on every platform.
/// One of even size keeps its bottom-back-left corner in place, as in competition scrambles of the 2x2x2.
Cube randomCube(std::mt19937_64& random, int size = 3);

}  // namespace cubelens
