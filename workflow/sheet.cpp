#include "workflow/sheet.hpp"

#include "solver/course/course.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

Sheet::Section notationFor(int size, bool withRotations) {
    const bool isBig = size >= Puzzle::kSmallestBig;
    const auto note = sentences({say("R is the right side, L the left, U the top, D the bottom, F the front and B the "
                                     "back. Turn it a quarter, clockwise as you look straight at it. A ' turns the "
                                     "other way, and a 2 is a half turn. The names are only nicknames."),
                                 isBig ? say("A w turns two layers together, and 3Rw three.") : Text()});
    Sheet::Section section{say("The letters"), note, {}, {}, true};
    const auto shown =
        fmt::format("R R' L L' U U' U2 F F' B{}{}", isBig ? " Rw Lw Uw'" : "", withRotations ? " D x y z" : "");
    const auto moves = parseMoves(shown, Puzzle::kSmallestBig).value();
    for (const auto move : moves) {
        auto picture = drawingOf(Cube(std::min(size, Puzzle::kSmallestBig)), move);
        for (auto& tile : picture.tiles) tile.colour.reset();
        section.entries.push_back({picture, toText(move, size)});
    }
    return section;
}

Text wordsOf(const course::Lesson& lesson, const course::Case& what) {
    const auto words = course::inColours(what.words);
    return what.rank > 0 && lesson.isPieceByPiece ? say("Otherwise: {}", words) : words;
}

Sheet::Section sectionOf(const course::Lesson& lesson, int size, std::size_t number) {
    Sheet::Section section{std::to_string(number) + ". " + translated(lesson.name), course::inColours(lesson.aim),
                           drawingOf(lesson.goal, true)};
    for (const auto& what : lesson.cases) {
        section.entries.push_back(
            {drawingOf(what.picture, false), what.sequence.moves.empty() ? say("The last turn") : what.sequence.name,
             fmt::format("{}{:c}. ", number, 'a' + section.entries.size()) + wordsOf(lesson, what),
             toText(what.sequence.moves, size), std::string(what.id)});
    }
    return section;
}

}  // namespace

Text headingOf(const Stage& stage) {
    return stage.name + (stage.caseName.empty() ? "" : ": " + stage.caseName);
}

Sheet courseSheet(int size) {
    Sheet sheet{.title = say("How to solve a {0}×{0}×{0} cube", size), .pages = 2};
    sheet.preface = {
        size == Puzzle::kSmallest
            ? say("Every piece is a corner, with three colours. The first layer is the white one, at the bottom.")
        : size == 3 ? say("A centre never moves, so it gives the colour of its side. An edge has two colours, and a "
                          "corner has three. Begin with the yellow centre on top.")
                    : say("First match the centres and join the edges. In the centres’ pictures, yellow is the colour "
                          "that you are building. From the cross on, keep the yellow centre on top. The inner layers "
                          "then count as one, so the pictures show a 3×3×3."),
        say("In each stage, take the first picture that fits your cube. “Hold” means turn the whole cube, with the "
            "same side on top. “Turn the top” means only the top layer. Do the moves to their end without changing "
            "your grip, and look again. Repeat until you reach the picture beside the stage’s name."),
        say("Grey can be any colour, and ✕ is a place that is not right yet. A flat picture looks down on the top, "
            "with the front at its foot. A thin strip is a sticker that is out of sight. Green, orange, blue and red "
            "stand for whichever sides you are holding.")};
    sheet.sections.push_back(notationFor(size, false));
    for (const auto* const lessons : {&course::reductionLessons(size), &course::layerLessons(size)}) {
        for (const auto& lesson : *lessons) sheet.sections.push_back(sectionOf(lesson, size, sheet.sections.size()));
    }
    return sheet;
}

Sheet sheetOf(const Solution& solution) {
    Sheet sheet{say("How to solve your cube"), {howToHold(solution.cube)}};
    auto cube = solution.cube;
    const int size = cube.size();
    if (solution.method == "beginner") sheet.sections.push_back(notationFor(size, true));
    int number = 0;
    for (const auto& stage : solution.stages) {
        if (stage.moves.empty()) continue;
        Sheet::Section section{
            solution.stages.size() > 1 ? headingOf(stage) : Text(), stage.note, {}, {}, stage.steps.empty()};
        for (const auto& step : stage.steps) {
            section.entries.push_back({drawingOf(cube), step.sequence ? step.sequence->name : say("The last turn"),
                                       fmt::format("{}. ", ++number) + step.text, toText(step, size)});
            cube *= step.moves;
        }
        for (const auto move : stage.steps.empty() ? stage.moves : Moves()) {
            section.entries.push_back(
                {drawingOf(cube, move), fmt::format("{}. {}", ++number, toText(move, size)), inWords(move)});
            cube *= move;
        }
        sheet.sections.push_back(std::move(section));
    }
    if (number > 0) sheet.sections.back().entries.push_back({drawingOf(cube), sayReached(solution)});
    return sheet;
}

std::optional<Demonstration> demonstrate(std::string_view caseId, int size, const std::optional<Skills>& skills) {
    const auto entry = course::findCase(caseId, size);
    if (!entry) return std::nullopt;
    const auto& [lesson, what] = *entry;
    const int drawnAt = what.picture.drawnAt;
    Demonstration shown{drawnAt, wordsOf(lesson, what), skills ? skills->inWords(caseId) : Text()};
    auto colours = coloursOf(what.picture);
    for (const auto move : what.sequence.moves) {
        shown.frames.push_back({colours, move, toText(move, size) + " · " + inWords(move)});
        std::ranges::transform(stickerSources(move, drawnAt), colours.begin(),
                               [&](int source) { return shown.frames.back().colours[source]; });
    }
    shown.frames.push_back({colours, std::nullopt, say("Now look again.")});
    return shown;
}

}  // namespace cubelens
