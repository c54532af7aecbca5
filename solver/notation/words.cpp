#include "solver/notation/words.hpp"

#include "data/language.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

Text whatTurns(Move move) {
    constexpr std::array kSides{phrase("the top layer"),    phrase("the right side"), phrase("the front side"),
                                phrase("the bottom layer"), phrase("the left side"),  phrase("the back side")};
    constexpr std::array kSlices{phrase("the level middle layer"), phrase("the layer between left and right"),
                                 phrase("the layer between front and back")};
    const auto face = translated(name(move.face));
    switch (move.kind) {
        case Move::Kind::Layer:
            return move.depth == 1 ? translated(kSides[index(move.face)])
                                   : say("layer {} from the {}", move.depth, face);
        case Move::Kind::Wide:
            return say("the {} {} layers together", move.depth, face);
        case Move::Kind::Slice:
            return translated(kSlices[index(move.face) % 3]);
        case Move::Kind::Rotation:
            break;
    }
    return say("the whole cube");
}

}  // namespace

Text inWords(Move move, std::optional<Colour> centre) {
    // Where the nearest or topmost stickers go when each face turns clockwise.
    constexpr std::array kDirections{phrase("to the left"),  phrase("away from you"), phrase("clockwise"),
                                     phrase("to the right"), phrase("towards you"),   phrase("anticlockwise")};
    const auto what =
        centre ? say("{}, with the {} centre,", whatTurns(move), translated(name(*centre))) : whatTurns(move);
    if (move.quarters == 2 && move.kind != Move::Kind::Rotation) return say("Turn {} twice", what);
    const auto direction = translated(kDirections[index(move.quarters == 3 ? opposite(move.face) : move.face)]);
    if (move.quarters == 2) return say("Turn {} {}, twice", what, direction);
    if (move.face == Face::B) return say("Turn {} {}, as seen from the front", what, direction);
    return say("Turn {} {}", what, direction);
}

Text inWords(Move move, const Cube& cube) {
    const bool takesSide = move.kind == Move::Kind::Wide || (move.kind == Move::Kind::Layer && move.depth == 1);
    return takesSide && cube.puzzle().fixedCell() ? inWords(move, cube.centres()[index(move.face)]) : inWords(move);
}

Text notationOf(Move move, int size) {
    const auto text = toText(move);
    if (move.kind == Move::Kind::Rotation)
        return say("{} turns the whole cube, the way that {} turns one side.", text,
                   toText(Move{move.face, move.quarters}));
    const auto letters = toText(Move{move.face, 1, move.kind, move.depth}, size);
    if (move.quarters == 2) return say("{} is {}, and the 2 means a half turn.", letters, whatTurns(move));
    if (move.quarters == 3)
        return say("{} is {}, and the ' means anticlockwise, as you look straight at it.", letters, whatTurns(move));
    return say("{} is {}, turned clockwise as you look straight at it.", letters, whatTurns(move));
}

Text howToHold(const Cube& cube) {
    const auto colourAt = [&](Face face, int cell) {
        return translated(name(cube[index(face) * cube.stickersPerFace() + cell]));
    };
    if (cube.puzzle().fixedCell()) {
        const int centre = cube.stickersPerFace() / 2;
        return say("Hold the cube with the {} centre on top and the {} centre facing you.", colourAt(Face::U, centre),
                   colourAt(Face::F, centre));
    }
    return say("Hold the cube so that its top-front-right corner has {} on top, {} in front and {} on the right.",
               colourAt(Face::U, cube.stickersPerFace() - 1), colourAt(Face::F, cube.size() - 1), colourAt(Face::R, 0));
}

}  // namespace cubelens
