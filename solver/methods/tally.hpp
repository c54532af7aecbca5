#pragma once

#include "solver/methods/solution.hpp"

namespace cubelens {

/// A method's row in a comparison on one cube.
std::string comparisonRow(const Solution& solution);

/// How a method has done on many cubes.
struct Tally {
    std::string method;
    int cubes = 0, longest = 0, proven = 0;
    double turns = 0, milliseconds = 0;  ///< In all.

    void add(const Solution& solution);
};

std::string comparisonRow(const Tally& tally);
Json toJson(const Tally& tally);

}  // namespace cubelens
