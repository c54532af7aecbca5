#include "solver/course/position.hpp"

#include <algorithm>

#include "solver/methods/layers.hpp"
#include "solver/puzzle/big_cubes.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::course {
namespace {

struct SetUp {
    Moves moves;
    std::vector<int> sources;
};

/// The first four turn only the top.
const std::vector<SetUp>& setUps() {
    static const auto kSetUps = [] {
        std::vector<SetUp> made;
        for (int number = 0; number < 16; ++number) {
            const auto moves = method::spin(number / 4) + method::topTurn(number % 4);
            made.push_back({moves, stickerSources(moves, 3)});
        }
        return made;
    }();
    return kSetUps;
}

std::vector<Colour> pieceAt(const Cube& cube, int facelet) {
    std::vector<Colour> colours;
    for (const auto& orbit : cube.puzzle().orbits()) {
        for (const auto& slot : orbit.places) {
            if (std::ranges::count(slot, facelet) == 0) continue;
            for (const int sticker : slot) colours.push_back(cube[sticker]);
        }
    }
    return colours;
}

Text nameOf(std::vector<Colour> piece, Colour first) {
    std::ranges::stable_partition(piece, [&](Colour colour) { return colour == first; });
    const auto colour = [&](int at) { return translated(name(piece[at])); };
    return piece.size() == 2 ? say("The {}-{} edge is next.", colour(0), colour(1))
                             : say("The {}-{}-{} corner is next.", colour(0), colour(1), colour(2));
}

int cornersFinished(const Cube& cube) {
    const Cube solved(cube.size(), schemeOf(cube));
    return static_cast<int>(
        std::ranges::count_if(std::span(cube.puzzle().corners().places).last(4), [&](const Slot& slot) {
            return std::ranges::all_of(slot, [&](int facelet) { return cube[facelet] == solved[facelet]; });
        }));
}

/// A turn of the top takes more than a new grip, and most where it undoes the turn before.
int effortOf(const Position::Choice& choice, const Moves& before) {
    const auto moves = choice.setUp + choice.what->sequence.moves;
    const auto end = before.empty() ? Moves() : Moves{before.back()};
    const bool runsOn = merged(end + moves).size() < end.size() + moves.size();
    return static_cast<int>(choice.setUp.size()) + 2 * halfTurnLength(choice.setUp) + (runsOn ? 1 : 0);
}

}  // namespace

Position::Position(const Cube& cube)
    : cube_(cube), homes_(1, cube.size() == Puzzle::kSmallest ? schemeOf(cube) : asThreeByThree(cube).centres()) {}

Moves Position::rotationsAmong(Moves moves) {
    std::erase_if(moves, [](Move move) { return move.kind != Move::Kind::Rotation; });
    return moves;
}

Cube Position::small() const {
    auto small = asThreeByThree(cube_);
    for (const auto face : kFaces) small[9 * index(face) + 4] = colourOf(face);
    return small;
}

int Position::lesson() const {
    const auto& lessons = layerLessons(cube_.size());
    const auto seen = small();
    return static_cast<int>(
        std::ranges::find_if_not(lessons, [&](const Lesson& some) { return some.goal.fits(seen.stickers()); }) -
        lessons.begin());
}

std::vector<Position::Choice> Position::choices() const {
    const auto& lessons = layerLessons(cube_.size());
    const int number = lesson();
    if (number == std::ssize(lessons)) return {};
    const auto seen = small();
    std::vector<Cube> held;
    for (const auto& setUp : std::span(setUps()).first(lessons[number].isPieceByPiece ? 16 : 4))
        held.push_back(permuted(seen, setUp.sources));
    std::vector<Choice> found;
    for (const auto& what : lessons[number].cases) {
        if (!found.empty() && what.rank > found.back().what->rank) break;
        for (std::size_t way = 0; way < held.size(); ++way) {
            if (what.picture.fits(held[way].stickers())) found.push_back({&what, setUps()[way].moves});
        }
    }
    return found;
}

Step Position::stepFor(const Choice& choice) const {
    const auto& what = *choice.what;
    const bool isOfOne = findCase(what.id, cube_.size())->lesson.isPieceByPiece;
    const auto held = small() * choice.setUp;
    Step step{what.explained(colourOf(Face::D), colourOf(Face::U)), choice.setUp + what.sequence.moves};
    step.caseId = what.id;
    if (!what.sequence.moves.empty()) step.sequence = what.sequence;
    for (const auto& mark : std::span(what.picture.marks).first(isOfOne ? 1 : what.picture.marks.size())) {
        const auto piece = pieceAt(held, mark.facelet);
        if (std::ranges::count(step.pieces, piece) == 0) step.pieces.push_back(piece);
    }
    if (isOfOne) step.text = sentences({nameOf(step.pieces.front(), colourOf(Face::D)), step.text});
    return step;
}

Moves gripToBegin(const Cube& cube, std::optional<Colour> first) {
    const auto& sources = cube.puzzle().gripSources();
    const auto merit = [&](const Moves& grip) {
        const auto held = permuted(cube, sources[&grip - grips().data()]);
        const Position position(held);
        const auto bottom = position.colourOf(Face::D);
        const int lesson = position.lesson();
        return std::tuple(bottom == first, lesson, lesson == 0 && bottom == Colour::White,
                          cube.size() == Puzzle::kSmallest ? cornersFinished(held) : 0);
    };
    const Moves* best = grips().data();
    auto most = merit(*best);
    for (const auto& grip : grips()) {
        if (const auto found = merit(grip); found > most) best = &grip, most = found;
    }
    return *best;
}

std::vector<Stage> teachLayers(Position position) {
    // No lesson needs nearly so many steps. A cube that did would be left unsolved, which its replay finds.
    constexpr std::size_t kMostSteps = 50;
    std::vector<Stage> stages;
    Moves before;
    for (const auto& lesson : layerLessons(position.cube().size())) {
        Stage stage{.name = translated(lesson.name),
                    .note = inColours(lesson.aim, position.colourOf(Face::D), position.colourOf(Face::U))};
        while (position.lesson() == std::ssize(stages) && stage.steps.size() < kMostSteps) {
            const auto choices = position.choices();
            if (choices.empty()) break;
            // A piece is lifted out only so that it can be put in.
            const auto isIdle = [&](const Position::Choice& choice) {
                if (choice.what->rank == 0 || !lesson.isPieceByPiece) return false;
                auto after = position;
                after.make(choice.setUp + choice.what->sequence.moves);
                const auto next = after.choices();
                return !next.empty() && next.front().what == choice.what;
            };
            const auto step = position.stepFor(std::ranges::min(
                choices, {}, [&](const auto& choice) { return std::pair(isIdle(choice), effortOf(choice, before)); }));
            position.make(before = step.moves);
            stage.moves = stage.moves + step.moves;
            stage.steps.push_back(step);
        }
        stages.push_back(std::move(stage));
    }
    return stages;
}

}  // namespace cubelens::course
