#pragma once

#include "solver/methods/methods.hpp"

namespace cubelens::method {

/// Reduces a solvable 4x4x4 in several ways, finishes each as a 3x3x3, and keeps the shortest.
Result<Answer> fourByFour(const Cube& cube, const SolveOptions& options);

}  // namespace cubelens::method
