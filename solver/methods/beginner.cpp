#include "solver/course/position.hpp"
#include "solver/course/reduction.hpp"
#include "solver/methods/layers.hpp"

namespace cubelens::method {

Result<Answer> beginner(const Problem& problem, const SolveOptions& options) {
    return beginnerAtAnySize(toCube(problem.cube, 3, problem.scheme), options);
}

Result<Answer> pocketBeginner(const Problem& problem, const SolveOptions& options) {
    return beginnerAtAnySize(toCube(problem.cube, Puzzle::kSmallest, problem.scheme), options);
}

Result<Answer> beginnerAtAnySize(const Cube& cube, const SolveOptions& options) {
    auto reduced = cube;
    std::vector<Stage> stages;
    if (cube.size() >= Puzzle::kSmallestBig) {
        stages = course::teachCentres(reduced, options.cross.value_or(Colour::White));
        stages.push_back(course::teachEdges(reduced));
        stages.push_back(course::teachParity(reduced));
    }
    auto grip = course::gripToBegin(reduced, options.cross);
    const course::Position start(reduced * grip);
    const auto first = translated(name(start.colourOf(Face::D)));
    const auto hold =
        cube.size() == Puzzle::kSmallest
            ? say("First hold the cube with a finished {0} corner at the bottom, and its {0} facing down.", first)
            : say("First hold the cube with the {} centre at the bottom.", first);
    for (auto& stage : course::teachLayers(start)) {
        if (!stage.steps.empty() && !grip.empty()) {
            stage.steps.front().text = sentences({hold, stage.steps.front().text});
            stage.steps.front().moves = std::exchange(grip, {}) + stage.steps.front().moves;
        }
        stages.push_back(std::move(stage));
    }
    tidyRotations(stages);
    return Answer{stages};
}

}  // namespace cubelens::method
