#pragma once

#include <thread>

#include "solver/methods/solution.hpp"

namespace cubelens::cli {

/// While this lives, Ctrl-C raises the token, so that a search ends with its best. Work that does not heed the token
/// within a moment, such as building a table, is ended with the program.
class StopOnInterrupt {
public:
    StopOnInterrupt();
    ~StopOnInterrupt();
    StopOnInterrupt(const StopOnInterrupt&) = delete;
    StopOnInterrupt& operator=(const StopOnInterrupt&) = delete;

    /// Ends the program as Ctrl-C would have.
    static void giveIn();
    std::stop_token token() const { return stop_.get_token(); }

private:
    void watch(const std::stop_token& ended);

    void (*before_)(int);
    std::stop_source stop_;
    std::jthread watcher_;
};

/// Ctrl-C ends the search with the best so far. An optimal one also says how far it has come.
Result<Solution> solveWatched(const Cube& cube, SolveOptions options);

}  // namespace cubelens::cli
