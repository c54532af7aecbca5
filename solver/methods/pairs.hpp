#pragma once

#include "solver/methods/layers.hpp"

namespace cubelens::method {

/// Short ways to solve one pair of the first two layers, at most `most` of them, made of the triggers that cubers
/// use: R U R' and its kin, and the sledgehammer. They keep the cross and every solved pair.
std::vector<Moves> pairSolutions(const Position& position, int pair, std::size_t most);

}  // namespace cubelens::method
