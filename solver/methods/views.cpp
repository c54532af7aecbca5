#include "solver/methods/views.hpp"

#include <algorithm>

#include "solver/puzzle/face_turns.hpp"

namespace cubelens::method {
namespace {

struct Axis {
    Pieces rotation;
    std::array<Move, kFaceTurnCount> originals;
};

const std::array<Axis, 3>& axes() {
    static const auto kAxes = [] {
        std::array<Axis, 3> all{{{}, {nextAxis()}, {nextAxis() * nextAxis()}}};
        for (auto& [rotation, originals] : all) {
            for (int turn = 0; turn < kFaceTurnCount; ++turn)
                originals[turn] = faceTurn(faceTurnNumber(rotation * faceTurnPieces()[turn] * inverse(rotation)));
        }
        return all;
    }();
    return kAxes;
}

}  // namespace

Moves View::toOriginal(Moves moves) const {
    for (auto& move : moves) move = axes()[axis].originals[numberOf(move)];
    return inverted ? inverse(moves) : moves;
}

TurnSet View::turnsFor(TurnSet original) const {
    if (original == kEveryTurn) return original;
    TurnSet turns = 0;
    for (int turn = 0; turn < kFaceTurnCount; ++turn) {
        const auto move = axes()[axis].originals[turn];
        turns |= (original >> numberOf(inverted ? inverse(move) : move) & 1) << turn;
    }
    return turns;
}

std::vector<View> viewsOf(const Pieces& cube, bool bySymmetry) {
    std::vector<View> views;
    for (const bool inverted : {false, true}) {
        for (int axis = 0; axis < 3; ++axis) {
            View view{afterRotation(inverted ? inverse(cube) : cube, axes()[axis].rotation), axis, inverted};
            bool repeated = false;
            for (int symmetry = 0; bySymmetry && symmetry < Symmetries::kCount; ++symmetry) {
                const auto seen = Symmetries::get().apply(view.cube, symmetry);
                repeated = repeated || std::ranges::count(views, seen, &View::cube) > 0;
                if (seen == view.cube) view.symmetries |= 1 << symmetry;
            }
            if (!repeated) views.push_back(view);
        }
    }
    return views;
}

}  // namespace cubelens::method
