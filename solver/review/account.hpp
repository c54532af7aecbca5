#pragma once

#include <optional>

#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// What someone did to a 3x3x3, as their hands made it: with rotations, slices and wide turns.
struct Account {
    struct Turn {
        Move move;
        int ms = 0;        ///< When it was half made.
        bool sure = true;  ///< Otherwise it is a guess.

        bool isRotation() const { return move.kind == Move::Kind::Rotation; }
        bool operator==(const Turn&) const = default;
    };

    Cube cube;  ///< As it is held before the first of them.
    std::vector<Turn> turns;
    /// What makes that cube of a solved one with white on top and green in front.
    Moves scramble;

    Moves moves() const;
    bool isSure() const;
    bool endsSolved() const { return (cube * moves()).isSolved(); }
    /// The times of the first turn and of the last. Rotations do not count.
    int began() const;
    int ended() const;

    bool operator==(const Account&) const = default;
};

/// A short way between two of these cubes, which all have the same centres.
struct Bridge {
    std::size_t from, to;
    Moves moves;
};
Bridge shortestBridge(std::span<const Cube> from, std::span<const Cube> to);

/// As `Account::scramble`. The `likely` moves are taken if they make the cube in some grip.
Moves scrambleFor(const Cube& cube, const Moves& likely = {});

/// The user says what a turn that was guessed really was, or that there was none. The guesses after it are worked out
/// again, so that they still lead to the next cube that was seen.
Account corrected(Account account, std::size_t turn, std::optional<Move> made);

}  // namespace cubelens
