#pragma once

#include "data/error.hpp"

namespace cubelens {

/// The size of the cube that a link or a timer calls 4x4x4, 4x4, 4 or 444wca. Any other puzzle is refused by name.
Result<int> sizeOfPuzzle(std::string_view name);

/// Whether this is how timers and scramble sheets call a puzzle, be it a cube or not.
bool namesPuzzle(std::string_view word);

}  // namespace cubelens
