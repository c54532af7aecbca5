#include "solver/methods/big_lessons.hpp"
#include "solver/methods/methods.hpp"
#include "solver/puzzle/big_cubes.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::method {

void addStep(Stage& stage, Step step, Cube& cube) {
    cube *= step.moves;
    stage.moves = stage.moves + step.moves;
    stage.steps.push_back(std::move(step));
}

bool runsOn(const Stage& stage, const Moves& moves) {
    return !stage.moves.empty() && merged(Moves{stage.moves.back()} + moves).size() <= moves.size();
}

Result<Answer> bigBeginner(const Cube& cube, const SolveOptions& options) {
    auto reduced = cube;
    auto stages = centreLessons(reduced, options.cross.value_or(Colour::White));
    stages.push_back(edgeLesson(reduced));
    stages.push_back(parityLesson(reduced));
    const auto small = asThreeByThree(reduced);
    auto answer =
        validate(small).and_then([&](const Pieces& pieces) { return beginner({pieces, small.centres()}, options); });
    if (answer) answer->stages.insert(answer->stages.begin(), stages.begin(), stages.end());
    return answer;
}

}  // namespace cubelens::method
