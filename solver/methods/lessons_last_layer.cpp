#include <algorithm>

#include "solver/methods/lessons.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens::method {
namespace {

using Options = std::vector<Lesson::Option>;
using Four = std::span<const std::uint8_t>;

// The top's corners are URF, UFL, ULB and UBR; its edges UR, UF, UL and UB.
constexpr int kFrontLeft = 1, kBackLeft = 2;
constexpr int kRight = 0, kLeft = 2, kBack = 3;

int zeros(Four values) {
    return static_cast<int>(std::ranges::count(values.first(4), 0));
}

bool isInOrder(Four pieces) {
    return std::ranges::equal(pieces.first(4), std::array{0, 1, 2, 3});
}

/// The top pieces that the routine is made for, with the cube held for it.
std::vector<std::vector<Colour>> workedOn(const Position& held, Routine routine) {
    const auto& cube = held.cube;
    std::vector<std::vector<Colour>> pieces;
    for (int slot = 0; slot < 4; ++slot) {
        if ((routine == Routine::CrossMaker && cube.flip[slot] != 0) ||
            (routine == Routine::EdgeCycle && slot != kBack))
            pieces.push_back(edgeColours(held, cube.edge[slot]));
        if ((routine == Routine::Sune || routine == Routine::CornerCycle) && slot != kFrontLeft)
            pieces.push_back(cornerColours(held, cube.corner[slot]));
    }
    return pieces;
}

/// The rule that a tutorial gives: hold the cube so that `fits`, and do the algorithm.
template <class Fits, class Words>
Options byRule(const Position& position, Routine routine, const Fits& fits, const Words& words) {
    for (int side = 0; side < 4; ++side) {
        auto held = position;
        held.make(spin(side));
        if (fits(held.cube))
            return {{spin(side) + movesOf(routine),
                     [=] { return words(colourOf(held, Face::U), toText(movesOf(routine))); }, workedOn(held, routine),
                     routine}};
    }
    return {};
}

Options topCrossOptions(const Position& position) {
    constexpr auto kAlgorithm = Routine::CrossMaker;
    const auto shows = [](int a, int b) {
        return [=](const Pieces& cube) { return cube.flip[a] == 0 && cube.flip[b] == 0; };
    };
    auto options = byRule(position, kAlgorithm, shows(kLeft, kRight), [](const auto& top, const std::string& moves) {
        return say("Two {} edges make a line on top. Hold it from left to right, and do {} to make the cross.", top,
                   moves);
    });
    if (!options.empty()) return options;
    options = byRule(position, kAlgorithm, shows(kLeft, kBack), [](const auto& top, const std::string& moves) {
        return say("Two {} edges make an L on top. Hold them at the back and the left, and do {} to get a line.", top,
                   moves);
    });
    if (!options.empty()) return options;
    return byRule(
        position, kAlgorithm, [](const Pieces&) { return true; },
        [](const auto& top, const std::string& moves) {
            return say("No edge shows {} on top. Do {} to get an L.", top, moves);
        });
}

Options faceOptions(const Position& position) {
    const int done = zeros(position.cube.twist);
    // The front left corner's top colour is on top, in front, or on the left.
    const int twist = done == 1 ? 0 : (done == 2 ? 1 : 2);
    return byRule(
        position, Routine::Sune, [=](const Pieces& cube) { return cube.twist[kFrontLeft] == twist; },
        [=](const auto& top, const std::string& moves) {
            if (done == 1)
                return say("One corner shows {} on top. Hold it at the front left, and do {} to twist the other three.",
                           top, moves);
            if (done == 2)
                return say(
                    "Two corners show {0} on top. Hold the cube so that the front left corner has {0} facing you, and "
                    "do {1} to twist three corners.",
                    top, moves);
            return say(
                "No corner shows {0} on top. Hold the cube so that the front left corner has {0} facing left, and do "
                "{1} to twist three corners.",
                top, moves);
        });
}

Options topCornerOptions(const Position& position) {
    constexpr auto kAlgorithm = Routine::CornerCycle;
    const auto follows = [](const Pieces& cube, int slot) {
        return cube.corner[(slot + 1) % 4] == (cube.corner[slot] + 1) % 4;
    };
    if (follows(position.cube, 0) && follows(position.cube, kFrontLeft)) {
        return {{topTurn(position.cube.corner[0]), [] {
                     return say("The corners are in the right order. Turn the top until they match the sides below.");
                 }}};
    }
    auto options = byRule(
        position, kAlgorithm, [&](const Pieces& cube) { return follows(cube, kBackLeft); },
        [](const auto&, const std::string& moves) {
            return say(
                "On one side, the two top corners show the same colour. Hold that side at the back, and do {} to put "
                "the corners in order.",
                moves);
        });
    if (!options.empty()) return options;
    return byRule(
        position, kAlgorithm, [](const Pieces&) { return true; },
        [](const auto&, const std::string& moves) {
            return say("On no side do the two top corners show the same colour. Do {}, and on one side they will.",
                       moves);
        });
}

Options topEdgeOptions(const Position& position) {
    constexpr auto kAlgorithm = Routine::EdgeCycle;
    auto options = byRule(
        position, kAlgorithm, [](const Pieces& cube) { return cube.edge[kBack] == kBack; },
        [](const auto&, const std::string& moves) {
            return say("One side is finished. Hold it at the back, and do {} to move the other three edges round.",
                       moves);
        });
    if (!options.empty()) return options;
    return byRule(
        position, kAlgorithm, [](const Pieces&) { return true; },
        [](const auto&, const std::string& moves) {
            return say("No side is finished. Do {}, and one will be.", moves);
        });
}

}  // namespace

std::array<Lesson, 4> lastLayerLessons() {
    return {{
        {phrase("Top cross"), phrase("Make a cross on top. Its edges need not match the sides yet."),
         [](const Position& p) { return zeros(p.cube.flip) == 4; }, topCrossOptions},
        {phrase("Top face"), phrase("Twist the top corners until the top is one colour."),
         [](const Position& p) { return zeros(p.cube.twist) == 4; }, faceOptions},
        {phrase("Top corners"), phrase("Move the top corners to their places."),
         [](const Position& p) { return isInOrder(p.cube.corner); }, topCornerOptions},
        {phrase("Top edges"), phrase("Move the top edges to their places, which finishes the cube."),
         [](const Position& p) { return isInOrder(p.cube.edge); }, topEdgeOptions},
    }};
}

}  // namespace cubelens::method
