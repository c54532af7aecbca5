#include <algorithm>
#include <utility>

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
        return Journey::Leg{&what, turnOf(face, quarters), what.sequence.moves};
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

struct Errand {
    const Journey* journey = nullptr;
    int grip = 0;
    std::pair<int, int> merit;  ///< The edge that has come furthest is finished first, by the fewest moves.
};

/// For the front left edge of the cube in this grip. Its innermost pair is joined before any other.
void considerGaps(const Cube& cube, int grip, const std::vector<std::vector<Journey>>& byRow, Errand& best) {
    const int size = cube.size();
    const auto held = permuted(cube, cube.puzzle().gripSources()[grip]);
    const auto leader = leaderOf(held);
    int joined = 0;
    for (int row = 1; row < size - 1; ++row) joined += pieceIn(held, row) == leader ? 1 : 0;
    const int outermost = size % 2 == 0 && pieceIn(held, size / 2 - 1) != leader ? size / 2 - 1 : 1;
    for (const auto& journeys : std::span(byRow).subspan(outermost)) {
        for (const auto& journey : journeys) {
            const std::pair merit(joined, -journey.length - static_cast<int>(grips()[grip].size()));
            if (Pair(held[journey.from.first], held[journey.from.second]) == leader && merit > best.merit)
                best = {&journey, grip, merit};
        }
    }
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
        Errand best;
        for (int grip = 0; grip < std::ssize(grips()); ++grip) considerGaps(cube, grip, byRow, best);
        if (best.journey == nullptr) return stage;
        auto rotation = grips()[best.grip];
        auto lead = holdEdge(cube * rotation);
        const auto [front, left] = leaderOf(cube * rotation);
        for (const auto& leg : best.journey->legs)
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
