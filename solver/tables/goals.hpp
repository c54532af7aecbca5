#pragma once

#include "solver/tables/distance_table.hpp"

namespace cubelens {

/// The four edges of the bottom layer.
const DistanceTable& crossTable();

/// Thistlethwaite's four phases, each of which ends where fewer kinds of turn suffice.
const std::array<DistanceTable, 4>& thistlethwaiteTables(bool stored);

}  // namespace cubelens
