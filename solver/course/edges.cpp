#include <algorithm>

#include "solver/course/reduction.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::course {
namespace {

using Pair = std::pair<Colour, Colour>;

/// The facelets of the front left edge's piece in this row: at the front, and on the left.
std::pair<int, int> frontLeft(int row, int size) {
    return {(index(Face::F) * size + row) * size, (index(Face::L) * size + row + 1) * size - 1};
}

Pair pieceIn(const Cube& cube, int row) {
    const auto [front, left] = frontLeft(row, cube.size());
    return {cube[front], cube[left]};
}

/// The piece that the others are matched to: the middle one, or that below the middle.
Pair leaderOf(const Cube& cube) {
    return pieceIn(cube, cube.size() / 2);
}

/// The steps that lead a piece from somewhere to the gap in one row of the front left edge.
struct Journey {
    struct Leg {
        const Case* what;
        Moves setUp, sequence;
    };

    std::vector<Leg> legs;
    int length;
    std::pair<int, int> from;  ///< The facelets of the piece that arrives.
};

std::vector<Journey> journeysTo(int row, int size) {
    const auto leg = [=](std::string_view id, Face face = Face::U, int quarters = 0) {
        const auto& what = findCase(id, size)->what;
        return Journey::Leg{&what, quarters == 0 ? Moves() : Moves{blockTurn(face, quarters, 1)}, what.sequence.moves};
    };
    std::vector<std::vector<Journey::Leg>> toRight{{}};
    for (int quarters = 0; quarters < 4; ++quarters) {
        for (const auto& last : {leg("edge-top", Face::U, quarters), leg("edge-bottom", Face::D, quarters)})
            toRight.insert(toRight.end(), {{last}, {leg("edge-back"), last}});
    }
    auto join = leg("edge-join");
    const auto slice = rangeTurn(Face::U, 3, row == 1 ? 1 : row + 1, row + 1);
    join.sequence = slice + leg("edge-turn").sequence + inverse(slice);
    std::vector<Journey> journeys;
    for (const bool flips : {false, true}) {
        for (auto legs : toRight) {
            if (flips) legs.push_back(leg("edge-turn"));
            legs.push_back(join);
            Moves moves;
            for (const auto& some : legs) moves = moves + some.setUp + some.sequence;
            const auto sources = stickerSources(moves, size);
            const auto [front, left] = frontLeft(row, size);
            journeys.push_back({legs, static_cast<int>(moves.size()), {sources[front], sources[left]}});
        }
    }
    return journeys;
}

Text holdEdge(const Cube& held) {
    const auto [front, left] = leaderOf(held);
    return say("Hold the {}-{} edge at the front left, with its gap in the upper half.", translated(name(front)),
               translated(name(left)));
}

}  // namespace

Stage teachEdges(Cube& cube) {
    const int size = cube.size();
    Stage stage{.name = say("Edges"), .note = inColours(findCase("edge-join", size)->lesson.aim)};
    std::vector<std::vector<Journey>> byRow(size / 2);
    for (int row = 1; row < size / 2; ++row) byRow[row] = journeysTo(row, size);
    while (true) {
        // The edge that has come furthest is finished first.
        std::tuple best(0, 0, static_cast<const Journey*>(nullptr), 0);
        for (int grip = 0; grip < std::ssize(grips()); ++grip) {
            const auto held = permuted(cube, cube.puzzle().gripSources()[grip]);
            const auto leader = leaderOf(held);
            int joined = 0;
            for (int row = 1; row < size - 1; ++row) joined += pieceIn(held, row) == leader ? 1 : 0;
            const int outermost = size % 2 == 0 && pieceIn(held, size / 2 - 1) != leader ? size / 2 - 1 : 1;
            for (int row = outermost; row < size / 2; ++row) {
                for (const auto& journey : byRow[row]) {
                    const std::pair merit(joined, -journey.length - static_cast<int>(grips()[grip].size()));
                    if (Pair(held[journey.from.first], held[journey.from.second]) == leader &&
                        merit > std::pair(std::get<0>(best), std::get<1>(best)))
                        best = {merit.first, merit.second, &journey, grip};
                }
            }
        }
        const auto* const journey = std::get<2>(best);
        if (journey == nullptr) return stage;
        auto rotation = grips()[std::get<3>(best)];
        auto lead = holdEdge(cube * rotation);
        const auto [front, left] = leaderOf(cube * rotation);
        for (const auto& leg : journey->legs)
            addStep(stage, *leg.what, std::exchange(lead, {}), std::exchange(rotation, {}) + leg.setUp, leg.sequence,
                    {front, left}, cube);
    }
}

Stage teachParity(Cube& cube) {
    const int size = cube.size();
    Stage stage{.name = say("Parity")};
    const auto entry = findCase("edge-flipped", size);
    if (!entry) return stage;
    stage.note = inColours(entry->lesson.aim);
    const int front = index(Face::F) * size * size;
    for (std::size_t grip = 0; grip < grips().size();) {
        const auto held = cube * grips()[grip];
        int depth = size / 2;
        while (depth > 1 && held[front + depth - 1] == held[front + size / 2]) --depth;
        if (depth > 1)
            addStep(stage, entry->what, {}, grips()[grip], edgeFlip(depth),
                    {held[front + size / 2], held[size * (size - 1) + size / 2]}, cube);
        grip = depth > 1 ? 0 : grip + 1;
    }
    return stage;
}

void addStep(Stage& stage, const Case& what, const Text& lead, const Moves& setUp, const Moves& sequence,
             const std::vector<Colour>& piece, Cube& cube) {
    const auto moves = setUp + sequence;
    cube *= moves;
    stage.moves = stage.moves + moves;
    stage.steps.push_back({sentences({lead, what.explained()}),
                           moves,
                           {piece},
                           Sequence{what.sequence.name, sequence},
                           std::string(what.id)});
}

}  // namespace cubelens::course
