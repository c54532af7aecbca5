#pragma once

#include <optional>

#include "solver/puzzle/cube.hpp"

namespace cubelens::four {

/// A shortest solution of a solvable 4x4x4 in outer-block turns, if it has at most six.
std::optional<Moves> solutionIfNear(const Cube& cube);

}  // namespace cubelens::four
