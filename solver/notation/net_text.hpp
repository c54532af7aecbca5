#pragma once

#include <functional>

#include "data/error.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// The unfolded cube, three columns to a sticker. Unless `draw` gives them, they are its colour's letter between
/// spaces.
std::string netText(const Cube& cube, const std::function<std::string(int facelet)>& draw = {});

/// The sticker with a name such as FLD: on the first face, where it meets the others. On a larger cube, two letters
/// name the middle of an edge and one the middle of a face.
Result<int> faceletNamed(std::string_view name, int size);

}  // namespace cubelens
