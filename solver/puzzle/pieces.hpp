#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "solver/puzzle/puzzle.hpp"

namespace cubelens {

constexpr int kCornerCount = 8;
constexpr int kEdgeCount = 12;
/// The bottom-back-left corner. A 2x2x2 has no centres, so it is solved around the piece in this slot.
constexpr int kAnchorCorner = 6;

/// The facelets of the corners URF UFL ULB UBR DFR DLF DBL DRB on a 3x3x3, clockwise from the U or D sticker.
constexpr std::array<std::array<int, 3>, kCornerCount> kCornerFacelets{
    {{8, 9, 20}, {6, 18, 38}, {0, 36, 47}, {2, 45, 11}, {29, 26, 15}, {27, 44, 24}, {33, 53, 42}, {35, 17, 51}}};

/// The facelets of the edges UR UF UL UB DR DF DL DB FR FL BL BR on a 3x3x3.
constexpr std::array<std::array<int, 2>, kEdgeCount> kEdgeFacelets{{{5, 10},
                                                                    {7, 19},
                                                                    {3, 37},
                                                                    {1, 46},
                                                                    {32, 16},
                                                                    {28, 25},
                                                                    {30, 43},
                                                                    {34, 52},
                                                                    {23, 12},
                                                                    {21, 41},
                                                                    {50, 39},
                                                                    {48, 14}}};

/// The face that a 3x3x3's facelet is on, as an index.
constexpr int faceOf(int facelet) {
    return facelet / 9;
}

/// A facelet of the 3x3x3 as numbered on another size: at the ends or in the middle of its row and column.
constexpr int faceletOnSize(int facelet, int size) {
    return (faceOf(facelet) * size + facelet % 9 / 3 * (size - 1) / 2) * size + facelet % 3 * (size - 1) / 2;
}

/// A 3x3x3 as its movable pieces: which piece sits in each slot, and how it is turned there.
/// A 2x2x2 is the corners alone. The default is solved, and `a * b` is a followed by b.
struct Pieces {
    std::array<std::uint8_t, kCornerCount> corner{0, 1, 2, 3, 4, 5, 6, 7};
    std::array<std::uint8_t, kCornerCount> twist{};
    std::array<std::uint8_t, kEdgeCount> edge{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    std::array<std::uint8_t, kEdgeCount> flip{};

    bool operator==(const Pieces&) const = default;

    /// The pieces in an orbit's slots, and their turns. Both are empty but for corners and middle edges.
    std::pair<std::span<std::uint8_t>, std::span<std::uint8_t>> of(const Orbit& orbit);
};

inline Pieces operator*(const Pieces& a, const Pieces& b) {
    Pieces product;
    for (int slot = 0; slot < kCornerCount; ++slot) {
        const int twist = a.twist[b.corner[slot]] + b.twist[slot];
        product.corner[slot] = a.corner[b.corner[slot]];
        product.twist[slot] = twist >= 3 ? twist - 3 : twist;
    }
    for (int slot = 0; slot < kEdgeCount; ++slot) {
        product.edge[slot] = a.edge[b.edge[slot]];
        product.flip[slot] = a.flip[b.edge[slot]] ^ b.flip[slot];
    }
    return product;
}

Pieces inverse(const Pieces& pieces);

/// The pieces after a move on a solved cube. A slice or rotation moves them against the centres' old places.
Pieces piecesOf(Move move);

/// `piecesOf` each of the 18 face turns.
const std::array<Pieces, kFaceTurnCount>& faceTurnPieces();

/// The stickers of a cube with these pieces. The wings and centres of a big one are solved.
Cube toCube(Pieces pieces, int size = 3, const Scheme& scheme = kWesternScheme);

/// Whether the permutation takes an odd number of swaps.
bool isOdd(std::span<const std::uint8_t> permutation);

/// The same for the corners of a cube whose homes are those of the Western scheme.
bool hasOddCorners(const Cube& cube);

}  // namespace cubelens
