#include "solver/puzzle/random.hpp"

#include <numeric>

#include "solver/puzzle/pieces.hpp"

namespace cubelens {
namespace {

// std::shuffle and the standard distributions differ between libraries. The modulo's bias is below 10^-18.
void scatter(std::span<std::uint8_t> pieces, std::span<std::uint8_t> turns, int sides, std::mt19937_64& random) {
    for (std::size_t slot = pieces.size() - 1; slot > 0; --slot) {
        std::swap(pieces[slot], pieces[random() % (slot + 1)]);
        turns[slot] = random() % sides;
    }
    turns[0] = (sides - std::accumulate(turns.begin() + 1, turns.end(), 0) % sides) % sides;
}

}  // namespace

Cube randomCube(std::mt19937_64& random, int size) {
    while (true) {
        Pieces pieces;
        scatter(pieces.corner, pieces.twist, 3, random);
        scatter(pieces.edge, pieces.flip, 2, random);
        const bool wanted = !Puzzle::of(size).fixedCell()
                                ? pieces.corner[kAnchorCorner] == kAnchorCorner && pieces.twist[kAnchorCorner] == 0
                                : isOdd(pieces.corner) == isOdd(pieces.edge);
        if (wanted) return toCube(pieces, size);
    }
}

Cube scrambledCube(std::mt19937_64& random, int size) {
    if (size <= Puzzle::kLargestSolved) return randomCube(random, size);
    Cube cube(size);
    for (int turn = 0; turn < 30 * size; ++turn) {
        auto move = faceTurn(static_cast<int>(random() % kFaceTurnCount));
        move.depth = 1 + random() % (size / 2);
        cube *= move;
    }
    return cube;
}

}  // namespace cubelens
