#include "workflow/teaching.hpp"

#include <algorithm>

#include "solver/course/course.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

void addPlaceOf(const std::vector<Colour>& piece, const Cube& cube, std::vector<int>& facelets) {
    for (const auto& orbit : cube.puzzle().orbits()) {
        for (const auto& slot : orbit.places) {
            const auto isOfPiece = [&](int facelet) { return std::ranges::count(piece, cube[facelet]) > 0; };
            if (slot.size() == piece.size() && std::ranges::all_of(slot, isOfPiece))
                facelets.insert(facelets.end(), slot.begin(), slot.end());
        }
    }
}

}  // namespace

Teaching teachingOf(const Playback& place, const Cube& cube, const Moves& way) {
    const auto* const step = place.step();
    if (step == nullptr) return {};
    Teaching teaching{.notation = notationOf(*place.next(), cube.size())};
    auto& [piece, home] = teaching.spotlight;
    for (const auto& colours : step->pieces) addPlaceOf(colours, cube, piece);
    if (step->sequence) teaching.sequence = step->sequence->name + ": " + toText(step->sequence->moves, cube.size());
    // A big cube has several pieces of the same colours.
    if (step->pieces.size() != 1 || piece.size() != step->pieces.front().size()) return teaching;
    const int end = place.endOfStep();
    auto after = cube * inverse(way);
    for (int at = place.done; at < end; ++at) after *= place.turns[at].move;
    addPlaceOf(step->pieces.front(), after * inverse(place.rotations(end)) * place.rotations() * way, home);
    return teaching;
}

std::optional<Drawing> pictureFor(const Playback& place, bool isGoal) {
    const auto* const step = place.step();
    const auto entry = step != nullptr ? course::findCase(step->caseId, place.solution->cube.size()) : std::nullopt;
    if (!entry) return std::nullopt;
    auto scheme = place.schemeAt(place.endOfStep());
    // While a big cube's edges are joined, they have nothing to do with the centres.
    if (entry->what.picture.size > 3 && !step->pieces.empty() && step->pieces.front().size() == 2) {
        scheme[index(Face::F)] = step->pieces.front()[0];
        scheme[index(Face::L)] = scheme[index(Face::U)] = step->pieces.front()[1];
    }
    return drawingOf(isGoal ? entry->lesson.goal : entry->what.picture, isGoal, scheme);
}

}  // namespace cubelens
