#include "cli/solve_options.hpp"

#include <fmt/format.h>

#include "solver/methods/solve.hpp"

namespace cubelens::cli {

void declareSolveOptions(Options& declare, SolveOptions& options) {
    constexpr int kWeekInMilliseconds = 7 * 24 * 3600 * 1000;
    declare.text("--method", options.method, fmt::format("How to solve: {}", fmt::join(methodNames(), ", ")));
    declare.number(
        "--max-moves", {0, 1000}, [&](auto moves) { options.maxMoves = moves; }, "Accept no longer solution");
    declare.number(
        "--time-ms", {0, kWeekInMilliseconds}, [&](auto time) { options.time.emplace(time); },
        "Look for shorter solutions for this long; 0 takes the first (default 100)");
    declare.number("--threads", {1, 256}, options.threads, "Threads to search with (default 1)");
}

}  // namespace cubelens::cli
