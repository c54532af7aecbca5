#pragma once

#include <thread>

#include "solver/methods/solution.hpp"

namespace cubelens::cli {

/// Once armed, Ctrl-C raises the token, and no longer ends the program. A search then keeps its best.
class StopOnInterrupt {
public:
    StopOnInterrupt();
    ~StopOnInterrupt();
    StopOnInterrupt(const StopOnInterrupt&) = delete;
    StopOnInterrupt& operator=(const StopOnInterrupt&) = delete;

    static void arm();
    /// Ends the program as Ctrl-C would have.
    static void giveIn();
    std::stop_token token() const { return stop_.get_token(); }

private:
    std::stop_source stop_;
    std::jthread watcher_;
};

/// An optimal search says how far it has come, and Ctrl-C ends it with the best so far.
Result<Solution> solveWatched(const Cube& cube, SolveOptions options);

}  // namespace cubelens::cli
