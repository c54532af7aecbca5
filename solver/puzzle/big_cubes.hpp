#pragma once

#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// The 3x3x3 that a bigger cube is once its centres and edges are whole.
Cube asThreeByThree(const Cube& cube);

/// Outer-block turns with the same effect but for the grip. Turning a block is turning the rest the other way; of the
/// two this takes the thinner, and of two halves that at the top, right or front.
Moves inPlainTurns(const Moves& moves, int size);

/// A 3x3x3's moves on another size, where all the inner layers together stand for the middle one.
Moves stretchedTo(const Moves& moves, int size);

}  // namespace cubelens
