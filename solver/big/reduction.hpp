#pragma once

#include <functional>

#include "solver/puzzle/cube.hpp"
#include "solver/tables/table_store.hpp"

namespace cubelens::big {

/// Builds the tables for a size that are missing, and reports only if there are any. Ends early once `goesOn` says no.
void prepareTables(int size, bool smallTables, const ProgressReport& progress, const std::function<bool()>& goesOn);

struct Means {
    float effort = 1;  ///< The time taken grows with it.
    bool smallTables = false;
};

/// Ways to make a solvable cube of size 5 or more into a solvable 3x3x3, the shortest first. There are none when
/// `goesOn` says no, and on rare cubes, which one more turn cures.
std::vector<Moves> reduce(const Cube& cube, Means means, const std::function<bool()>& goesOn);

}  // namespace cubelens::big
