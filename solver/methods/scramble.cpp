#include "solver/methods/scramble.hpp"

#include <nlohmann/json.hpp>

#include "solver/methods/practice_cubes.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/random.hpp"

namespace cubelens {

Result<Scramble> randomScramble(std::mt19937_64& random, int size, std::string_view practice) {
    if (!practice.empty() && size != 3)
        return fail(ErrorCode::BadUsage, "Only a 3x3x3 can be scrambled for a stage or a case. Leave the size out.");
    const auto cube = practice.empty() ? randomCube(random, size) : practiceCube(practice, random);
    if (!cube) return fail(cube.error());
    // The first solution does not depend on the clock, so the moves repeat too.
    SolveOptions first{.time = std::chrono::milliseconds(0), .megabytes = 0};
    if (size <= 3) first.maxMoves = 21;
    return solve(*cube, first).map([](const Solution& solution) {
        // A big cube may end up solved in another grip, so its way back starts from other colours.
        const auto moves = inverse(solution.moves());
        return Scramble{moves, Cube(solution.cube.size()) * moves};
    });
}

Json toJson(const Scramble& scramble) {
    return {{"scramble", toText(scramble.moves, scramble.cube.size())},
            {"facelets", faceLetters(scramble.cube, kWesternScheme)}};
}

}  // namespace cubelens
