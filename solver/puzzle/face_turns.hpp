#pragma once

#include "solver/puzzle/pieces.hpp"

namespace cubelens {

/// Rewrites a 3x3x3's moves as face turns, for a robot that keeps hold of the centres. It remembers the rotations
/// made so far, so that a solution can be rewritten piece by piece.
class FaceTurnWriter {
public:
    Moves rewrite(const Moves& moves);

    /// What a face was called before any of the moves.
    Face firstHeldAs(Face face) const { return kFaces[index(held_[index(face)])]; }

private:
    Cube held_{1};
};

/// What moves do to a 3x3x3's pieces, as seen from its centres.
Pieces effectOf(const Moves& moves);

/// What rotations of the whole cube do to the pieces.
Pieces rotationOf(const Moves& rotations);

/// The rotation that takes each of the three axes to the next.
const Pieces& nextAxis();

/// The pieces as they are seen after the whole cube is rotated.
Pieces afterRotation(const Pieces& pieces, const Pieces& rotation);

}  // namespace cubelens
