#include "solver/four/centre_tables.hpp"

#include <atomic>
#include <bit>

#include "solver/puzzle/pieces.hpp"
#include "solver/tables/breadth_first.hpp"

namespace cubelens::four {
namespace {

constexpr unsigned kUpAndDown = 0xFF, kLeftAndRight = 0xFF00, kFrontAndBack = 0xFF0000;

/// `turned` tells to which entry a turn of the phase leads.
void fill(std::span<std::uint8_t> table, const std::vector<int>& goals, int phase, const auto& turned) {
    constexpr int kDeepest = 16;
    std::ranges::fill(table, CentreTables::kUnreachable);
    for (const int goal : goals) table[goal] = 0;
    const auto turns = turnsOfPhase(phase);
    sweepByDepth(static_cast<int>(table.size()), kDeepest, [&](int first, int last, int depth) {
        for (int at = first; at < last; ++at) {
            if (std::atomic_ref(table[at]).load(std::memory_order_relaxed) != depth - 1) continue;
            for (const int turn : turns) {
                const std::atomic_ref entry(table[turned(at, turn)]);
                if (entry.load(std::memory_order_relaxed) > depth) entry.store(depth, std::memory_order_relaxed);
            }
        }
    });
}

}  // namespace

void CentreTables::buildTurns(std::span<const SetMover> movers) {
    std::array<unsigned, 13> counts{};
    for (unsigned low = 0; low < 4096; ++low) lowRanks[low] = counts[std::popcount(low)]++;
    for (unsigned high = 0, rank = 0; high < 4096; ++high) {
        highRanks[high] = rank;
        if (std::popcount(high) <= 8) rank += counts[8 - std::popcount(high)];
    }
    for (unsigned bits = 0; bits < 1 << 16; ++bits) {
        if (std::popcount(bits) != 8) continue;
        for (const int turn : turnsOfPhase(2))
            stagedTurns[rankOf(bits)][turn] = stagedOf(movers[turn]((bits & 255) | (bits >> 8 << 16)));
    }
    for (unsigned bits = 0; bits < 256; ++bits) {
        for (int axis = 0; axis < 3 && std::popcount(bits) == 4; ++axis) {
            for (const int turn : turnsOfPhase(axis == 1 ? 2 : 3))
                axisTurns[axis][lowRanks[bits]][turn] = lowRanks[movers[turn](bits << 8 * axis) >> 8 * axis];
        }
    }
}

void CentreTables::build(const ProgressReport& /*progress*/) {
    const std::vector<SetMover> movers(layout().centreSources.begin(), layout().centreSources.end());
    buildTurns(movers);
    std::vector<unsigned> sets;
    for (unsigned set = 0; set < 1 << kSlots; ++set) {
        if (std::popcount(set) == 8) sets.push_back(set);
    }
    fill(one, {rankOf(kLeftAndRight)}, 1, [&](int at, int turn) { return rankOf(movers[turn](sets[at])); });

    // The cube may end turned by half about any axis, which exchanges the faces of the other two.
    const auto home = static_cast<std::uint8_t>(lowRanks[0x0F]);
    const auto away = static_cast<std::uint8_t>(lowRanks[0xF0]);
    const auto axisIn = [](int at) { return static_cast<std::uint8_t>(at / 2 % kFourOfEight); };
    fill(three,
         {indexOf({{home, home, home}}), indexOf({{home, away, away}}), indexOf({{away, home, away}}),
          indexOf({{away, away, home}})},
         3, [&](int at, int turn) {
             const Three here{{axisIn(at / kFourOfEight / kFourOfEight), axisIn(at / kFourOfEight), axisIn(at)},
                              at % 2 == 1};
             return indexOf(turned(here, turn));
         });

    std::vector<int> goals;
    for (std::uint8_t sides = 0; sides < kFourOfEight; ++sides) {
        if (std::min(distance(Three{{home, sides, home}, false}), distance(Three{{home, sides, home}, true})) ==
            kUnreachable)
            continue;
        for (const auto axis : {kUpAndDown, kFrontAndBack}) goals.push_back(placeOf({stagedOf(axis), sides, false}));
    }
    fill(two, goals, 2,
         [&](int at, int turn) { return placeOf(turned(Two{at / 2 / kFourOfEight, axisIn(at), at % 2 == 1}, turn)); });
}

CentreTables::Two CentreTables::twoOf(const State& state) const {
    return {stagedOf(state.centresOfAxis(Face::U)), lowRanks[state.centresOf(Face::R) >> 8], isOdd(state.wings)};
}

CentreTables::Three CentreTables::threeOf(const State& state) const {
    std::array<std::uint8_t, kEdges> edges{};
    for (int slot = 0; slot < kEdges; ++slot) edges[slot] = state.wings[slot] % kEdges;
    Three at{.odd = isOdd(edges) != state.oddCorners};
    for (int axis = 0; axis < 3; ++axis) at.axes[axis] = lowRanks[state.centresOf(kFaces[axis]) >> 8 * axis];
    return at;
}

}  // namespace cubelens::four
