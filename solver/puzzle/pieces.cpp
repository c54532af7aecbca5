#include "solver/puzzle/pieces.hpp"

#include <algorithm>

namespace cubelens {

std::pair<std::span<std::uint8_t>, std::span<std::uint8_t>> Pieces::of(const Orbit& orbit) {
    if (orbit.kind == Orbit::Kind::Corners) return {corner, twist};
    if (orbit.kind == Orbit::Kind::MiddleEdges) return {edge, flip};
    return {};
}

Pieces inverse(const Pieces& pieces) {
    Pieces undone;
    for (int slot = 0; slot < kCornerCount; ++slot) {
        undone.corner[pieces.corner[slot]] = slot;
        undone.twist[pieces.corner[slot]] = (3 - pieces.twist[slot]) % 3;
    }
    for (int slot = 0; slot < kEdgeCount; ++slot) {
        undone.edge[pieces.edge[slot]] = slot;
        undone.flip[pieces.edge[slot]] = pieces.flip[slot];
    }
    return undone;
}

Pieces piecesOf(Move move) {
    const auto sources = stickerSources(move, 3);
    Pieces pieces;
    for (const auto& orbit : Puzzle::of(3).orbits()) {
        const auto [which, turns] = pieces.of(orbit);
        for (std::size_t slot = 0; slot < which.size(); ++slot) {
            for (int turn = 0; turn < orbit.sides(); ++turn) {
                const auto home = std::ranges::find(orbit.places, sources[orbit.places[slot][turn]],
                                                    [](const Slot& place) { return place[0]; });
                if (home == orbit.places.end()) continue;
                which[slot] = home - orbit.places.begin();
                turns[slot] = turn;
            }
        }
    }
    return pieces;
}

const std::array<Pieces, kFaceTurnCount>& faceTurnPieces() {
    static const auto kTurns = [] {
        std::array<Pieces, kFaceTurnCount> turns;
        for (int number = 0; number < kFaceTurnCount; ++number) turns[number] = piecesOf(faceTurn(number));
        return turns;
    }();
    return kTurns;
}

Cube toCube(Pieces pieces, int size, const Scheme& scheme) {
    const Cube solved(size, scheme);
    auto cube = solved;
    for (const auto& orbit : cube.puzzle().orbits()) {
        const auto [which, turns] = pieces.of(orbit);
        for (std::size_t slot = 0; slot < which.size(); ++slot) {
            for (int side = 0; side < orbit.sides(); ++side)
                cube[orbit.places[slot][(side + turns[slot]) % orbit.sides()]] =
                    solved[orbit.places[which[slot]][side]];
        }
    }
    return cube;
}

bool isOdd(std::span<const std::uint8_t> permutation) {
    bool odd = false;
    for (std::size_t i = 0; i < permutation.size(); ++i) {
        for (std::size_t j = i + 1; j < permutation.size(); ++j) odd = odd != (permutation[i] > permutation[j]);
    }
    return odd;
}

bool hasOddCorners(const Cube& cube) {
    // A corner is known by which of U, R and F it has.
    std::vector<std::uint8_t> corners;
    std::vector<std::uint8_t> places;
    for (const auto& slot : cube.puzzle().corners().places) {
        corners.push_back(0);
        places.push_back(0);
        for (const int facelet : slot) {
            corners.back() |= (1 << index(cube[facelet])) & 7;
            places.back() |= (1 << index(cube.puzzle().faceOf(facelet))) & 7;
        }
    }
    return isOdd(corners) != isOdd(places);
}

}  // namespace cubelens
