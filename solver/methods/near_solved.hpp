#pragma once

#include <optional>
#include <stop_token>

#include "solver/puzzle/cube.hpp"

/// For big cubes that are solvable and lightly scrambled. Neither search needs a table. Answers are in outer-block
/// turns.
namespace cubelens::method {

/// A shortest solution, if it has at most six turns, or four on a cube larger than the 7x7x7.
std::optional<Moves> shortestIfNear(const Cube& cube);
/// The same for the way to some grip of a target that has the cube's colour scheme.
std::optional<Moves> shortestIfNear(const Cube& cube, const Cube& target);

/// Undoes a scramble of up to fifteen turns or so, by rejoining pieces that belong together.
std::optional<Moves> unwound(const Cube& cube, const std::stop_token& stop = {});

}  // namespace cubelens::method
