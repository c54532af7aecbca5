#pragma once

#include <array>
#include <cstdint>

#include "solver/tables/reduced_coordinate.hpp"

namespace cubelens {

constexpr std::array<std::uint8_t, kFaceTurnCount> kPhaseOneTurns{0, 1,  2,  3,  4,  5,  6,  7,  8,
                                                                  9, 10, 11, 12, 13, 14, 15, 16, 17};
/// U, U2, U', R2, F2, D, D2, D', L2 and B2.
constexpr std::array<std::uint8_t, 10> kPhaseTwoTurns{0, 1, 2, 4, 7, 9, 10, 11, 13, 16};

/// How far a cube is from the end of phase one, where no piece is twisted or flipped and the middle layer's edges
/// are in the middle layer.
struct PhaseOneTables {
    static constexpr int kClasses = 64430;
    static constexpr int kWordsPerClass = (coordinate::kTwists + 63) / 64;
    /// Distances from here up are all stored as this one. Only 3% are greater, and finding out which would take
    /// most of the time to build.
    static constexpr int kFar = 10;

    /// Two bits for each of 64 twists: 0 for kFar, else 1 + the distance modulo 3.
    struct Codes {
        std::uint64_t low, high;
    };

    std::array<Codes, std::size_t{kClasses} * kWordsPerClass> codes;
    std::array<coordinate::Reduced, coordinate::kFlipSlices> flipSliceClass;
    std::array<coordinate::Reduced, kClasses * kPhaseOneTurns.size()> classMoves;
    std::array<std::uint16_t, coordinate::kTwists * kPhaseOneTurns.size()> twistMoves;
    std::array<std::uint16_t, std::size_t{coordinate::kTwists} * Symmetries::kCount> twistSymmetries;

    const Codes& codesAt(int group, int twist) const { return codes[group * kWordsPerClass + twist / 64]; }

    int code(int group, int twist) const {
        const auto& both = codesAt(group, twist);
        return static_cast<int>((both.low >> twist % 64 & 1) | (both.high >> twist % 64 & 1) << 1);
    }

    /// A turn changes the distance by at most one, so a neighbour's distance and the code tell it exactly.
    static constexpr int distance(int code, int neighbour) {
        return code == 0 ? kFar : neighbour - 1 + (code - neighbour + 12) % 3;
    }
};

/// The order of the corners, or of the top and bottom edges, in phase two.
struct PhaseTwoHalf {
    static constexpr int kClasses = 2768;
    static constexpr int kColumns = coordinate::kLayerSplits * coordinate::kSliceOrders;

    std::array<std::uint16_t, coordinate::kOrdersOfEight * kPhaseTwoTurns.size()> moves;
    std::array<coordinate::Reduced, coordinate::kOrdersOfEight> classOf;
    std::array<std::uint8_t, coordinate::kOrdersOfEight> split;
    std::array<std::uint16_t, std::size_t{kColumns} * Symmetries::kCount> columnSymmetries;
    /// Turns needed to order these pieces and the middle layer, and to bring the other kind to their layers.
    std::array<std::uint8_t, std::size_t{kClasses} * kColumns> distances;

    const std::uint8_t& distance(int order, int otherSplit, int slice) const {
        const auto reduced = classOf[order];
        const int column = otherSplit * coordinate::kSliceOrders + slice;
        return distances[reduced.group() * kColumns +
                         columnSymmetries[column * Symmetries::kCount + reduced.symmetry()]];
    }
};

/// Everything that the two-phase search looks up, laid out as it is in its file.
struct TwoPhaseTables {
    PhaseOneTables one;
    PhaseTwoHalf corners, edges;
    std::array<std::uint16_t, coordinate::kSliceOrders * kPhaseTwoTurns.size()> sliceMoves;

    /// From the user's cache, built there on first use.
    static const TwoPhaseTables& get();
    /// Fills zeroed tables.
    static void build(TwoPhaseTables& tables);
};

}  // namespace cubelens
