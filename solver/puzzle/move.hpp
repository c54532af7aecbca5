#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "solver/puzzle/face.hpp"

namespace cubelens {

/// A turn of some layers, clockwise as seen from `face`.
struct Move {
    enum class Kind : std::uint8_t {
        Layer,     ///< The one layer at `depth`: R, or 2R.
        Wide,      ///< The outer `depth` layers: r, or 3r.
        Slice,     ///< Every inner layer: M follows L, E follows D and S follows F.
        Rotation,  ///< The whole cube: x follows R, y follows U and z follows F.
    };

    Face face = Face::U;
    std::uint8_t quarters = 1;  ///< 1, 2 or 3.
    Kind kind = Kind::Layer;
    std::uint8_t depth = 1;

    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

/// A turn of the outer `depth` layers, which may be one.
constexpr Move blockTurn(Face face, int quarters, int depth) {
    return {face, static_cast<std::uint8_t>(quarters), depth > 1 ? Move::Kind::Wide : Move::Kind::Layer,
            static_cast<std::uint8_t>(depth)};
}

/// The first and last layer that turn on a cube of this size, counted from 0 at the move's face.
std::pair<int, int> layers(Move move, int size);

/// Whether a cube of this size has the layers that the move turns.
bool fits(Move move, int size);

/// A range such as 2-3Rw, counted from 1 at the face: the block down to its last layer, less that above its first.
Moves rangeTurn(Face face, int quarters, int first, int last);

Moves operator+(Moves first, const Moves& second);
Move inverse(Move move);
Moves inverse(const Moves& moves);

/// Length in the half-turn metric: an inner layer counts 2 and a rotation 0.
int halfTurnLength(const Moves& moves);

/// The same, with a half turn counted as two.
int quarterTurnLength(const Moves& moves);

/// The same effect, with turns of the same layers merged, also across other turns about the same axis.
Moves merged(const Moves& moves);

/// The searches number the 18 face turns U, U2, U', R, R2, R', F, and so on.
constexpr int kFaceTurnCount = 18;

constexpr Move faceTurn(int number) {
    return {kFaces[number / 3], static_cast<std::uint8_t>(number % 3 + 1)};
}
constexpr int numberOf(Move turn) {
    return 3 * index(turn.face) + turn.quarters - 1;
}

}  // namespace cubelens
