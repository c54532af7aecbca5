#pragma once

#include <optional>

#include "solver/puzzle/cube.hpp"

/// For big cubes that are solvable and lightly scrambled. Neither search needs a table. Answers are in outer-block
/// turns.
namespace cubelens::method {

/// A shortest solution, if it has at most six turns.
std::optional<Moves> shortestIfNear(const Cube& cube);
/// The same for the way to some grip of a target that has the cube's colour scheme.
std::optional<Moves> shortestIfNear(const Cube& cube, const Cube& target);

/// Undoes a scramble of up to a dozen turns or so, by rejoining stickers of one colour.
std::optional<Moves> unwound(const Cube& cube);

}  // namespace cubelens::method
