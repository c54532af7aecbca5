#include "solver/tables/goals.hpp"

#include <algorithm>

#include "solver/tables/coordinates.hpp"

namespace cubelens {
namespace {

using namespace coordinate;

/// Every half turn, and the quarter turns of the first `axes` of top, right and front.
std::vector<std::uint8_t> turnsWithQuarters(int axes) {
    std::vector<std::uint8_t> turns;
    for (int turn = 0; turn < kFaceTurnCount; ++turn) {
        if (turn % 3 == 1 || turn / 3 % 3 < axes) turns.push_back(turn);
    }
    return turns;
}

std::size_t crossKey(const Pieces& cube) {
    std::size_t key = 0;
    for (std::size_t slot = 0; slot < kEdgeCount; ++slot) {
        if (cube.edge[slot] / 4 == 1) key |= (2 * slot + cube.flip[slot]) << 5 * (cube.edge[slot] % 4);
    }
    return key;
}

/// The orders of the corners, sorted into 420 sets of 96 that differ only by what half turns can do.
struct CornerCosets {
    std::vector<std::uint16_t> coset, member;

    static const CornerCosets& get() {
        static const CornerCosets kCosets;
        return kCosets;
    }

private:
    CornerCosets() : coset(kOrdersOfEight, UINT16_MAX), member(kOrdersOfEight) {
        std::vector<Pieces> group(1);
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (const auto turn : turnsWithQuarters(0)) {
                const auto reached = group[next] * faceTurnPieces()[turn];
                if (std::ranges::count(group, reached.corner, &Pieces::corner) == 0) group.push_back(reached);
            }
        }
        for (int order = 0, count = 0; order < kOrdersOfEight; ++order) {
            if (coset[order] != UINT16_MAX) continue;
            const auto example = kCornerOrder.example(order);
            for (std::size_t k = 0; k < group.size(); ++k) {
                const int fellow = kCornerOrder.of(group[k] * example);
                coset[fellow] = count;
                member[fellow] = k;
            }
            ++count;
        }
    }
};

std::size_t flipKey(const Pieces& cube) {
    return kFlip.of(cube);
}

std::size_t twistSliceKey(const Pieces& cube) {
    return kSortedSlice.of(cube) / kSliceOrders * kTwists + kTwist.of(cube);
}

/// The corners' coset, and which of the top and bottom slots hold the edges that lie between left and right.
std::size_t halfTurnCosetKey(const Pieces& cube) {
    std::size_t key = CornerCosets::get().coset[kCornerOrder.of(cube)];
    for (int slot = 0; slot < 8; ++slot) key = key << 1 | cube.edge[slot] % 2U;
    return key;
}

/// Under half turns an edge stays among four slots, and the fourth's piece follows from the other three.
std::size_t halfTurnKey(const Pieces& cube) {
    std::size_t key = CornerCosets::get().member[kCornerOrder.of(cube)];
    const auto add = [&](int a, int b, int c) {
        key = key * 24 + (a * 3 + b - (b > a ? 1 : 0)) * 2 + (2 * c > 6 - a - b ? 1 : 0);
    };
    for (const int first : {0, 1}) add(cube.edge[first] / 2, cube.edge[first + 2] / 2, cube.edge[first + 4] / 2);
    add(cube.edge[8] - 8, cube.edge[9] - 8, cube.edge[10] - 8);
    return key;
}

std::array<DistanceTable, 4> makePhases(bool stored) {
    return {DistanceTable({"thistlethwaite-1", kFlips, flipKey, turnsWithQuarters(3)}, stored),
            DistanceTable({"thistlethwaite-2", 495 * kTwists, twistSliceKey, turnsWithQuarters(2)}, stored),
            DistanceTable({"thistlethwaite-3", 420 << 8, halfTurnCosetKey, turnsWithQuarters(1)}, stored),
            DistanceTable({"thistlethwaite-4", 96 * 24 * 24 * 24, halfTurnKey, turnsWithQuarters(0)}, stored)};
}

}  // namespace

const DistanceTable& crossTable() {
    static const DistanceTable kTable({"cross", 1 << 20, crossKey, turnsWithQuarters(3)}, true);
    return kTable;
}

const std::array<DistanceTable, 4>& thistlethwaiteTables(bool stored) {
    if (stored) {
        static const auto kStored = makePhases(true);
        return kStored;
    }
    static const auto kInMemory = makePhases(false);
    return kInMemory;
}

}  // namespace cubelens
