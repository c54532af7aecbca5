#include "solver/puzzle/face_turns.hpp"

#include <algorithm>

namespace cubelens {

Moves FaceTurnWriter::rewrite(const Moves& moves) {
    Moves turns;
    for (const auto move : moves) {
        const auto [first, last] = layers(move, 3);
        const auto face = firstHeldAs(move.face);
        // When the middle layer turns, the layers that stay are what turn against the centres, the other way.
        const bool centresMove = first <= 1 && last >= 1;
        const std::uint8_t quarters = centresMove ? 4 - move.quarters : move.quarters;
        if ((first == 0) != centresMove) turns.push_back({face, quarters});
        if ((last == 2) != centresMove) turns.push_back(inverse(Move{opposite(face), quarters}));
        if (centresMove) held_ *= Move{move.face, move.quarters, Move::Kind::Rotation};
    }
    return merged(turns);
}

Pieces effectOf(const Moves& moves) {
    Pieces pieces;
    for (const auto turn : FaceTurnWriter().rewrite(moves)) pieces = pieces * faceTurnPieces()[numberOf(turn)];
    return pieces;
}

Pieces rotationOf(const Moves& rotations) {
    static const auto kRotations = [] {
        std::array<Pieces, kFaceTurnCount> all;
        for (int turn = 0; turn < kFaceTurnCount; ++turn)
            all[turn] = piecesOf({faceTurn(turn).face, faceTurn(turn).quarters, Move::Kind::Rotation});
        return all;
    }();
    Pieces pieces;
    for (const auto rotation : rotations) pieces = pieces * kRotations[numberOf(rotation)];
    return pieces;
}

const Pieces& nextAxis() {
    static const auto kNextAxis = rotationOf({{Face::R, 1, Move::Kind::Rotation}, {Face::U, 1, Move::Kind::Rotation}});
    return kNextAxis;
}

Pieces afterRotation(const Pieces& pieces, const Pieces& rotation) {
    return inverse(rotation) * pieces * rotation;
}

}  // namespace cubelens
