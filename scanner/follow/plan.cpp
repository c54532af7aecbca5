#include "scanner/follow/plan.hpp"

#include <algorithm>

#include "solver/puzzle/face_turns.hpp"

namespace cubelens::following {

namespace {

/// A move of a big cube as some of `Turning::turns`.
Moves inBlockTurns(Move move, int size) {
    const auto [first, last] = layers(move, size);
    auto turns = rangeTurn(move.face, move.quarters, first + 1, last + 1);
    std::erase_if(turns, [&](Move turn) { return turn.depth == size; });
    for (auto& turn : turns) {
        if (2 * turn.depth > size) turn = blockTurn(opposite(turn.face), turn.quarters, size - turn.depth);
    }
    return turns;
}

/// On a cube of even size, turning one half is turning the other.
bool haveSameCut(Move a, Move b, int size) {
    return a.depth == b.depth && (a.face == b.face || (2 * a.depth == size && a.face == opposite(b.face)));
}

}  // namespace

Turning::Turning(int size) : puzzle_(&Puzzle::of(size)) {
    for (int number = 0; number < kFaceTurnCount * (size / 2); ++number) {
        const auto turn = faceTurn(number % kFaceTurnCount);
        turns_.push_back(blockTurn(turn.face, turn.quarters, 1 + number / kFaceTurnCount));
        sources_.push_back(stickerSources(turns_.back(), size));
    }
}

Cube Turning::turned(const Cube& cube, Move turn) const {
    return permuted(cube, sources_[numberOf(turn) + kFaceTurnCount * (turn.depth - 1)]);
}

CubeKey Turning::keyOf(const Cube& cube) const {
    constexpr CubeKey kMultiplier = 0x9E3779B97F4A7C15;
    CubeKey least = UINT64_MAX;
    const auto top = puzzle_->fixedCell();
    for (const auto& sources : puzzle_->gripSources()) {
        // Fixed centres leave only four grips to try.
        if (top && cube[sources[*top]] != Colour::White) continue;
        CubeKey key = 0;
        for (const int source : sources) key = (key + index(cube[source]) + 1) * kMultiplier;
        least = std::min(least, key);
    }
    return least;
}

Plan::Plan(const Cube& start, Moves moves, const Turning& turning)
    : moves_(std::move(moves)), cubes_{start}, grips_{&grips().front()} {
    Moves asFirstHeld;
    Cube held(1);
    for (auto move : moves_) {
        const bool rotates = move.kind == Move::Kind::Rotation;
        if (rotates) held *= move;
        move.face = kFaces[index(held[index(move.face)])];
        asFirstHeld.push_back(move);
        cubes_.push_back(rotates ? cubes_.back() : cubes_.back() * Moves{move});
        grips_.push_back(&*std::ranges::find(grips(), held, [](const Moves& grip) { return Cube(1) * grip; }));
    }
    for (const auto& cube : cubes_) keys_.push_back(turning.keyOf(cube));

    for (int position = 0; position <= length(); ++position) {
        auto& wanted = wanted_.emplace_back();
        const auto next = afterNextTurn(position);
        if (!next) continue;
        FaceTurnWriter writer;
        const auto turnsOf = [&](Move move) {
            return start.size() >= Puzzle::kSmallestBig ? inBlockTurns(move, start.size()) : writer.rewrite({move});
        };
        wanted = turnsOf(asFirstHeld[*next - 1]);
        const auto then =
            *next < length() && moves_[*next].kind != Move::Kind::Rotation ? turnsOf(asFirstHeld[*next]) : Moves();
        const auto commute = [](Move a, Move b) {
            return a.face == opposite(b.face) || (a.face == b.face && a.depth != b.depth);
        };
        if (wanted.size() == 1 && then.size() == 1 && commute(wanted[0], then[0])) wanted.push_back(then[0]);
    }
}

std::optional<int> Plan::afterNextTurn(int position) const {
    for (int next = position + 1; next <= length(); ++next) {
        if (keys_[next] != keys_[position]) return next;
    }
    return std::nullopt;
}

bool Plan::isUnderWay(int position, const Moves& turns) const {
    return std::ranges::all_of(turns, [&](Move made) {
        return std::ranges::any_of(wanted_[position], [&](Move wanted) {
            return haveSameCut(made, wanted, cubes_[0].size()) &&
                   (made.quarters == wanted.quarters || wanted.quarters == 2);
        });
    });
}

}  // namespace cubelens::following
