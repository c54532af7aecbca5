#pragma once

#include "solver/methods/solution.hpp"

namespace cubelens::cli {

/// Ctrl-C ends the search with the best so far. An optimal one also says how far it has come.
Result<Solution> solveWatched(const Cube& cube, SolveOptions options);

}  // namespace cubelens::cli
