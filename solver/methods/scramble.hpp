#pragma once

#include <random>

#include "data/error.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

struct Scramble {
    Moves moves;
    Cube cube;  ///< What the moves make of a solved cube.
};

/// A `randomCube`, or the `practiceCube` of this name, with moves that lead to it. A seed always gives the same cubes.
Result<Scramble> randomScramble(std::mt19937_64& random, int size = 3, std::string_view practice = {});

Json toJson(const Scramble& scramble);

}  // namespace cubelens
