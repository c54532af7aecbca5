#include "solver/cube/pieces.hpp"

namespace cubelens {
namespace {

template <std::size_t Sides, std::size_t Count>
void follow(const std::vector<int>& sources, const std::array<std::array<int, Sides>, Count>& slots,
            std::array<std::uint8_t, Count>& pieces, std::array<std::uint8_t, Count>& turns) {
    for (std::size_t slot = 0; slot < Count; ++slot) {
        for (std::size_t piece = 0; piece < Count; ++piece) {
            for (std::size_t turn = 0; turn < Sides; ++turn) {
                if (sources[slots[slot][turn]] != slots[piece][0]) continue;
                pieces[slot] = piece;
                turns[slot] = turn;
            }
        }
    }
}

template <std::size_t Sides, std::size_t Count>
void paint(Cube& cube, const Scheme& scheme, const std::array<std::array<int, Sides>, Count>& slots,
           const std::array<std::uint8_t, Count>& pieces, const std::array<std::uint8_t, Count>& turns) {
    for (std::size_t slot = 0; slot < Count; ++slot) {
        for (std::size_t side = 0; side < Sides; ++side) {
            const int facelet = slots[slot][(side + turns[slot]) % Sides];
            cube[faceletOnSize(facelet, cube.size())] = scheme[faceOf(slots[pieces[slot]][side])];
        }
    }
}

}  // namespace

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
    follow(sources, kCornerFacelets, pieces.corner, pieces.twist);
    follow(sources, kEdgeFacelets, pieces.edge, pieces.flip);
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

Cube toCube(const Pieces& pieces, int size, const Scheme& scheme) {
    Cube cube(size, scheme);
    paint(cube, scheme, kCornerFacelets, pieces.corner, pieces.twist);
    if (size == 3) paint(cube, scheme, kEdgeFacelets, pieces.edge, pieces.flip);
    return cube;
}

bool isOdd(std::span<const std::uint8_t> permutation) {
    bool odd = false;
    for (std::size_t i = 0; i < permutation.size(); ++i) {
        for (std::size_t j = i + 1; j < permutation.size(); ++j) odd = odd != (permutation[i] > permutation[j]);
    }
    return odd;
}

}  // namespace cubelens
