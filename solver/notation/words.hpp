#pragma once

#include <string>

#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// A move for someone who knows no notation, such as "Turn the right side away from you".
std::string inWords(Move move);

/// How to hold the cube so that moves found for it apply.
std::string howToHold(const Cube& cube);

}  // namespace cubelens
