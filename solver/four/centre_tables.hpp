#pragma once

#include "solver/four/state.hpp"
#include "solver/tables/table_store.hpp"

namespace cubelens::four {

/// The distances of the centres, and of the parities that go with them, in each phase. Each is indexed by a number
/// that a table of turns moves.
struct CentreTables {
    static constexpr TableName kName{"four-centres", 1};
    static constexpr int kEightOfAll = 735'471, kEightOfSixteen = 12'870, kFourOfEight = 70;
    static constexpr std::uint8_t kUnreachable = 99;
    template <class Number, int Count>
    using ByTurn = std::array<std::array<Number, kTurnCount>, Count>;

    /// Phase 2's: which of the other slots hold the U and D centres, which of the left and right ones the R centres,
    /// and whether the wings are in odd order.
    struct Two {
        int staged, sides;
        bool odd;
    };
    /// Phase 3's: on each axis, where the U, R or F centres are, and whether the edges' order and the corners' differ
    /// in parity.
    struct Three {
        std::array<std::uint8_t, 3> axes;
        bool odd;
    };

    void build(const ProgressReport& progress);

    /// Phase 1 brings the R and L centres, in this set of slots, to those two faces.
    int distance(unsigned set) const { return one[rankOf(set)]; }
    int distance(const Two& at) const { return two[placeOf(at)]; }
    int distance(const Three& at) const { return three[indexOf(at)]; }
    Two twoOf(const State& state) const;
    Three threeOf(const State& state) const;
    Two turned(const Two& at, int turn) const {
        return {stagedTurns[at.staged][turn], axisTurns[1][at.sides][turn],
                at.odd != (turn >= kFaceTurnCount && turn % 3 != 1)};
    }
    Three turned(const Three& at, int turn) const {
        return {{axisTurns[0][at.axes[0]][turn], axisTurns[1][at.axes[1]][turn], axisTurns[2][at.axes[2]][turn]},
                at.odd != (turn >= kFaceTurnCount)};
    }

    /// Of twelve bits among those with as many set; and for the high twelve of a set of eight, the first rank.
    std::array<std::uint16_t, 4096> lowRanks;
    std::array<std::uint32_t, 4096> highRanks;
    ByTurn<std::uint16_t, kEightOfSixteen> stagedTurns;
    std::array<ByTurn<std::uint8_t, kFourOfEight>, 3> axisTurns;
    std::array<std::uint8_t, kEightOfAll> one;
    std::array<std::uint8_t, kEightOfSixteen * kFourOfEight * 2> two;
    std::array<std::uint8_t, kFourOfEight * kFourOfEight * kFourOfEight * 2> three;

private:
    /// Sets of eight are numbered in order, so those within sixteen slots come first.
    int rankOf(unsigned set) const { return static_cast<int>(highRanks[set >> 12] + lowRanks[set & 4095]); }
    int stagedOf(unsigned set) const { return rankOf((set & 255) | (set >> 16 << 8)); }
    static int placeOf(const Two& at) { return (at.staged * kFourOfEight + at.sides) * 2 + (at.odd ? 1 : 0); }
    static int indexOf(const Three& at) {
        return ((at.axes[0] * kFourOfEight + at.axes[1]) * kFourOfEight + at.axes[2]) * 2 + (at.odd ? 1 : 0);
    }
    void buildTurns(std::span<const SetMover> movers);
};

}  // namespace cubelens::four
