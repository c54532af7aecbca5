#pragma once

#include "solver/course/course.hpp"

/// The stages by which a learner reduces a big cube. Each makes its moves on the cube that it is given.
namespace cubelens::course {

/// One for each of the first four centres, starting with this colour, and one for the last two.
std::vector<Stage> teachCentres(Cube& cube, Colour first);

/// Brings each edge's pieces together.
Stage teachEdges(Cube& cube);

/// Flips those that lie the wrong way round.
Stage teachParity(Cube& cube);

/// None for 0 quarters.
inline Moves turnOf(Face face, int quarters) {
    return quarters == 0 ? Moves() : Moves{blockTurn(face, quarters, 1)};
}

/// A step of this case, whose sequence may be made with other layers than the table's, and makes its moves.
void addStep(Stage& stage, const Case& what, const Text& lead, const Moves& setUp, const Moves& sequence,
             const std::vector<Colour>& piece, Cube& cube);

}  // namespace cubelens::course
