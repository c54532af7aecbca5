#pragma once

#include <span>

#include "solver/methods/solution.hpp"

namespace cubelens {

/// Draws a cube's net as text, with these facelets marked.
using NetDrawer = std::function<std::string(const Cube&, std::span<const int> marked)>;

/// For a cube that has been found solvable.
std::string saySolvable(const Cube& cube);

/// How to hold the cube, the moves, and their number. With a drawer, each stage has the net after it.
std::string describe(const Solution& solution, const NetDrawer& drawNet);

/// On one line, or one for each of the shortest solutions.
std::string movesAlone(const Solution& solution);

/// For `SolveOptions::onProgress`: tells what is new, to someone who can press Ctrl-C.
std::function<void(const Progress&)> progressTeller(std::function<void(const std::string&)> tell);

}  // namespace cubelens
