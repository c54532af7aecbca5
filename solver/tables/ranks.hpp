#pragma once

#include <algorithm>
#include <bit>

#include "solver/puzzle/packed.hpp"

/// Numbers arrangements of pieces from the bit planes of a packed cube. The solved arrangement is always 0.
namespace cubelens::rank {

struct Tables {
    /// By which four of twelve slots are chosen. The first 70 stay within the last eight.
    std::array<std::uint16_t, 4096> choice{};
    /// By the low bits of four pieces' numbers, and the next bits times 16.
    std::array<std::uint8_t, 256> order{};
    /// Seven bits read as digits in base three.
    std::array<std::uint16_t, 128> ternary{};
};

inline constexpr Tables kTables = [] {
    Tables tables;
    for (unsigned fromLast = 0, rank = 0; fromLast < 4096; ++fromLast) {
        if (std::popcount(fromLast) != 4) continue;
        unsigned slots = 0;
        for (int bit = 0; bit < 12; ++bit) slots = slots << 1 | (fromLast >> bit & 1);
        tables.choice[slots] = rank++;
    }
    std::array pieces{0, 1, 2, 3};
    for (int rank = 0; rank < 24; ++rank, std::ranges::next_permutation(pieces)) {
        int bits = 0;
        for (int slot = 0; slot < 4; ++slot) bits |= (pieces[slot] % 2 + pieces[slot] / 2 * 16) << slot;
        tables.order[bits] = rank;
    }
    for (int bits = 1; bits < 128; ++bits) tables.ternary[bits] = bits % 2 + 3 * tables.ternary[bits / 2];
    return tables;
}();

template <class Ops>
unsigned twist(packed::Lanes corners) {
    return kTables.ternary[Ops::template plane<4>(corners) & 127] +
           2 * kTables.ternary[Ops::template plane<5>(corners) & 127];
}

template <class Ops>
unsigned flip(packed::Lanes edges) {
    return Ops::template plane<4>(edges) & 2047;
}

/// The slots that hold the middle layer's edges, as bits.
template <class Ops>
unsigned sliceSlots(packed::Lanes edges) {
    return Ops::template plane<3>(edges) & 4095;
}

/// Of the four pieces in these slots.
template <class Ops>
unsigned order(packed::Lanes pieces, unsigned slots) {
    return kTables.order[Ops::squeeze(Ops::template plane<0>(pieces), slots) +
                         16 * Ops::squeeze(Ops::template plane<1>(pieces), slots)];
}

/// Which of the first eight slots hold the bottom layer's pieces.
template <class Ops>
unsigned split(packed::Lanes pieces) {
    return kTables.choice[(Ops::template plane<2>(pieces) & 255) << 4];
}

/// Of the pieces in the first eight slots.
template <class Ops>
unsigned orderOfEight(packed::Lanes pieces) {
    const unsigned bottom = Ops::template plane<2>(pieces) & 255;
    return (split<Ops>(pieces) * 24 + order<Ops>(pieces, bottom ^ 255)) * 24 + order<Ops>(pieces, bottom);
}

/// Of the middle layer's edges, when they are in it.
template <class Ops>
unsigned sliceOrder(packed::Lanes edges) {
    return order<Ops>(edges, 0xF00);
}

}  // namespace cubelens::rank
