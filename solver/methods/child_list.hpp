#pragma once

#include <bit>
#include <cstring>

#include "solver/methods/turn_path.hpp"

namespace cubelens {

/// The children that a batch of search nodes is to have, each as its parent's place and a turn. Listing them before
/// making them leaves both loops without a branch that depends on the cube.
template <int MostParents>
struct ChildList {
    /// Writes a parent's children after the first `count`, and gives the new count.
    int append(int count, int parent, TurnSet chosen) {
        std::memset(&parents[count], parent, kOverrun);
        for (int first = 0; first < kFaceTurnCount; first += 6) {
            const unsigned six = chosen >> first & 63;
            const std::uint64_t numbers = kNumbersOfSix[six] + first * 0x0101010101010101U;
            std::memcpy(&turns[count], &numbers, sizeof numbers);
            count += std::popcount(six);
        }
        return count;
    }

    /// Whole words are written, so up to this many bytes beyond the end.
    static constexpr int kOverrun = 32;
    /// By six turns as bits: their numbers, a byte each.
    static constexpr auto kNumbersOfSix = [] {
        std::array<std::uint64_t, 64> numbers{};
        for (unsigned six = 1; six < 64; ++six) numbers[six] = numbers[six & (six - 1)] << 8 | std::countr_zero(six);
        return numbers;
    }();

    std::array<std::uint8_t, MostParents * kFaceTurnCount + kOverrun> parents, turns;
};

}  // namespace cubelens
