#pragma once

#include <optional>

#include "data/error.hpp"
#include "solver/puzzle/move.hpp"

namespace cubelens {

/// What a robot's turns cost it, such as in milliseconds.
struct TurnCosts {
    std::array<int, kFaceTurnCount> ofTurn;  ///< By number.
    /// What is added to the dearer of two turns of opposite faces that are made at once. Unset, none are.
    std::optional<int> together;

    /// From a list such as "quarter=10, half=16, U=14, U2=22, together=1". A face's letter alone is both its quarter
    /// turns. Whatever is not named costs as much as a quarter turn, and that costs 1.
    static Result<TurnCosts> parse(std::string_view text);

    /// Of face turns.
    int of(const Moves& turns) const;
};

}  // namespace cubelens
