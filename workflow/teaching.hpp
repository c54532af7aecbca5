#pragma once

#include "solver/methods/solution.hpp"

namespace cubelens {

/// The facelets to which a learner's eye is drawn.
struct Spotlight {
    std::vector<int> piece;  ///< Of the pieces that are being moved.
    std::vector<int> home;   ///< Where a single one belongs.
};

/// What is shown beside a move of a lesson. All is empty for a move that is no part of one.
struct Teaching {
    Spotlight spotlight;
    Text sequence;  ///< Such as "Sune: R U R' U R U2 R'".
    Text notation;
};

/// `cube` is as it is before `move`, which is one of the step's.
Teaching teachingOf(const Step* step, const Cube& cube, Move move);

}  // namespace cubelens
