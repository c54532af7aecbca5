#include "scanner/decode/orbit_search.hpp"

#include <algorithm>
#include <numeric>

#include "scanner/decode/matching.hpp"

namespace cubelens::decoding {
namespace {

constexpr int kSlots = 24;
/// For each piece, its slot.
using Places = std::array<int, kSlots>;

/// The cheapest chains of slots in which each takes the piece of the next, by the method of Floyd and Warshall.
struct Chains {
    CostMatrix step{}, cost{};  ///< By two pieces: that the slot of the first takes the second, at once or by a chain.
    std::array<Places, kSlots> next{};

    Chains(const CostMatrix& costs, const Matching& matching) {
        for (int held = 0; held < kSlots; ++held) {
            const int slot = matching.rowOfColumn[held];
            for (int taken = 0; taken < kSlots; ++taken)
                step[held][taken] =
                    std::max(0.0F, costs[slot][taken] - matching.rowPrice[slot] - matching.columnPrice[taken]);
            std::iota(next[held].begin(), next[held].end(), 0);
        }
        cost = step;
        for (int at = 0; at < kSlots * kSlots * kSlots; ++at) {
            const int via = at / (kSlots * kSlots);
            const int from = at / kSlots % kSlots;
            const int to = at % kSlots;
            if (cost[from][via] + cost[via][to] >= cost[from][to]) continue;
            cost[from][to] = cost[from][via] + cost[via][to];
            next[from][to] = next[from][via];
        }
    }
};

}  // namespace

std::vector<OrbitFilling> fillOrbit(const Orbit& orbit, const Cube& solved, const CostTable& costs, Cost window) {
    // More than can ever be offered.
    constexpr std::size_t kMostRivals = 24;
    const auto& slots = orbit.places;
    CostMatrix matrix{};
    for (int at = 0; at < kSlots * kSlots; ++at) {
        for (int side = 0; side < orbit.sides(); ++side)
            matrix[at / kSlots][at % kSlots] +=
                costs[slots[at / kSlots][side]][index(solved[slots[at % kSlots][side]])];
    }
    const auto fillingOf = [&](const Places& places) {
        OrbitFilling filling;
        for (int piece = 0; piece < kSlots; ++piece) {
            filling.misfit += matrix[places[piece]][piece];
            for (int side = 0; side < orbit.sides(); ++side)
                filling.stickers.emplace_back(slots[places[piece]][side], solved[slots[piece][side]]);
        }
        std::ranges::sort(filling.stickers);
        return filling;
    };
    const auto matching = cheapestMatching(matrix, kSlots);
    std::vector fillings{fillingOf(matching.rowOfColumn)};
    if (window <= 0) return fillings;

    const Chains chains(matrix, matching);
    std::vector<std::tuple<Cost, int, int>> changes;
    for (int at = 0; at < kSlots * kSlots; ++at) {
        const int held = at / kSlots;
        const int taken = at % kSlots;
        const auto colourOf = [&](int facelet) { return solved[facelet]; };
        const Cost extra = chains.step[held][taken] + chains.cost[taken][held];
        if (extra <= window && !std::ranges::equal(slots[held], slots[taken], {}, colourOf, colourOf))
            changes.emplace_back(extra, held, taken);
    }
    std::ranges::sort(changes);
    for (const auto& [extra, held, taken] : changes) {
        auto places = matching.rowOfColumn;
        places[taken] = matching.rowOfColumn[held];
        for (int piece = taken; piece != held; piece = chains.next[piece][held])
            places[chains.next[piece][held]] = matching.rowOfColumn[piece];
        auto rival = fillingOf(places);
        if (std::ranges::count(fillings, rival.stickers, &OrbitFilling::stickers) == 0)
            fillings.push_back(std::move(rival));
        if (fillings.size() > kMostRivals) break;
    }
    return fillings;
}

}  // namespace cubelens::decoding
