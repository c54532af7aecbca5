#pragma once

#include <functional>

#include "solver/puzzle/cube.hpp"
#include "solver/tables/table_store.hpp"

namespace cubelens::big {

/// Builds the tables for a size that are missing, and reports only if there are any. Ends early once `goesOn` says no.
void prepareTables(int size, const ProgressReport& progress, const std::function<bool()>& goesOn);

/// Ways to make a solvable cube of size 5, 6 or 7 into a solvable 3x3x3, the shortest first. The time taken grows with
/// `effort`, which is usually 1. There are none when `goesOn` says no, and on rare cubes, which one more turn cures.
std::vector<Moves> reduce(const Cube& cube, float effort, const std::function<bool()>& goesOn);

}  // namespace cubelens::big
