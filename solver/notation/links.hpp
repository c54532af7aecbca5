#pragma once

#include <string>
#include <string_view>

#include "data/error.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

bool isLink(std::string_view text);

/// The set-up moves of a Twizzle or alg.cubing.net link, as text. Nothing is fetched.
Result<std::string> setUpOfLink(std::string_view link);

/// The size of the cube that such a link names, or `usual` when it names none.
Result<int> sizeOfLink(std::string_view link, int usual);

/// A Twizzle link that shows these moves solving this cube.
std::string twizzleLink(const Cube& cube, const Moves& solution);

}  // namespace cubelens
