#pragma once

#include <istream>

#include "platform/console/reporter.hpp"
#include "solver/methods/solution.hpp"

namespace cubelens::cli {

/// Solves one cube a line, and prints one line for each, in order, as soon as it is known. The options' threads
/// each take a cube. A bad line spoils only its own answer; the status is the worst of any line.
ExitStatus solveBatch(std::istream& in, int size, const SolveOptions& options, const Reporter& reporter);

}  // namespace cubelens::cli
