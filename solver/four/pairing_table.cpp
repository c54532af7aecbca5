#include "solver/four/pairing_table.hpp"

#include <algorithm>
#include <atomic>
#include <bit>

#include "solver/tables/breadth_first.hpp"

namespace cubelens::four {
namespace {

Pairing pairingAt(unsigned rank) {
    Pairing pairing{};
    unsigned parity = 0;
    for (int slot = kEdges - 3; slot >= 0; --slot) {
        parity += pairing[slot] = rank % (kEdges - slot);
        rank /= kEdges - slot;
    }
    pairing[kEdges - 2] = parity % 2;
    std::uint64_t unused = 0xBA9876543210;
    for (auto& number : pairing) {
        const int shift = 4 * number;
        const std::uint64_t below = (std::uint64_t{1} << shift) - 1;
        number = unused >> shift & 15;
        unused = (unused & below) | (unused >> 4 & ~below);
    }
    return pairing;
}

}  // namespace

Pairing pairingOf(const State& state) {
    Pairing placeOfTwin{};
    for (int edge = 0; edge < kEdges; ++edge) placeOfTwin[state.wings[edge + kEdges] % kEdges] = edge;
    Pairing pairing{};
    for (int edge = 0; edge < kEdges; ++edge) pairing[edge] = placeOfTwin[state.wings[edge] % kEdges];
    return pairing;
}

/// Gives `entry` to each neighbour that has none. Threads that meet there write the same.
void PairingTable::expand(unsigned rank, int entry) {
    static const auto kTurns = turnsOfPhase(3);
    const auto pairing = pairingAt(rank);
    std::array<unsigned, kTurnCount> ranks{};
    for (const int turn : kTurns) prefetch(ranks[turn] = rankOf(turned(pairing, turn)));
    for (const int turn : kTurns) {
        const std::atomic_ref byte(entries[ranks[turn] / 4]);
        const unsigned shift = ranks[turn] % 4 * 2;
        if ((byte.load(std::memory_order_relaxed) >> shift & 3) == 0)
            byte.fetch_or(entry << shift, std::memory_order_relaxed);
    }
}

void PairingTable::build(const ProgressReport& progress) {
    for (const int turn : turnsOfPhase(3)) {
        const auto& sources = layout().wingSources[turn];
        for (int edge = 0; edge < kEdges; ++edge) {
            comesFrom[turn][edge] = sources[edge];
            twinGoesTo[turn][sources[edge + kEdges] - kEdges] = edge;
        }
    }
    entries[0] = 1;
    const auto deepen = [&](int first, int last, int depth) {
        const unsigned wanted = 0x55 * ((depth - 1) % 3 + 1);
        for (int at = first; at < last; ++at) {
            const unsigned differences = std::atomic_ref(entries[at]).load(std::memory_order_relaxed) ^ wanted;
            for (unsigned same = ~(differences | differences >> 1) & 0x55; same != 0; same &= same - 1)
                expand(4 * at + std::countr_zero(same) / 2, depth % 3 + 1);
        }
    };
    sweepByDepth(static_cast<int>(entries.size()), kDeepest, deepen, progress, 6);
    progress(1);
}

int PairingTable::distance(Pairing pairing) const {
    int entry = entryAt(rankOf(pairing));
    if (entry == 0) return kDeepest + 1;
    int steps = 0;
    // A damaged table ends the walk too.
    for (; rankOf(pairing) != 0 && steps < kDeepest; ++steps) {
        entry = (entry + 1) % 3 + 1;
        for (const int turn : turnsOfPhase(3)) {
            const auto next = turned(pairing, turn);
            if (entryAt(rankOf(next)) != entry) continue;
            pairing = next;
            break;
        }
    }
    return steps;
}

}  // namespace cubelens::four
