#pragma once

#include "solver/big/coordinate.hpp"

/// What the coordinates look at, and the choices that phases leave open. A choice is a set of pieces.
namespace cubelens::big::keys {

using KeyOf = Coordinate::KeyOf;

/// Which of the centres that lie on an axis belong on its first face, for each of these parts and axes.
KeyOf sorted(std::vector<std::pair<Part, Face>> centres);
KeyOf wingParity();

/// Where the high stickers of the middle edges are. The chosen edges will end flipped.
KeyOf orientedMiddles();
/// Each choice of an even number of edges.
std::vector<SlotSet> flips(const State& state);

/// Where the wing is that belongs with each high middle sticker; or, with `Wings`, with each low wing. Unless `all`,
/// it is for four edges only: those of the level middle layer, but with the chosen ones added or taken away.
KeyOf paired(Part anchor, bool all);
/// The same for all the low wings, and whether their order and the corners' differ in parity.
KeyOf pairedWithParity();
/// Each choice of four edges of which no piece lies in the layer between front and back.
std::vector<SlotSet> foursOutside(const State& ring, bool withMiddles);

}  // namespace cubelens::big::keys
