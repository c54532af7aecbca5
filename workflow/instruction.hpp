#pragma once

#include "workflow/watch.hpp"
#include "workflow/work.hpp"

namespace cubelens {

/// What is said while the camera looks for a cube that it has lost.
struct Recovery {
    Text message;
    bool doubted = false;  ///< The cube may not be the one that the moves are for, so they are not on show.
    int sides = 0;
};

/// What the user is to do now, among the moves, for the cube as it lies in their hands.
struct Instruction {
    enum class Kind : std::uint8_t {
        Move,
        Undo,  ///< After a wrong turn.
        Goal,  ///< In practice, with the moves hidden.
        Hint,
        ShowCube,
        Solved,
        Named,  ///< A sequence that is known by heart.
    };

    Kind kind = Kind::Solved;
    Text headline, detail;
    std::optional<Move> move;  ///< To be shown by arrows.
    Text reason;               ///< What has led to it. That is said once, and the rest as often as needed.
    bool isAside = false;      ///< It is no turn of the solution, but prepares for one, or checks it.

    bool operator==(const Instruction&) const = default;
};

/// The work must have a playback.
Instruction instructionFor(const Work& work, const Watch& watch, const std::optional<Recovery>& recovery = {});

}  // namespace cubelens
