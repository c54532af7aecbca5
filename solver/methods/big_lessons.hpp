#pragma once

#include "solver/methods/solution.hpp"

/// The stages by which a person reduces a big cube. Each makes its moves on the cube that it is given.
namespace cubelens::method {

/// One for each of the first four centres, starting with this colour, and one for the last two.
std::vector<Stage> centreLessons(Cube& cube, Colour first);

/// Pairs all the edges but one.
Stage edgeLesson(Cube& cube);

/// Mends the last edge, and whatever else no 3x3x3 could have.
Stage parityLesson(Cube& cube);

/// Adds a step to a stage, and makes its moves.
void addStep(Stage& stage, Step step, Cube& cube);

/// Whether the start of these moves would cancel the end of a stage, or join it.
bool runsOn(const Stage& stage, const Moves& moves);

}  // namespace cubelens::method
