#pragma once

#include <functional>

#include "solver/methods/turn_path.hpp"

namespace cubelens {

/// What the threads of an optimal search share. Each function is called from any of them.
struct SearchWatch {
    /// True ends the search.
    std::function<bool(const Moves&)> found;
    /// Asked every few microseconds.
    std::function<bool()> shouldStop;
};

/// Finds the solutions of exactly this length, when there is none shorter. False when it did not look everywhere.
template <class Table>
bool searchAtLength(const Table& table, const Pieces& cube, int length, int threads, const SearchWatch& watch);

}  // namespace cubelens
