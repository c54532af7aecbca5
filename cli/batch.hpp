#pragma once

#include <istream>

#include "cli/cube_argument.hpp"
#include "cli/solve_options.hpp"

namespace cubelens::cli {

/// What `solve` is to do with each cube.
struct Question {
    const CubeFlags& reading;
    const SolveFlags& flags;
    SolveOptions options;
    std::optional<std::string> target;  ///< A scramble here takes each cube's size.

    Result<SolveOptions> optionsFor(const Cube& cube) const;
};

/// Solves the cubes of a `CubeList`, and prints one line for each, in order, as soon as it is known. The options'
/// threads are the cubes that are solved at a time.
ExitStatus solveBatch(std::istream& in, Question question, const Reporter& reporter);

}  // namespace cubelens::cli
