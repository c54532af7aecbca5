#pragma once

#include "solver/tables/axis_index.hpp"
#include "solver/tables/table_store.hpp"

/// How far a cube is from phase two: no piece twisted or flipped, and the middle layer's edges in the middle layer.
namespace cubelens {

/// One bit for each face turn, by number.
using TurnSet = std::uint32_t;
constexpr TurnSet kEveryTurn = (1 << kFaceTurnCount) - 1;

/// Two bits an entry: the distance modulo three, or that it is at least `kFar`. Finding the greater distances, which
/// 3% of cubes have, would take most of the time to build.
struct PhaseOneTable {
    static constexpr TableName kName{"phase-one", 1};
    static constexpr bool kKnowsTurns = false;
    static constexpr int kFar = 10;

    std::array<std::uint8_t, AxisIndex::kEntries / 4> codes;

    void build(const ProgressReport& progress);

    const void* address(unsigned entry) const { return &codes[entry / 4]; }

    /// A turn changes the distance by at most one, so a neighbour's distance and the code tell it exactly.
    int distance(unsigned entry, int neighbour) const {
        const unsigned code = codes[entry / 4] >> entry % 4 * 2 & 3;
        return kDistances[neighbour][code];
    }

private:
    static constexpr auto kDistances = [] {
        std::array<std::array<std::uint8_t, 4>, 32> distances{};
        for (int neighbour = 0; neighbour < 32; ++neighbour) {
            distances[neighbour][0] = kFar;
            for (int distance = std::max(0, neighbour - 1); distance <= neighbour + 1; ++distance)
                distances[neighbour][distance % 3 + 1] = distance;
        }
        return distances;
    }();
};

/// Four bytes an entry, which also say what each turn does to the distance, so that a hopeless turn is never made.
/// The four positions of a face are each one turn from the others, so its three turns lead to at most two distances.
struct LargePhaseOneTable {
    static constexpr TableName kName{"phase-one-large", 1};
    static constexpr bool kKnowsTurns = true;

    /// From bit 0: the turns that lead to the nearer of their face's two distances; the faces for which that is
    /// downhill; and the distance.
    std::array<std::uint32_t, AxisIndex::kEntries> entries;

    void build(const ProgressReport& progress);

    const void* address(unsigned entry) const { return &entries[entry]; }
    int distance(unsigned entry, int /*neighbour*/) const { return static_cast<int>(entries[entry] >> 24); }

    /// The turns after which `slack` turns to spare still suffice, as seen through the entry's symmetry.
    TurnSet turnsWithin(unsigned entry, int slack) const {
        const TurnSet nearer = entries[entry] & kEveryTurn;
        const TurnSet downhill = kTurnsOfFaces[entries[entry] >> kFaceTurnCount & 63];
        const std::array bySlack{nearer & downhill, nearer | downhill, kEveryTurn};
        return bySlack[std::min(slack, 2)];
    }

private:
    static constexpr auto kTurnsOfFaces = [] {
        std::array<TurnSet, 64> turns{};
        for (int faces = 1; faces < 64; ++faces) turns[faces] = turns[faces / 2] << 3 | faces % 2 * 7;
        return turns;
    }();
};

}  // namespace cubelens
