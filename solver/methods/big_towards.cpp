#include <algorithm>

#include "solver/methods/methods.hpp"
#include "solver/methods/near_solved.hpp"
#include "solver/puzzle/big_cubes.hpp"

namespace cubelens::method {

Result<Answer> bigTowards(const Cube& cube, const SolveOptions& options,
                          Result<Answer> (*solveBy)(const Cube&, const SolveOptions&)) {
    const auto target = options.target.value_or(cube);
    const bool inOneStage = solveBy == bigFast;
    if (const auto near = inOneStage ? shortestIfNear(cube, target) : std::nullopt)
        return Answer{{{"Solve", *near}}, true};
    auto answer = solveBy(cube, options);
    auto back = answer ? bigFast(target, options) : answer;
    if (!back) return back;

    auto solved = cube;
    for (const auto& stage : answer->stages) solved *= stage.moves;
    auto onwards = inverse(back->stages.front().moves);
    const auto start = target * back->stages.front().moves;
    const auto faces = Cube(1) * *std::ranges::find(grips(), start, [&](const Moves& grip) { return solved * grip; });
    for (auto& move : onwards) move.face = kFaces[index(faces[index(move.face)])];
    if (inOneStage) return Answer{{{"Solve", inPlainTurns(answer->stages.front().moves + onwards, cube.size())}}};
    answer->stages.push_back({say("To the target"), onwards});
    return answer;
}

}  // namespace cubelens::method
