#pragma once

#include <functional>

#include "solver/goals/goal.hpp"

namespace cubelens::goals {

struct Way {
    std::size_t start;  ///< Which of the starts it is from.
    Moves moves;
    Arrangement end;
};

/// Told the number of turns that is being tried, before each and every few microseconds. False ends the search.
using GoesOn = std::function<bool(int turns)>;

/// The ways to a goal in the fewest turns from any of these cubes, by iterative deepening; at most `most` of them.
/// There are none when the goal is out of reach, or the search was ended.
std::vector<Way> shortestWays(const GoalTables& goal, std::span<const Arrangement> starts, std::size_t most,
                              const GoesOn& goesOn = {});

}  // namespace cubelens::goals
