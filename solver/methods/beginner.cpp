#include <algorithm>
#include <utility>

#include "solver/methods/lessons.hpp"

namespace cubelens::method {
namespace {

// A learner may take the pieces in any order. This many orders are followed, and the shortest is taught.
constexpr std::size_t kOrdersFollowed = 24;

/// Attempts share their earlier steps.
struct Taken {
    std::shared_ptr<const Taken> before;
    std::size_t lesson;
    Lesson::Option option;
};

struct Walkthrough {
    Position position;
    std::shared_ptr<const Taken> last;
    int length = 0;
};

bool runTogether(const Moves& first, const Moves& second) {
    return merged(first + second).size() < first.size() + second.size();
}

void keepShortest(std::vector<Walkthrough>& attempts) {
    std::ranges::stable_sort(attempts, {}, &Walkthrough::length);
    attempts.resize(std::min(attempts.size(), kOrdersFollowed));
}

std::vector<Walkthrough> through(const Lesson& lesson, std::size_t number, std::vector<Walkthrough> going) {
    std::vector<Walkthrough> done;
    while (!going.empty()) {
        for (const auto& attempt : std::exchange(going, {})) {
            if (lesson.isDone(attempt.position)) {
                done.push_back(attempt);
                continue;
            }
            for (const auto& option : lesson.options(attempt.position)) {
                auto& longer = going.emplace_back(attempt);
                longer.position.make(option.moves);
                longer.length += halfTurnLength(option.moves);
                // Two steps that must be told as one are harder to follow than a few more moves.
                constexpr int kRunTogether = 12;
                if (attempt.last && runTogether(attempt.last->option.moves, option.moves))
                    longer.length += kRunTogether;
                longer.last = std::make_shared<Taken>(Taken{attempt.last, number, option});
            }
        }
        keepShortest(going);
    }
    keepShortest(done);
    return done;
}

/// Where an algorithm is done twice in one grip, its end and its start would cancel, so the two are one step.
void addOrJoinStep(Stage& stage, Step step) {
    const auto earlier = [&] {
        Moves moves;
        for (const auto& made : stage.steps) moves = moves + made.moves;
        return moves;
    };
    while (runTogether(earlier(), step.moves) && !stage.steps.empty()) {
        const auto& last = stage.steps.back();
        step.text = say("{} Then: {} Where the two meet, turns of one side are made as one.", last.text, step.text);
        step.moves = merged(last.moves + step.moves);
        for (const auto& piece : last.pieces) {
            if (std::ranges::count(step.pieces, piece) == 0) step.pieces.push_back(piece);
        }
        if (!step.sequence) step.sequence = last.sequence;
        stage.steps.pop_back();
    }
    stage.steps.push_back(std::move(step));
}

}  // namespace

Result<Answer> beginner(const Problem& problem, const SolveOptions& options) {
    const auto start = startsOf(problem, options, Colour::White).front();
    std::vector<Lesson> lessons;
    std::ranges::copy(firstLayersLessons(), std::back_inserter(lessons));
    std::ranges::copy(lastLayerLessons(), std::back_inserter(lessons));
    std::vector<Walkthrough> attempts{{start.position}};
    Answer answer;
    for (const auto& lesson : lessons) {
        attempts = through(lesson, answer.stages.size(), attempts);
        answer.stages.push_back({.name = translated(lesson.name), .note = translated(lesson.aim)});
    }
    std::vector<const Taken*> steps;
    for (const auto* taken = attempts.at(0).last.get(); taken != nullptr; taken = taken->before.get())
        steps.insert(steps.begin(), taken);
    for (const auto* const taken : steps) {
        const auto& [moves, sentence, pieces, routine] = taken->option;
        Step step{sentence(), moves, pieces};
        if (routine) step.sequence = sequenceOf(*routine);
        if (taken == steps.front() && !start.grip.empty()) {
            step.text = say("First hold the cube with the {} centre at the bottom. {}",
                            colourOf(start.position, Face::D), step.text);
            step.moves = start.grip + step.moves;
        }
        addOrJoinStep(answer.stages[taken->lesson], step);
    }
    tidyRotations(answer.stages);
    return answer;
}

}  // namespace cubelens::method
