#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "data/error.hpp"
#include "solver/cube/cube.hpp"

namespace cubelens {

struct SolveOptions {
    std::string method = "fast";
    /// No longer solution is accepted.
    std::optional<int> maxMoves;
    /// How long to look for shorter solutions; zero takes the first. Unset leaves it to the method.
    std::optional<std::chrono::milliseconds> time;
    int threads = 1;
    /// The cube to reach, in place of the solved one. Its faces are matched by their centres' places.
    std::optional<Cube> target;
    /// A search that is stopped gives the best that it has.
    std::stop_token stop;
};

struct Stage {
    std::string name;
    Moves moves;
};

struct Solution {
    Cube cube;  ///< As it is held before the first move.
    std::string method;
    std::vector<Stage> stages;
    bool optimal = false;  ///< It is proven that none is shorter.
    double milliseconds = 0;

    /// All the stages' moves, in order.
    Moves moves() const;
};

/// A cube in face letters, with its faces taken from its centres.
std::string toFacelets(const Cube& cube);

Json toJson(const Solution& solution);

}  // namespace cubelens
