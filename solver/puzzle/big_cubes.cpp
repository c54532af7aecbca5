#include "solver/puzzle/big_cubes.hpp"

#include "solver/puzzle/pieces.hpp"

namespace cubelens {

Cube asThreeByThree(const Cube& cube) {
    Cube small;
    for (int at = 0; at < small.stickerCount(); ++at) small[at] = cube[faceletOnSize(at, cube.size())];
    return small;
}

Moves inPlainTurns(const Moves& moves, int size) {
    Moves plain;
    Cube faces(1);
    for (const auto move : moves) {
        const auto face = kFaces[index(faces[index(move.face)])];
        const bool rest = 2 * move.depth > size || (2 * move.depth == size && face >= Face::D);
        plain.push_back(blockTurn(rest ? opposite(face) : face, move.quarters, rest ? size - move.depth : move.depth));
        if (rest) faces *= Move{move.face, move.quarters, Move::Kind::Rotation};
    }
    return merged(plain);
}

Moves stretchedTo(const Moves& moves, int size) {
    Moves stretched;
    for (const auto move : moves) {
        const auto [first, last] = layers(move, 3);
        const int from = first == 2 ? size - 1 : first;
        const int to = last == 0 ? 0 : size - 3 + last;
        if (from <= to) stretched = stretched + rangeTurn(move.face, move.quarters, from + 1, to + 1);
    }
    return stretched;
}

}  // namespace cubelens
