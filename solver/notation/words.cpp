#include "solver/notation/words.hpp"

#include <fmt/core.h>

namespace cubelens {

std::string inWords(Move move) {
    // Where the nearest or topmost stickers go when each face turns clockwise.
    constexpr std::array<std::string_view, kFaceCount> kDirections{"to the left",  "away from you", "clockwise",
                                                                   "to the right", "towards you",   "anticlockwise"};
    constexpr std::array<std::string_view, 3> kSlices{"level", "upright", "standing"};
    const int axis = index(move.face) % 3;
    std::string what = "whole cube";
    if (move.kind == Move::Kind::Slice) what = fmt::format("{} middle layer", kSlices[axis]);
    if (move.kind == Move::Kind::Wide) what = fmt::format("{} {} layers", move.depth, name(move.face));
    if (move.kind == Move::Kind::Layer) {
        what = move.depth == 1 ? fmt::format("{} {}", name(move.face), axis == 0 ? "layer" : "side")
                               : fmt::format("layer number {} from the {}", move.depth, name(move.face));
    }
    if (move.quarters == 2 && move.kind != Move::Kind::Rotation) return fmt::format("Turn the {} twice", what);
    const auto direction = kDirections[index(move.quarters == 3 ? opposite(move.face) : move.face)];
    const bool seenFromBehind = move.face == Face::B && move.kind == Move::Kind::Layer;
    return fmt::format("Turn the {} {}{}{}", what, direction, move.quarters == 2 ? " twice" : "",
                       seenFromBehind ? ", seen from the front" : "");
}

std::string howToHold(const Cube& cube) {
    if (cube.size() % 2 == 1) {
        const auto centres = cube.centres();
        return fmt::format("Hold the cube with the {} centre on top and the {} centre facing you.",
                           name(centres[index(Face::U)]), name(centres[index(Face::F)]));
    }
    const int lastOnTop = cube.stickersPerFace() - 1;
    const int topRightOfFront = index(Face::F) * cube.stickersPerFace() + cube.size() - 1;
    const int firstOnRight = index(Face::R) * cube.stickersPerFace();
    return fmt::format("Hold the cube so that its top-front-right corner has {} on top, {} in front and {} on the right.",
                       name(cube[lastOnTop]), name(cube[topRightOfFront]), name(cube[firstOnRight]));
}

}  // namespace cubelens
