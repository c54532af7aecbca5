#pragma once

#include "solver/four/state.hpp"
#include "solver/tables/table_store.hpp"

namespace cubelens::four {

/// For each of the first twelve wing slots, the edge whose other slot holds that wing's twin. It is an even
/// permutation.
using Pairing = std::array<std::uint8_t, kEdges>;

/// Each wing and its twin must be in different halves of the slots.
Pairing pairingOf(const State& state);

/// How many turns of phase 3 pair all the wings. Neighbours differ by at most one, so two bits with the remainder by
/// three will do.
struct PairingTable {
    static constexpr TableName kName{"four-pairing", 1};
    /// Three fifths of all pairings lie deeper, and would take four times as long to fill in.
    static constexpr int kDeepest = 10;
    static constexpr std::size_t kPairings = 239'500'800;

    void build(const ProgressReport& progress);

    Pairing turned(const Pairing& pairing, int turn) const {
        Pairing next;
        for (int slot = 0; slot < kEdges; ++slot) next[slot] = twinGoesTo[turn][pairing[comesFrom[turn][slot]]];
        return next;
    }

    static unsigned rankOf(const Pairing& pairing) {
        // Each nibble counts the smaller numbers that are not yet used.
        std::uint64_t smaller = 0xBA9876543210;
        unsigned rank = 0;
        for (int slot = 0; slot < kEdges - 2; ++slot) {
            const int shift = 4 * pairing[slot];
            rank = rank * (kEdges - slot) + (smaller >> shift & 15);
            smaller -= std::uint64_t{0x111111111110} << shift;
        }
        return rank;
    }

    void prefetch(unsigned rank) const { __builtin_prefetch(&entries[rank / 4]); }
    /// Of a neighbour of a pairing at that distance. Beyond `kDeepest`, all count as one more.
    int distance(unsigned rank, int near) const {
        const int entry = entryAt(rank);
        if (entry == 0) return kDeepest + 1;
        return near - 1 + (entry + 3 * kDeepest - near) % 3;
    }
    int distance(Pairing pairing) const;

    std::array<std::uint8_t, kPairings / 4> entries;  ///< 0 for none, or one more than the remainder.
    std::array<Pairing, kTurnCount> comesFrom, twinGoesTo;

private:
    int entryAt(unsigned rank) const { return entries[rank / 4] >> rank % 4 * 2 & 3; }
    void expand(unsigned rank, int entry);
};

}  // namespace cubelens::four
