#pragma once

#include <istream>

#include "cli/cube_argument.hpp"
#include "cli/solve_options.hpp"

namespace cubelens::cli {

/// Solves the cubes of a `CubeList`, and prints one line for each, in order, as soon as it is known. The options'
/// threads each take a cube. A bad line spoils only its own answer; the status is the worst of any line.
ExitStatus solveBatch(std::istream& in, const CubeFlags& reading, const SolveFlags& flags, const SolveOptions& options,
                      const Reporter& reporter);

}  // namespace cubelens::cli
