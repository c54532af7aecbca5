#include "workflow/teaching.hpp"

#include <algorithm>

#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "solver/puzzle/validity.hpp"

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

Teaching teachingOf(const Step* step, const Cube& cube, Move move) {
    if (step == nullptr) return {};
    Teaching teaching{.notation = notationOf(move, cube.size())};
    for (const auto& piece : step->pieces) addPlaceOf(piece, cube, teaching.spotlight.piece);
    // Without fixed centres, a piece has no home until the corners have one.
    if (step->pieces.size() == 1 && cube.puzzle().fixedCell())
        addPlaceOf(step->pieces.front(), Cube(cube.size(), schemeOf(cube)), teaching.spotlight.home);
    if (step->sequence) teaching.sequence = step->sequence->name + ": " + toText(step->sequence->moves, cube.size());
    return teaching;
}

}  // namespace cubelens
