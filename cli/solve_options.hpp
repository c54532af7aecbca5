#pragma once

#include "cli/command.hpp"
#include "solver/methods/solution.hpp"

namespace cubelens::cli {

/// Declares the flags of every command that solves.
void declareSolveOptions(Options& declare, SolveOptions& options);

}  // namespace cubelens::cli
