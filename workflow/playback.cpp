#include "workflow/playback.hpp"

#include <algorithm>

#include "solver/methods/solve.hpp"

namespace cubelens {

Solution heldForFirstTurn(Solution solution) {
    for (auto& stage : solution.stages) {
        while (!stage.moves.empty()) {
            if (stage.moves.front().kind != Move::Kind::Rotation) return solution;
            solution.cube *= stage.moves.front();
            stage.moves.erase(stage.moves.begin());
            const auto step = std::ranges::find_if(stage.steps, [](const Step& one) { return !one.moves.empty(); });
            if (step != stage.steps.end()) step->moves.erase(step->moves.begin());
        }
    }
    return solution;
}

Text sayReached(const Solution& solution) {
    return solution.endsSolved() ? say("Solved!") : say("That part is done!");
}

Playback::Playback(Solution found) : solution(std::make_shared<Solution>(std::move(found))) {
    for (int number = 0; number < std::ssize(solution->stages); ++number) {
        const auto& stage = solution->stages[number];
        for (const auto& step : stage.steps) {
            for (const auto move : step.moves) turns.push_back({move, number, step.text, &step});
        }
        if (!stage.steps.empty()) continue;
        for (const auto move : stage.moves) turns.push_back({move, number, stage.note});
    }
    const auto end = solution->cube * solution->moves() * inverse(rotations(length()));
    for (int face = 0; face < kFaceCount; ++face) firstScheme[face] = end[face * end.stickersPerFace()];
}

std::optional<Move> Playback::next() const {
    return done < length() ? std::optional(turns[done].move) : std::nullopt;
}

Cube Playback::cube() const {
    auto cube = solution->cube;
    for (const auto& turn : std::span(turns).first(done)) cube *= turn.move;
    return mistake ? cube * inverse(mistake->undo) : cube;
}

bool Playback::fixesGrip() const {
    return startsWithColour(solution->method) || !rotations(length()).empty();
}

Moves Playback::rotations(std::optional<int> end) const {
    Moves found;
    for (const auto& turn : std::span(turns).first(end.value_or(done))) {
        if (turn.move.kind == Move::Kind::Rotation) found.push_back(turn.move);
    }
    return found;
}

int Playback::afterRotations(int from) const {
    while (from < length() && turns[from].move.kind == Move::Kind::Rotation) ++from;
    return from;
}

Text Playback::stageName() const {
    return next() && solution->stages.size() > 1 ? solution->stages[turns[done].stage].name : Text();
}

int Playback::stage() const {
    return next() ? turns[done].stage : static_cast<int>(solution->stages.size()) - 1;
}

int Playback::endOfStep() const {
    int end = done;
    while (end < length() && turns[end].step == step()) ++end;
    return end;
}

bool Playback::isNaming() const {
    const auto length = step() != nullptr && step()->sequence ? std::ssize(step()->sequence->moves) : 0;
    return aid == Aid::Name && !mistake && length > 1 && endOfStep() - done <= length;
}

Scheme Playback::schemeAt(int place) const {
    return (Cube(1, firstScheme) * rotations(place)).centres();
}

int Playback::turnsUntilEndOf(int stage) const {
    return static_cast<int>(std::ranges::count_if(std::span(turns).subspan(done), [&](const Turn& turn) {
        return turn.stage <= stage && turn.move.kind != Move::Kind::Rotation;
    }));
}

bool Playback::isBetweenStages() const {
    return done == 0 || done == length() || turns[done - 1].stage != turns[done].stage;
}

}  // namespace cubelens
