#pragma once

#include <functional>
#include <optional>

#include "solver/puzzle/cube.hpp"
#include "solver/tables/table_store.hpp"

namespace cubelens::four {

/// Builds the tables that are missing, and reports only then.
void prepareTables(const ProgressReport& progress);

/// Offers ways to make a solvable 4x4x4 into a solvable 3x3x3, roughly the shortest first, until `goOn` says no more.
/// That is also asked between offers, with none. `effort` multiplies how many ways through the first two phases are
/// compared.
void reduce(const Cube& cube, int effort, const std::function<bool(const std::optional<Moves>&)>& goOn);

}  // namespace cubelens::four
