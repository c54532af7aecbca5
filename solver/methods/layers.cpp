#include "solver/methods/layers.hpp"

#include <algorithm>
#include <utility>

#include "solver/puzzle/face_turns.hpp"

namespace cubelens::method {
namespace {

bool isRotation(Move move) {
    return move.kind == Move::Kind::Rotation;
}

int progressOf(const Position& position) {
    if (!position.hasCross()) return 0;
    int pieces = 1;
    for (int k = 0; k < 4; ++k)
        pieces += (position.hasCorner(kFirstBottomCorner + k) ? 1 : 0) + (position.hasPair(k) ? 2 : 0);
    return pieces;
}

/// The same grip, by one rotation where there is one.
Moves shortestRotation(const Moves& rotations) {
    const auto end = Cube(1) * rotations;
    for (int turn = 0; turn < 9; ++turn) {
        auto single = faceTurn(turn);
        single.kind = Move::Kind::Rotation;
        if (Cube(1) * Moves{single} == end) return {single};
    }
    return *std::ranges::find_if(grips(), [&](const Moves& grip) { return Cube(1) * grip == end; });
}

}  // namespace

void Position::make(const Moves& moves) {
    for (const auto move : moves) {
        if (isRotation(move)) {
            cube = afterRotation(cube, rotationOf({move}));
            scheme = (Cube(1, scheme) *= move).centres();
        } else {
            cube = cube * faceTurnPieces()[numberOf(move)];
        }
    }
}

bool Position::hasCross() const {
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int k) { return hasEdge(kFirstCrossEdge + k); });
}

Moves topTurn(int quarters) {
    return quarters % 4 == 0 ? Moves() : Moves{{Face::U, static_cast<std::uint8_t>(quarters % 4)}};
}

Moves spin(int quarters) {
    auto moves = topTurn(quarters);
    for (auto& move : moves) move.kind = Move::Kind::Rotation;
    return moves;
}

std::vector<Start> startsOf(const Problem& problem, const SolveOptions& options, bool furthest) {
    std::vector<Start> starts;
    int most = 0;
    for (std::size_t grip = 0; grip < grips().size(); grip += 4) {
        auto& start = starts.emplace_back(Start{grips()[grip], {problem.cube, problem.scheme}});
        start.position.make(start.grip);
        if (furthest) most = std::max(most, progressOf(start.position));
    }
    std::erase_if(starts, [&](const Start& start) {
        return options.cross ? start.position.scheme[index(Face::D)] != options.cross
                             : progressOf(start.position) < most;
    });
    return starts;
}

std::vector<Start> fromEverySide(const std::vector<Start>& starts) {
    std::vector<Start> all;
    for (const auto& [grip, position, lead] : starts) {
        for (int side = 0; side < 4; ++side)
            all.emplace_back(Start{grip + spin(side), position}).position.make(spin(side));
    }
    return all;
}

void tidyRotations(std::vector<Stage>& stages) {
    Moves pending;
    const auto tidy = [&](Moves& moves) {
        for (const auto move : std::exchange(moves, {})) {
            if (isRotation(move)) {
                pending.push_back(move);
            } else {
                if (!pending.empty()) moves = moves + shortestRotation(std::exchange(pending, {}));
                moves.push_back(move);
            }
        }
    };
    for (auto& stage : stages) {
        if (stage.steps.empty()) {
            tidy(stage.moves);
            continue;
        }
        stage.moves.clear();
        for (auto& step : stage.steps) {
            tidy(step.moves);
            stage.moves = stage.moves + step.moves;
        }
    }
}

}  // namespace cubelens::method
