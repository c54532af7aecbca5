#pragma once

#include "solver/puzzle/pieces.hpp"

namespace cubelens {

/// Rewrites a 3x3x3's moves as face turns, for a robot that keeps hold of the centres. It remembers the rotations
/// made so far, so that a solution can be rewritten piece by piece.
class FaceTurnWriter {
public:
    Moves rewrite(const Moves& moves);

    /// The rotation that brings the centres back to where they started; empty when they are there.
    Moves undoingRotation() const;

private:
    /// The face, as first held, that each face now is.
    Cube held_{1};
};

/// What moves do to a 3x3x3's pieces, as seen from its centres.
Pieces effectOf(const Moves& moves);

/// The number of a face turn, as `faceTurn` takes it.
constexpr int numberOf(Move turn) {
    return 3 * index(turn.face) + turn.quarters - 1;
}

/// What rotations of the whole cube do to the pieces.
Pieces rotationOf(const Moves& rotations);

/// The rotation that takes each of the three axes to the next.
const Pieces& nextAxis();

/// The pieces as they are seen after the whole cube is rotated.
Pieces afterRotation(const Pieces& pieces, const Pieces& rotation);

}  // namespace cubelens
