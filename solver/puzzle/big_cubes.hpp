#pragma once

#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// The 3x3x3 that a bigger cube is once its centres and edges are whole.
Cube asThreeByThree(const Cube& cube);

/// Outer-block turns with the same effect but for the grip. Turning a block is turning the rest the other way; of the
/// two this takes the thinner, and of two halves that at the top, right or front.
Moves inPlainTurns(const Moves& moves, int size);

/// The target in the cube's colours. Fixed centres are matched by their places; without any, colours are kept where
/// both cubes have one scheme.
Cube inColoursOf(const Cube& cube, const Cube& target);

}  // namespace cubelens
