#pragma once

#include "solver/methods/solution.hpp"
#include "solver/puzzle/pieces.hpp"

namespace cubelens::method {

/// A 3x3x3, and the turns that it took to come to it.
struct Runner {
    Pieces cube;
    int spent = 0;
};

struct Finish {
    std::size_t runner;
    Moves moves;
};

/// Solves whichever of these cubes ends in the fewest turns in all, which is at most `longest`. One two-phase search
/// tries the short first phases of all of them before any long one, since those are far likelier to end well.
/// It looks for `time`, and for longer while it has found nothing and `longest` is unset.
std::optional<Finish> finishAny(std::span<const Runner> runners, std::optional<int> longest,
                                std::chrono::milliseconds time, const SolveOptions& options);

}  // namespace cubelens::method
