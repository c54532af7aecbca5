#include "solver/tables/coordinates.hpp"

#include <algorithm>
#include <bit>

namespace cubelens::coordinate {
namespace {

constexpr int kFirstSliceEdge = 8;
constexpr int kFlips = 2048;

int rankOfOrder(std::span<const std::uint8_t> pieces) {
    int rank = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        rank *= static_cast<int>(pieces.size() - i);
        for (std::size_t j = i + 1; j < pieces.size(); ++j) rank += pieces[j] < pieces[i] ? 1 : 0;
    }
    return rank;
}

/// The pieces must be in ascending order.
void setOrder(std::span<std::uint8_t> pieces, int rank) {
    int arrangements = 1;
    for (int factor = 2; factor <= std::ssize(pieces); ++factor) arrangements *= factor;
    for (auto rest = pieces; !rest.empty(); rest = rest.subspan(1)) {
        arrangements /= static_cast<int>(rest.size());
        const auto chosen = rest.begin() + rank / arrangements;
        std::rotate(rest.begin(), chosen, chosen + 1);
        rank %= arrangements;
    }
}

/// The ways to choose four of twelve slots, counted from the last slot: the first 70 stay within the last eight.
struct Choices {
    std::array<std::uint16_t, 495> maskOfRank{};
    std::array<std::uint16_t, 4096> rankOfMask{};
};

constexpr Choices kChoices = [] {
    Choices choices;
    int rank = 0;
    for (unsigned mask = 0; mask < choices.rankOfMask.size(); ++mask) {
        if (std::popcount(mask) != 4) continue;
        choices.rankOfMask[mask] = rank;
        choices.maskOfRank[rank++] = mask;
    }
    return choices;
}();

/// Which slots hold the four highest-numbered pieces.
int rankOfSplit(std::span<const std::uint8_t> pieces) {
    unsigned mask = 0;
    for (const auto piece : pieces) mask = mask << 1 | (piece + 4U >= pieces.size() ? 1 : 0);
    return kChoices.rankOfMask[mask];
}

void setSplit(std::span<std::uint8_t> pieces, int rank) {
    int low = 0;
    int high = static_cast<int>(pieces.size()) - 4;
    for (std::size_t slot = 0; slot < pieces.size(); ++slot) {
        const bool chosen = (kChoices.maskOfRank[rank] >> (pieces.size() - 1 - slot) & 1) != 0;
        pieces[slot] = chosen ? high++ : low++;
    }
}

/// The last piece's turn follows from the others.
int rankOfTurns(std::span<const std::uint8_t> turns, int sides) {
    int rank = 0;
    for (const auto turn : turns.first(turns.size() - 1)) rank = rank * sides + turn;
    return rank;
}

void setTurns(std::span<std::uint8_t> turns, int sides, int rank) {
    int sum = 0;
    for (auto slot = turns.size() - 1; slot-- > 0; rank /= sides) sum += turns[slot] = rank % sides;
    turns.back() = (sides - sum % sides) % sides;
}

auto layerEdges(auto& pieces) {
    return std::span(pieces.edge).first(kFirstSliceEdge);
}

auto sliceEdges(auto& pieces) {
    return std::span(pieces.edge).subspan(kFirstSliceEdge);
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
void setFlipSlice(Pieces& pieces, int value) {
    setTurns(pieces.flip, 2, value % kFlips);
    setSplit(pieces.edge, value / kFlips);
}
void setFlipSortedSlice(Pieces& pieces, int value) {
    setFlipSlice(pieces, value / kSliceOrders);
    std::array<std::uint8_t, 4> order{8, 9, 10, 11};
    setOrder(order, value % kSliceOrders);
    for (auto& edge : pieces.edge) edge = edge < kFirstSliceEdge ? edge : order[edge - kFirstSliceEdge];
}
int flipSortedSliceOf(const Pieces& pieces) {
    std::array<std::uint8_t, 4> order{};
    std::ranges::copy_if(pieces.edge, order.begin(), [](int edge) { return edge >= kFirstSliceEdge; });
    return kFlipSlice.of(pieces) * kSliceOrders + rankOfOrder(order);
}
void setCornerOrder(Pieces& pieces, int value) {
    setOrder(pieces.corner, value);
}
void setEdgeOrder(Pieces& pieces, int value) {
    setOrder(layerEdges(pieces), value);
}
void setSliceOrder(Pieces& pieces, int value) {
    setOrder(sliceEdges(pieces), value);
}
void setCornerSplitSlice(Pieces& pieces, int value) {
    setSplit(pieces.corner, value / kSliceOrders);
    setSliceOrder(pieces, value % kSliceOrders);
}
void setEdgeSplitSlice(Pieces& pieces, int value) {
    setSplit(layerEdges(pieces), value / kSliceOrders);
    setSliceOrder(pieces, value % kSliceOrders);
}

}  // namespace

constexpr Coordinate kTwist{kTwists, [](const Pieces& p) { return rankOfTurns(p.twist, 3); }, solvedBut<setTwist>};
constexpr Coordinate kFlipSlice{kFlipSlices,
                                [](const Pieces& p) { return rankOfSplit(p.edge) * kFlips + rankOfTurns(p.flip, 2); },
                                solvedBut<setFlipSlice>};
constexpr Coordinate kFlipSortedSlice{kFlipSlices * kSliceOrders, flipSortedSliceOf, solvedBut<setFlipSortedSlice>};
constexpr Coordinate kCornerOrder{kOrdersOfEight, [](const Pieces& p) { return rankOfOrder(p.corner); },
                                  solvedBut<setCornerOrder>};
constexpr Coordinate kEdgeOrder{kOrdersOfEight, [](const Pieces& p) { return rankOfOrder(layerEdges(p)); },
                                solvedBut<setEdgeOrder>};
constexpr Coordinate kSliceOrder{kSliceOrders, [](const Pieces& p) { return rankOfOrder(sliceEdges(p)); },
                                 solvedBut<setSliceOrder>};
constexpr Coordinate kCornerSplitSlice{
    kLayerSplits * kSliceOrders,
    [](const Pieces& p) { return rankOfSplit(p.corner) * kSliceOrders + rankOfOrder(sliceEdges(p)); },
    solvedBut<setCornerSplitSlice>};
constexpr Coordinate kEdgeSplitSlice{
    kLayerSplits * kSliceOrders,
    [](const Pieces& p) { return rankOfSplit(layerEdges(p)) * kSliceOrders + rankOfOrder(sliceEdges(p)); },
    solvedBut<setEdgeSplitSlice>};

void fillMoveTable(const Coordinate& coordinate, std::span<const std::uint8_t> turns, std::span<std::uint16_t> table) {
    const auto& turnPieces = faceTurnPieces();
    auto entry = table.begin();
    for (int value = 0; value < coordinate.count; ++value) {
        const auto pieces = coordinate.example(value);
        for (const auto turn : turns) *entry++ = coordinate.of(pieces * turnPieces[turn]);
    }
}

}  // namespace cubelens::coordinate
