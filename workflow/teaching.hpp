#pragma once

#include "workflow/drawing.hpp"
#include "workflow/playback.hpp"

namespace cubelens {

/// The facelets to which a learner's eye is drawn.
struct Spotlight {
    std::vector<int> piece;  ///< Of the pieces that are being moved.
    std::vector<int> home;   ///< Where the step takes a single one.
};

/// What is shown beside a move of a lesson. All is empty for a move that is no part of one.
struct Teaching {
    Spotlight spotlight;
    Text sequence;  ///< Such as "Sune: R U R' U R U2 R'".
    Text notation;
};

/// For the move to make now, on `cube`, which is that of `place` after the rotations `way`.
Teaching teachingOf(const Playback& place, const Cube& cube, const Moves& way = {});

/// The course's picture of the step's case, or of its goal, in the colours of the cube as that step holds it.
std::optional<Drawing> pictureFor(const Playback& place, bool isGoal);

}  // namespace cubelens
