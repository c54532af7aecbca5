#pragma once

#ifndef __SIZEOF_INT128__
#include <boost/multiprecision/cpp_int.hpp>
#endif

#include "solver/puzzle/move.hpp"
#include "solver/tables/phase_one_tables.hpp"

namespace cubelens {

/// Up to 25 face turns, five bits each, the last lowest. A search node that carries its own path needs no parent, so
/// nodes can wait in any order.
#ifdef __SIZEOF_INT128__
__extension__ using TurnPath = unsigned __int128;
#else
using TurnPath = boost::multiprecision::uint128_t;
#endif
constexpr int kLongestPath = 25;

inline Moves movesOf(TurnPath path, int length) {
    Moves moves(length);
    for (int k = length - 1; k >= 0; --k, path >>= 5) moves[k] = faceTurn(static_cast<int>(path & 31));
    return moves;
}

/// Turns of opposite faces commute, and are put in one order, so that equal solutions look equal.
inline Moves inStandardOrder(Moves moves) {
    for (std::size_t k = 1; k < moves.size(); ++k) {
        if (index(moves[k - 1].face) == index(moves[k].face) + 3) std::swap(moves[k - 1], moves[k]);
    }
    return moves;
}

/// Stands for the last turn where there is none.
constexpr int kNoTurn = kFaceTurnCount;

constexpr TurnSet turnsOfFace(int face) {
    return 7U << 3 * face;
}

/// By the last turn. A face never follows itself, and opposite faces, which commute, come in one order only.
inline constexpr auto kFollowers = [] {
    std::array<TurnSet, kFaceTurnCount + 1> followers{};
    for (int last = 0; last < kFaceTurnCount; ++last)
        followers[last] = kEveryTurn & ~turnsOfFace(last / 3) & ~turnsOfFace(last / 3 % 3);
    followers[kNoTurn] = kEveryTurn;
    return followers;
}();

}  // namespace cubelens
