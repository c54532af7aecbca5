#include "solver/puzzle/big_cubes.hpp"

#include <algorithm>

#include "solver/puzzle/validity.hpp"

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

Cube inColoursOf(const Cube& cube, const Cube& target) {
    const auto isOwn = [&](const Moves& grip) {
        return (Cube(1, schemeOf(target)) * grip).centres() == schemeOf(cube);
    };
    if (!cube.puzzle().fixedCell() && std::ranges::any_of(grips(), isOwn)) return target;
    return repainted(target, schemeOf(target), schemeOf(cube));
}

}  // namespace cubelens
