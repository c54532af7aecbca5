#pragma once

#include <optional>

#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// A cube's stickers in the facelet layout, some of which may be blank: unknown in a cube, and of no matter in a goal.
using Net = std::vector<std::optional<Colour>>;
constexpr std::optional<Colour> kBlank;

Net netOf(const Cube& cube);
int sizeOf(const Net& net);
/// The cube, once no sticker is blank.
std::optional<Cube> filledIn(const Net& net);
/// Whether the cube has each sticker that is not blank.
bool matches(const Cube& cube, const Net& net);
/// The net as it lies after these moves.
Net operator*(const Net& net, const Moves& moves);

/// With a full stop for each blank sticker.
std::string lettersOf(const Net& net);
std::optional<Net> netOfLetters(std::string_view letters);

}  // namespace cubelens
