#pragma once

#include <string>
#include <string_view>

#include "solver/notation/scramble_text.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

bool isLink(std::string_view text);

/// What leads to the cube with which a Twizzle, alg.cubing.net or CubeDB link starts, at the size that it names or else
/// at `size`. Nothing is fetched.
Result<SizedMoves> scrambleOfLink(std::string_view link, int size);

/// A Twizzle link that shows these moves solving this cube.
std::string twizzleLink(const Cube& cube, const Moves& solution);
/// The same from the moves that set the cube up. `alg` may have lines and comments.
std::string twizzleLink(int size, const Moves& setUp, const std::string& alg);

}  // namespace cubelens
