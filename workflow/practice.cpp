#include "workflow/practice.hpp"

#include <algorithm>

#include "solver/course/position.hpp"
#include "solver/methods/layers.hpp"

namespace cubelens {
namespace {

using course::Position;

void putFirst(Stage& stage, const Step& step) {
    stage.moves = step.moves + stage.moves;
    stage.steps.insert(stage.steps.begin(), step);
}

Solution lessonFrom(Position position, const std::optional<Step>& first = {}) {
    Solution solution{position.cube(), "beginner"};
    const int lesson = position.lesson();
    if (first) position.make(first->moves);
    solution.stages = course::teachLayers(position);
    if (first) putFirst(solution.stages[std::min<std::size_t>(lesson, solution.stages.size() - 1)], *first);
    return solution;
}

/// A sequence as hands may make it, and how much of that is made.
struct Begun {
    Moves moves;
    int made;
};

std::vector<Begun> waysToBegin(const Moves& sequence) {
    std::vector<Begun> ways;
    for (int at = 0; at < std::ssize(sequence); ++at) {
        if (at > 0) ways.push_back({sequence, at});
        if (at > 0 && sequence[at].face == opposite(sequence[at - 1].face)) {
            auto& swapped = ways.emplace_back(Begun{sequence, at}).moves;
            std::swap(swapped[at - 1], swapped[at]);
        }
        for (const int quarters : {1, 3}) {
            if (sequence[at].quarters != 2) break;
            auto& halved = ways.emplace_back(Begun{sequence, at + 1}).moves;
            halved[at] = blockTurn(sequence[at].face, quarters, 1);
            halved.insert(halved.begin() + at, Move(halved[at]));
        }
    }
    return ways;
}

/// Of the sequences that could be under way, one whose case was there is the likeliest.
std::optional<Playback> underWay(const Cube& held, Colour first, const course::Lesson& lesson, int number) {
    std::optional<Playback> found;
    for (const auto& what : lesson.cases) {
        for (const auto& [moves, made] : waysToBegin(what.sequence.moves)) {
            for (const auto& grip : held.puzzle().gripSources()) {
                const Position before(permuted(held, grip) * inverse({moves.begin(), moves.begin() + made}));
                if (before.colourOf(Face::D) != first || before.lesson() < number) continue;
                const bool fits = before.lesson() == number && before.shows(what);
                if (found && !fits) continue;
                auto step = fits ? before.stepFor({&what})
                                 : Step{.text = say("Finish “{}”.", what.sequence.name), .sequence = what.sequence};
                step.moves = moves;
                found.emplace(lessonFrom(before, step));
                found->done = found->made = made;
                if (fits) return found;
            }
        }
    }
    return found;
}

}  // namespace

Standing standingOf(const Playback& place, const Cube& held) {
    using enum Standing::Kind;
    const auto& lessons = course::layerLessons(held.size());
    const int reached = std::max<int>(0, place.stage() + std::ssize(lessons) - std::ssize(place.solution->stages));
    const auto first = place.schemeAt(place.length())[index(Face::D)];
    const Position now(held * course::gripToBegin(held, first));
    const auto length = [](const course::Case& what) {
        const auto& moves = what.sequence.moves;
        return static_cast<int>(moves.end() -
                                std::ranges::find_if(moves, [](Move move) { return move.face != Face::U; }));
    };
    const int longest = length(std::ranges::max(lessons[reached].cases, {}, length));
    const bool isIntact = now.lesson() >= reached;
    if (const auto begun = isIntact ? std::nullopt : underWay(held, first, lessons[reached], reached))
        return {UnderWay, *begun, false, longest};
    return {isIntact ? Intact : Apart, Playback(heldForFirstTurn(lessonFrom(now))), now.lesson() > reached, longest};
}

Solution drillOf(const Solution& toSolved, const course::Entry& entry, Colour first) {
    const auto& [lesson, what] = entry;
    const auto solved = toSolved.cube * toSolved.moves();
    const auto setUp = toSolved.moves() + course::gripToBegin(solved, first) + what.example;
    const auto example = toSolved.cube * setUp;
    const auto& layers = course::layerLessons(example.size());
    std::vector<Stage> stages;
    if (std::ranges::count(layers, lesson.name, &course::Lesson::name) > 0) {
        const Position position(example);
        const auto choices = position.choices();
        stages =
            lessonFrom(position, position.stepFor(*std::ranges::find(choices, &what, &Position::Choice::what))).stages;
    } else {
        const Step step{what.explained(), what.sequence.moves, {}, what.sequence, std::string(what.id)};
        stages = method::beginnerAtAnySize(example * step.moves, {.cross = first})->stages;
        const auto own = std::ranges::find(stages, translated(lesson.name), &Stage::name);
        putFirst(own == stages.end() ? stages.front() : *own, step);
    }
    stages.insert(
        stages.begin(),
        {.name = say("Setting up"), .moves = setUp, .note = say("These turns set the case up on your cube.")});
    method::tidyRotations(stages);
    return {toSolved.cube, "beginner", stages};
}

}  // namespace cubelens
