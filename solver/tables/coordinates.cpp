#include "solver/tables/coordinates.hpp"

#include "solver/tables/ranks.hpp"

namespace cubelens::coordinate {
namespace {

using Ops = packed::Usual;
using packed::pack;

constexpr unsigned kMiddleLayer = 0xF00;

constexpr auto kSlotsOfChoice = [] {
    std::array<unsigned, kSlices> slots{};
    for (unsigned mask = 0; mask < rank::kTables.choice.size(); ++mask) {
        if (std::popcount(mask) == 4) slots[rank::kTables.choice[mask]] = mask;
    }
    return slots;
}();

/// Puts the four pieces from `first` on into these slots, in this order.
void place(std::span<std::uint8_t> pieces, unsigned slots, int first, int order) {
    const auto bits = std::ranges::find(rank::kTables.order, order) - rank::kTables.order.begin();
    for (int slot = 0, k = 0; slot < std::ssize(pieces); ++slot) {
        if ((slots >> slot & 1) == 0) continue;
        pieces[slot] = first + (order == 0 ? k : (bits >> k & 1) + (bits >> (k + 4) & 1) * 2);
        ++k;
    }
}

void setOrderOfEight(std::span<std::uint8_t> pieces, int value) {
    const unsigned bottom = kSlotsOfChoice[value / 576] >> 4;
    place(pieces, bottom ^ 255, 0, value / 24 % 24);
    place(pieces, bottom, 4, value % 24);
}

/// The last piece's turn follows from the others.
void setTurns(std::span<std::uint8_t> turns, int sides, int value) {
    int sum = 0;
    for (std::size_t slot = 0; slot + 1 < turns.size(); ++slot, value /= sides) sum += turns[slot] = value % sides;
    turns.back() = (sides - sum % sides) % sides;
}

/// Makes a coordinate's `example` from a function that changes a solved cube.
template <auto Set>
Pieces solvedBut(int value) {
    Pieces pieces;
    Set(pieces, value);
    return pieces;
}

void setTwist(Pieces& pieces, int value) {
    setTurns(pieces.twist, 3, value);
}

void setFlip(Pieces& pieces, int value) {
    setTurns(pieces.flip, 2, value);
}

void setSortedSlice(Pieces& pieces, int value) {
    const unsigned slots = kSlotsOfChoice[value / kSliceOrders];
    for (int slot = 0, next = 0; slot < kEdgeCount; ++slot) pieces.edge[slot] = (slots >> slot & 1) == 0 ? next++ : 0;
    place(pieces.edge, slots, 8, value % kSliceOrders);
}

void setCornerOrder(Pieces& pieces, int value) {
    setOrderOfEight(pieces.corner, value);
}

void setEdgeOrder(Pieces& pieces, int value) {
    setOrderOfEight(pieces.edge, value);
}

void setCornerSplitSlice(Pieces& pieces, int value) {
    setCornerOrder(pieces, value / kSliceOrders * 576);
    place(pieces.edge, kMiddleLayer, 8, value % kSliceOrders);
}

void setEdgeSplitSlice(Pieces& pieces, int value) {
    setEdgeOrder(pieces, value / kSliceOrders * 576);
    place(pieces.edge, kMiddleLayer, 8, value % kSliceOrders);
}

int sortedSliceOf(const Pieces& pieces) {
    const auto edges = pack(pieces).edges;
    const auto slots = rank::sliceSlots<Ops>(edges);
    return rank::kTables.choice[slots] * kSliceOrders + rank::order<Ops>(edges, slots);
}

template <packed::Lanes packed::Cube::* Kind>
int splitSliceOf(const Pieces& pieces) {
    const auto cube = pack(pieces);
    return rank::split<Ops>(cube.*Kind) * kSliceOrders + rank::sliceOrder<Ops>(cube.edges);
}

}  // namespace

constexpr Coordinate kTwist{kTwists, [](const Pieces& p) -> int { return rank::twist<Ops>(pack(p).corners); },
                            solvedBut<setTwist>};
constexpr Coordinate kFlip{kFlips, [](const Pieces& p) -> int { return rank::flip<Ops>(pack(p).edges); },
                           solvedBut<setFlip>};
constexpr Coordinate kSortedSlice{kSlices * kSliceOrders, sortedSliceOf, solvedBut<setSortedSlice>};
constexpr Coordinate kCornerOrder{kOrdersOfEight,
                                  [](const Pieces& p) -> int { return rank::orderOfEight<Ops>(pack(p).corners); },
                                  solvedBut<setCornerOrder>};
constexpr Coordinate kEdgeOrder{kOrdersOfEight,
                                [](const Pieces& p) -> int { return rank::orderOfEight<Ops>(pack(p).edges); },
                                solvedBut<setEdgeOrder>};
constexpr Coordinate kCornerSplitSlice{kLayerSplits * kSliceOrders, splitSliceOf<&packed::Cube::corners>,
                                       solvedBut<setCornerSplitSlice>};
constexpr Coordinate kEdgeSplitSlice{kLayerSplits * kSliceOrders, splitSliceOf<&packed::Cube::edges>,
                                     solvedBut<setEdgeSplitSlice>};

}  // namespace cubelens::coordinate
