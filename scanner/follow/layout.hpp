#pragma once

#include <array>

#include "solver/puzzle/pieces.hpp"

namespace cubelens::following {

/// A 3x3x3 as seen from its centres: for each of the twenty places, the piece that is there and which way round.
class Layout {
public:
    static constexpr int kPlaces = 20, kValues = 24, kMoved = 8;
    /// The quarter turns are numbered U, U', R, R', and so on.
    static constexpr int kTurns = 12;
    static constexpr Move turnOf(int number) { return faceTurn(number / 2 * 3 + number % 2 * 2); }
    static constexpr int undoing(int turn) { return turn ^ 1; }

    /// The facelets of a place. Those of the corners come first.
    static const Slot& slotOf(int place);
    /// The face to which the sticker on one side of a place belongs.
    static int homeOf(int place, int value, int side);

    /// What one quarter turn puts in one place.
    struct Shift {
        std::uint8_t to, from;
        std::array<std::uint8_t, kValues> values;
    };
    static const std::array<Shift, kMoved>& shiftsOf(int turn);

    /// Solved.
    Layout();
    /// The cube must be solvable.
    explicit Layout(const Cube& cube);

    std::uint8_t operator[](int place) const { return values_[place]; }
    Layout turned(int turn) const;
    Cube cube(const Scheme& centres) const;
    std::uint64_t hash() const;
    bool operator==(const Layout&) const = default;

private:
    std::array<std::uint8_t, kPlaces> values_{};
};

}  // namespace cubelens::following
