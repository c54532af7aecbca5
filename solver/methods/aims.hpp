#pragma once

#include "solver/methods/solution.hpp"

/// What a solve aims at, when that is not the solved cube.
namespace cubelens {

/// Makes the net the options' target, or their goal if it has blanks.
void aimAt(SolveOptions& options, const Net& net);

/// The options with a pattern or a named goal looked up, and a target or a goal held as the cube is. Fails where no
/// turns could reach them.
Result<SolveOptions> aimedFrom(const Cube& cube, SolveOptions options);

/// Whether the solution ends as options that come from `aimedFrom` ask.
bool arrives(const Solution& solution, const SolveOptions& options);

/// The parts of a 3x3x3 that people often solve alone. The names are phrases, such as "cross".
std::vector<std::string> goalNames();
/// With this colour at the bottom of a cube of this scheme.
Result<Net> namedGoal(std::string_view name, const Scheme& scheme, Colour bottom);

}  // namespace cubelens
