#pragma once

#include <optional>

#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// The solvable cube that was most likely meant, in the same grip: a few stickers mistaken, red for orange sooner
/// than others, or faces entered the wrong way up. The `fixed` facelets are known to have the right colours.
std::optional<Cube> likeliestRepair(const Cube& cube, std::span<const int> fixed = {});

}  // namespace cubelens
