#pragma once

#include <string>
#include <vector>

#include "solver/methods/solution.hpp"

namespace cubelens {

/// The names that `SolveOptions::method` takes.
std::vector<std::string> methodNames();
/// Those of them that a cube of this size takes.
std::vector<std::string> methodNames(int size);

/// Whether the method is one that people use, and so holds one colour at the bottom.
bool startsWithColour(const std::string& method);
/// Whether it can aim at a part of the cube.
bool takesGoals(const std::string& method);

/// Fails with the list of names unless this is one.
Result<void> checkMethod(const std::string& name);

/// Solves a cube of size 2 to 17, in any grip and colour scheme. Safe to call from several threads.
/// An invalid cube is refused before any search, and every answer is replayed before it is returned.
Result<Solution> solve(const Cube& cube, const SolveOptions& given = {});

}  // namespace cubelens
