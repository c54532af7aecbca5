#include "solver/puzzle/move.hpp"

#include <algorithm>

namespace cubelens {

std::pair<int, int> layers(Move move, int size) {
    switch (move.kind) {
        case Move::Kind::Layer:
            return {move.depth - 1, move.depth - 1};
        case Move::Kind::Wide:
            return {0, move.depth - 1};
        case Move::Kind::Slice:
            return {1, size - 2};
        case Move::Kind::Rotation:
            break;
    }
    return {0, size - 1};
}

bool fits(Move move, int size) {
    const auto [first, last] = layers(move, size);
    return 0 <= first && first <= last && last < size;
}

Moves rangeTurn(Face face, int quarters, int first, int last) {
    Moves moves{blockTurn(face, quarters, last)};
    if (first > 1) moves.push_back(blockTurn(face, 4 - quarters, first - 1));
    return moves;
}

Moves operator+(Moves first, const Moves& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Move inverse(Move move) {
    move.quarters = 4 - move.quarters;
    return move;
}

Moves inverse(const Moves& moves) {
    Moves undone(moves.rbegin(), moves.rend());
    for (auto& move : undone) move = inverse(move);
    return undone;
}

int halfTurnLength(const Moves& moves) {
    int length = 0;
    for (const auto move : moves) {
        const bool inner = move.kind == Move::Kind::Slice || (move.kind == Move::Kind::Layer && move.depth > 1);
        if (move.kind != Move::Kind::Rotation) length += inner ? 2 : 1;
    }
    return length;
}

int quarterTurnLength(const Moves& moves) {
    Moves halves = moves;
    std::erase_if(halves, [](Move move) { return move.quarters != 2; });
    return halfTurnLength(moves) + halfTurnLength(halves);
}

Moves merged(const Moves& moves) {
    Moves result;
    for (const auto move : moves) {
        const auto otherAxis = std::find_if(result.rbegin(), result.rend(), [&](Move earlier) {
            return earlier.face != move.face && earlier.face != opposite(move.face);
        });
        const auto same = std::find_if(otherAxis.base(), result.end(), [&](Move earlier) {
            return earlier.face == move.face && earlier.kind == move.kind && earlier.depth == move.depth;
        });
        if (same == result.end()) {
            result.push_back(move);
            continue;
        }
        same->quarters = (same->quarters + move.quarters) % 4;
        if (same->quarters == 0) result.erase(same);
    }
    return result;
}

}  // namespace cubelens
