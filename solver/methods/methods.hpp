#pragma once

#include "solver/methods/solution.hpp"
#include "solver/puzzle/pieces.hpp"

/// The solving methods, one to a file. Call them through `solve`, which validates first and replays after.
namespace cubelens::method {

struct Problem {
    Pieces cube;
    Scheme scheme;
};

struct Answer {
    std::vector<Stage> stages;
    bool optimal = false;
    std::vector<Finding> all;
};

/// Kociemba's two-phase search, on three axes and the inverse.
Result<Answer> fast(const Problem& problem, const SolveOptions& options);

/// A shortest solution, proven so unless the search is stopped.
Result<Answer> optimal(const Problem& problem, const SolveOptions& options);

/// Four phases, each of which gives up the quarter turns of one more axis.
Result<Answer> thistlethwaite(const Problem& problem, const SolveOptions& options);

/// Cross, four pairs, OLL and PLL.
Result<Answer> cfop(const Problem& problem, const SolveOptions& options);

/// Layer by layer, a piece at a time, with a sentence for each step.
Result<Answer> beginner(const Problem& problem, const SolveOptions& options);

/// A shortest solution of a 2x2x2 whose anchor corner is solved.
Result<Answer> pocket(const Problem& problem, const SolveOptions& options);

}  // namespace cubelens::method
