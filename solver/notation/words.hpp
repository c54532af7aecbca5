#pragma once

#include <optional>

#include "data/language.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// A move for someone who knows no notation, such as "Turn the right side away from you".
Text inWords(Move move, std::optional<Colour> centre = {});
/// With the colour of the side, where this cube has a centre on it.
Text inWords(Move move, const Cube& cube);

/// What the letter and the mark of a move mean, for someone who is learning them.
Text notationOf(Move move, int size = 3);

/// How to hold the cube so that moves found for it apply.
Text howToHold(const Cube& cube);

}  // namespace cubelens
