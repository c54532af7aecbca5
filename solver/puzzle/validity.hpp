#pragma once

#include <cstdint>

#include "data/error.hpp"
#include "solver/puzzle/pieces.hpp"

namespace cubelens {

/// What messages call the stickers: "white", or "U" for someone who typed face letters.
enum class Lettering : std::uint8_t { Colours, Faces };

/// The colour that each face has once the cube is solved: its centre's, or on a cube of even size what follows from the
/// bottom-back-left corner. It may repeat a colour when the cube is not valid.
Scheme schemeOf(const Cube& cube);

/// The scheme by which to write a cube in face letters: its own where it has one, else the Western.
Scheme namingScheme(const Cube& cube);

/// The corners and middle edges of a solvable cube, or the first reason why it cannot be solved, with the stickers at
/// fault.
Result<Pieces> validate(const Cube& cube, Lettering lettering = Lettering::Colours);

/// Fails for a cube that is too large to be read from pictures.
Result<void> checkSeeable(int size);

/// Whether this is a twist, a flip or a swap, which could be of any piece.
bool isAnywhere(ErrorCode fault);

/// Such as "white-red edge at the top-front".
Text describePiece(const Cube& cube, const Slot& slot, Lettering lettering = Lettering::Colours);

/// The only face on which one slip explains why a cube cannot be solved: a wrong letter, two letters exchanged, or
/// the face entered the wrong way up.
std::optional<Face> mistypedFace(const Cube& cube);

}  // namespace cubelens
