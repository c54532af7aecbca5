#include "solver/four/centre_tables.hpp"

#include <bit>

#include "solver/puzzle/pieces.hpp"

namespace cubelens::four {
namespace {

constexpr unsigned kUpAndDown = 0xFF, kLeftAndRight = 0xFF00, kFrontAndBack = 0xFF0000;

/// Breadth first from the goals. `entryOf` gives a state's place in the table.
template <class Key>
void fill(std::span<std::uint8_t> table, std::vector<Key> level, int phase, const auto& entryOf, const auto& turned) {
    std::ranges::fill(table, CentreTables::kUnreachable);
    for (const auto& goal : level) table[entryOf(goal)] = 0;
    for (int depth = 1; !level.empty(); ++depth) {
        std::vector<Key> next;
        for (const auto& at : level) {
            for (const int turn : turnsOfPhase(phase)) {
                const auto there = turned(at, turn);
                auto& entry = table[entryOf(there)];
                if (entry != CentreTables::kUnreachable) continue;
                entry = depth;
                next.push_back(there);
            }
        }
        level = std::move(next);
    }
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
    fill<unsigned>(
        one, {kLeftAndRight}, 1, [&](unsigned set) { return rankOf(set); },
        [&](unsigned set, int turn) { return movers[turn](set); });

    // The cube may end turned by half about any axis, which exchanges the faces of the other two.
    const auto home = static_cast<std::uint8_t>(lowRanks[0x0F]);
    const auto away = static_cast<std::uint8_t>(lowRanks[0xF0]);
    fill<Three>(three, {{{home, home, home}}, {{home, away, away}}, {{away, home, away}}, {{away, away, home}}}, 3,
                indexOf, [&](const Three& at, int turn) { return turned(at, turn); });

    std::vector<Two> goals;
    for (std::uint8_t sides = 0; sides < kFourOfEight; ++sides) {
        if (std::min(distance(Three{{home, sides, home}, false}), distance(Three{{home, sides, home}, true})) ==
            kUnreachable)
            continue;
        for (const auto axis : {kUpAndDown, kFrontAndBack}) goals.push_back({stagedOf(axis), sides, false});
    }
    fill(
        two, goals, 2, [](const Two& at) { return (at.staged * kFourOfEight + at.sides) * 2 + (at.odd ? 1 : 0); },
        [&](const Two& at, int turn) { return turned(at, turn); });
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
