#include "solver/puzzle/random.hpp"

#include <algorithm>
#include <numeric>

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

/// Wings and centres can lie in any order.
void scatter(const Orbit& orbit, Cube& cube, std::mt19937_64& random) {
    for (std::size_t slot = orbit.places.size() - 1; slot > 0; --slot) {
        const auto& other = orbit.places[random() % (slot + 1)];
        for (int side = 0; side < orbit.sides(); ++side) std::swap(cube[orbit.places[slot][side]], cube[other[side]]);
    }
}

/// By the turns that leave a 2x2x2's anchor corner alone.
bool isWithin(const Pieces& cube, int turns) {
    if (cube.corner == Pieces().corner && cube.twist == Pieces().twist) return true;
    return turns > 0 && std::ranges::any_of(std::span(faceTurnPieces()).first(9),
                                            [&](const Pieces& turn) { return isWithin(cube * turn, turns - 1); });
}

}  // namespace

Pieces randomPieces(std::mt19937_64& random, int size) {
    while (true) {
        Pieces pieces;
        scatter(pieces.corner, pieces.twist, 3, random);
        scatter(pieces.edge, pieces.flip, 2, random);
        const bool wanted = !Puzzle::of(size).fixedCell()
                                ? pieces.corner[kAnchorCorner] == kAnchorCorner && pieces.twist[kAnchorCorner] == 0
                                : isOdd(pieces.corner) == isOdd(pieces.edge);
        if (wanted && (size != Puzzle::kSmallest || !isWithin(pieces, 3))) return pieces;
    }
}

Cube randomCube(std::mt19937_64& random, int size) {
    auto cube = toCube(randomPieces(random, size), size);
    for (const auto& orbit : cube.puzzle().orbits()) {
        if (orbit.kind == Orbit::Kind::Wings || orbit.kind == Orbit::Kind::Centres) scatter(orbit, cube, random);
    }
    return cube;
}

}  // namespace cubelens
