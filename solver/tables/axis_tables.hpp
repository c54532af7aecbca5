#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "solver/tables/breadth_first.hpp"

namespace cubelens {

constexpr std::array<std::uint8_t, kFaceTurnCount> kAllTurns{0, 1,  2,  3,  4,  5,  6,  7,  8,
                                                             9, 10, 11, 12, 13, 14, 15, 16, 17};

/// A cube as seen through `symmetry`, which brings its edges to their class's representative.
struct AxisNode {
    int group, twist, symmetry;
};

/// How far a cube is from having no piece twisted, and the edge coordinate `Edges` solved.
/// Distances from `Far` up are all stored as `Far`: finding the greater ones would take most of the time to build.
template <const coordinate::Coordinate& Edges, std::size_t Values, std::size_t Classes, int Far>
struct AxisTables {
    static constexpr int kFar = Far;
    static constexpr std::size_t kWordsPerClass = (coordinate::kTwists + 63) / 64;

    /// Two bits for each of 64 twists: 0 for Far, else 1 + the distance modulo 3.
    struct Codes {
        std::uint64_t low, high;
    };

    std::array<Codes, Classes * kWordsPerClass> codes;
    std::array<coordinate::Reduced, Values> classOf;
    std::array<coordinate::Reduced, Classes * kFaceTurnCount> classMoves;
    std::array<std::uint16_t, std::size_t{coordinate::kTwists} * kFaceTurnCount> twistMoves;
    std::array<std::uint16_t, std::size_t{coordinate::kTwists} * Symmetries::kCount> twistSymmetries;

    /// Fills zeroed tables. `progress` hears the share that is done.
    void build(const std::function<void(double)>& progress = {}) {
        coordinate::reduce(Edges, kAllTurns, classOf, classMoves);
        coordinate::fillMoveTable(coordinate::kTwist, kAllTurns, twistMoves);
        coordinate::fillSymmetryTable(coordinate::kTwist, twistSymmetries);
        searchBreadthFirst({kAllTurns, classMoves, coordinate::kTwist}, Far - 1,
                           [&](int row, std::span<const std::uint64_t> twists, int depth) {
                               const int stored = depth % 3 + 1;
                               for (std::size_t word = 0; word < kWordsPerClass; ++word) {
                                   auto& both = codes[row * kWordsPerClass + word];
                                   if ((stored & 1) != 0) both.low |= twists[word];
                                   if ((stored & 2) != 0) both.high |= twists[word];
                               }
                               // The last three levels are nearly all of the work.
                               if (progress && row % 8192 == 0 && depth >= Far - 3)
                                   progress((depth - Far + 4 + 1.0 * row / Classes) / 4);
                           });
    }

    AxisNode nodeOf(const Pieces& cube) const {
        return reduced(classOf[Edges.of(cube)], coordinate::kTwist.of(cube), 0, Symmetries::get());
    }

    AxisNode after(const AxisNode& node, int turn, const Symmetries& symmetries) const {
        const int seen = symmetries.turn(node.symmetry, turn);
        return reduced(classMoves[node.group * kFaceTurnCount + seen], twistMoves[node.twist * kFaceTurnCount + seen],
                       node.symmetry, symmetries);
    }

    void prefetch(const AxisNode& node) const { __builtin_prefetch(&codesOf(node)); }

    /// A turn changes the distance by at most one, so a neighbour's distance and the code tell it exactly.
    int distance(const AxisNode& node, int neighbour) const {
        const int stored = code(node);
        return stored == 0 ? Far : neighbour - 1 + (stored - neighbour + 15) % 3;
    }

    /// With no neighbour to go by, walks downhill and counts.
    int distance(AxisNode node) const {
        int steps = 0;
        for (; (node.group != 0 || node.twist != 0) && steps < Far; ++steps) {
            const int here = code(node);
            if (here == 0) return Far;
            for (const auto turn : kAllTurns) {
                const auto next = after(node, turn, Symmetries::get());
                if (code(next) != (here + 1) % 3 + 1) continue;
                node = next;
                break;
            }
        }
        return steps;
    }

private:
    AxisNode reduced(coordinate::Reduced edges, int twist, int symmetry, const Symmetries& symmetries) const {
        return {edges.group(), twistSymmetries[twist * Symmetries::kCount + edges.symmetry()],
                symmetries.compose(symmetry, edges.symmetry())};
    }

    const Codes& codesOf(const AxisNode& node) const { return codes[node.group * kWordsPerClass + node.twist / 64]; }

    int code(const AxisNode& node) const {
        const auto& both = codesOf(node);
        return static_cast<int>((both.low >> node.twist % 64 & 1) | (both.high >> node.twist % 64 & 1) << 1);
    }
};

/// The goal of phase one: no piece twisted or flipped, and the middle layer's edges in the middle layer.
/// Only 3% of cubes are more than ten turns from it.
using PhaseOneTables = AxisTables<coordinate::kFlipSlice, coordinate::kFlipSlices, 64430, 10>;

/// The same with the middle layer's edges also in order: 24 times the size, and about one turn further away.
using LargeAxisTables = AxisTables<coordinate::kFlipSortedSlice,
                                   std::size_t{coordinate::kFlipSlices} * coordinate::kSliceOrders, 1523864, 11>;

}  // namespace cubelens
