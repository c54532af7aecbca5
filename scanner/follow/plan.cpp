#include "scanner/follow/plan.hpp"

#include <algorithm>

#include "solver/puzzle/face_turns.hpp"

namespace cubelens::following {

Turning::Turning(int size) : puzzle_(&Puzzle::of(size)) {
    for (int turn = 0; turn < kFaceTurnCount; ++turn) turns_.push_back(stickerSources(faceTurn(turn), size));
}

Cube Turning::turned(const Cube& cube, int faceTurn) const {
    auto result = cube;
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) result[facelet] = cube[turns_[faceTurn][facelet]];
    return result;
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
        wanted = writer.rewrite({asFirstHeld[*next - 1]});
        const auto then = *next < length() ? writer.rewrite({asFirstHeld[*next]}) : Moves();
        if (wanted.size() == 1 && then.size() == 1 && then[0].face == opposite(wanted[0].face))
            wanted.push_back(then[0]);
    }
}

Moves Plan::asHeldAt(int position, Moves turns) const {
    const auto back = Cube(1) * inverse(gripAt(position));
    for (auto& turn : turns) turn.face = kFaces[index(back[index(turn.face)])];
    return turns;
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
            // On a 2x2x2, turning one side is turning the other.
            const bool sameLayer = made.face == wanted.face ||
                                   (cubes_[0].size() == Puzzle::kSmallest && made.face == opposite(wanted.face));
            return sameLayer && (made.quarters == wanted.quarters || wanted.quarters == 2);
        });
    });
}

}  // namespace cubelens::following
