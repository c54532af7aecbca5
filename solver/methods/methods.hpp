#pragma once

#include "solver/cube/pieces.hpp"
#include "solver/methods/solution.hpp"

/// The solving methods, one to a file. Call them through `solve`, which validates first and replays after.
namespace cubelens::method {

struct Answer {
    std::vector<Stage> stages;
    bool optimal = false;
};

/// Kociemba's two-phase search, on three axes and the inverse.
Result<Answer> fast(const Pieces& cube, const SolveOptions& options);

/// A shortest solution of a 2x2x2 whose anchor corner is solved.
Result<Answer> pocket(const Pieces& cube, const SolveOptions& options);

}  // namespace cubelens::method
