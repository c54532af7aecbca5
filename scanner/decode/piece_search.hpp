#pragma once

#include "scanner/decode/observations.hpp"
#include "solver/puzzle/pieces.hpp"

namespace cubelens::decoding {

/// For each facelet of a 3x3x3, the cost of its being the colour of each face. A cube of even size uses the corners'
/// rows.
using FaceletCosts = std::array<std::array<Cost, kFaceCount>, 54>;

/// How much less likely it is that a cube has been put together wrongly, for each kind of fault.
constexpr Cost kFaultCost = 7;

struct Filling {
    Pieces pieces;
    Cost misfit = 0;
    Cost faults = 0;  ///< For a twist, a flip or a swap, which leave the cube unsolvable.
};

/// The cost of a piece in a slot, turned so that its first sticker is on the slot's `turn`th.
template <std::size_t Sides>
Cost pieceCost(const FaceletCosts& costs, const std::array<int, Sides>& slot, const std::array<int, Sides>& piece,
               std::size_t turn) {
    Cost cost = 0;
    for (std::size_t side = 0; side < Sides; ++side) cost += costs[slot[(side + turn) % Sides]][faceOf(piece[side])];
    return cost;
}

/// What no way to fill the slots costs less than. It takes its steps from `budget`.
Cost leastOfPieces(const FaceletCosts& costs, int size, long& budget);

/// The ways to fill the slots with one of each real piece that cost at most `limit`, and at most `window` more than
/// the cheapest. Each step of the search takes one from `budget`; when that runs out, some may be missing.
std::vector<Filling> fillSlots(const FaceletCosts& costs, int size, Cost limit, Cost window, long& budget);

}  // namespace cubelens::decoding
