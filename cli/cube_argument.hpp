#pragma once

#include <string>
#include <vector>

#include "platform/console/command.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::cli {

constexpr const char* kCubeHelp = "Sticker letters, a scramble or a link; - reads standard input";

/// The arguments as one text, or standard input for a lone "-".
std::string textOf(const std::vector<std::string>& arguments);

/// Declares --size, for cubes that are given as moves.
void declareSize(Options& declare, int& size, int largest = Puzzle::kLargest);

}  // namespace cubelens::cli
