#pragma once

#include <string>
#include <string_view>

#include "data/error.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

bool isLink(std::string_view text);

/// The cube with which a Twizzle, alg.cubing.net or CubeDB link starts, at the size that it names or else at `size`.
/// Nothing is fetched.
Result<Cube> cubeOfLink(std::string_view link, int size);

/// A Twizzle link that shows these moves solving this cube.
std::string twizzleLink(const Cube& cube, const Moves& solution);

}  // namespace cubelens
