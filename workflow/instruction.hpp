#pragma once

#include "workflow/work.hpp"

namespace cubelens {

/// What is said while the camera looks for a cube that it has lost.
struct Recovery {
    Text message;
    bool doubted = false;  ///< The cube may not be the one that the moves are for, so they are not on show.
    int sides = 0;
};

/// What the user is to do now, among the moves.
struct Instruction {
    enum class Kind : std::uint8_t {
        Move,
        Undo,  ///< After a wrong turn.
        Goal,  ///< In practice, with the moves hidden.
        Hint,
        ShowCube,
        Solved,
    };

    Kind kind = Kind::Solved;
    Text headline, detail;
    std::optional<Move> move;  ///< To be shown by arrows.

    bool operator==(const Instruction&) const = default;
};

/// The work must have a playback.
Instruction instructionFor(const Work& work, const std::optional<Recovery>& recovery);

}  // namespace cubelens
