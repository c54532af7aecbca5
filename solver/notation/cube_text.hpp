#pragma once

#include <string_view>

#include "data/error.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// Reads a cube from stickers, a scramble or a link; docs/commands.md lists the forms. `size` is for scrambles:
/// stickers tell their own. The cube need not be solvable.
Result<Cube> parseCube(std::string_view text, int size = 3);

/// One face, in colour letters.
Result<std::vector<Colour>> parseFace(std::string_view text, int size);

/// As `parseCube`, but refuses a cube that cannot be solved. Where the stickers would be solvable in another
/// program's layout, the message says so.
Result<Cube> parseSolvableCube(std::string_view text, int size = 3);

}  // namespace cubelens
