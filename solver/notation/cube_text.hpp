#pragma once

#include <string_view>

#include "data/error.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

enum class CubeForm : std::uint8_t { Any, Scramble, Stickers };

/// "moves" or "stickers". An empty name is any.
Result<CubeForm> cubeFormNamed(std::string_view name);

/// Reads a cube from stickers, pieces, a scramble or a link; docs/commands.md lists the forms. `size` is for scrambles:
/// stickers tell their own. The cube need not be solvable.
Result<Cube> parseCube(std::string_view text, int size = 3, CubeForm form = CubeForm::Any);

/// One face, in colour letters.
Result<std::vector<Colour>> parseFace(std::string_view text, int size);

/// As `parseCube`, but refuses a cube that cannot be solved. Where the stickers would be solvable in another
/// program's layout, the message says so.
Result<Cube> parseSolvableCube(std::string_view text, int size = 3, CubeForm form = CubeForm::Any);

}  // namespace cubelens
