#pragma once

#include "solver/big/phases.hpp"

namespace cubelens::big {

/// A cube, and how it came about.
struct Way {
    Cube cube;                                    ///< Its colours are at home as in the Western scheme.
    Moves turns;                                  ///< As the cube was held at first.
    std::array<Face, kFaceCount> faces = kFaces;  ///< What each face was called then.

    /// Held in one of `grips()`, and with each colour's home where that takes it.
    Way heldIn(int grip) const;
    void turn(Move move);
};

/// A beam search. Takes these ways, which are sorted by length, on to the phase's goal, and gives the shortest first.
/// `effort` scales the phase's width. Gives none when it has lost its way, or when `goesOn` says no.
std::vector<Way> advance(const std::vector<Way>& ways, const Phase& phase, float effort,
                         const std::function<bool()>& goesOn);

}  // namespace cubelens::big
