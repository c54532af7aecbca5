#pragma once

#include <optional>

#include "data/error.hpp"
#include "solver/puzzle/move.hpp"

namespace cubelens {

/// For each face of a picture cube, the clockwise quarter turns by which its centre is twisted. It is unset for a
/// centre that looks the same either way up.
using Twists = std::array<std::optional<int>, kFaceCount>;

/// From six characters such as "013020", with ? for one that does not matter. Empty text is six of those.
Result<Twists> parseTwists(std::string_view text);
std::string toText(const Twists& twists);

/// After a 3x3x3's moves, for the faces as the cube is held then.
Twists operator*(const Twists& twists, const Moves& moves);
bool isUpright(const Twists& twists);

}  // namespace cubelens
