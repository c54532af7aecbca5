#pragma once

#include "data/error.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens::cli {

/// Asks for a cube's faces one by one, and again for any that was mistyped, until it can be solved.
Result<Cube> askForCube(int size);

}  // namespace cubelens::cli
