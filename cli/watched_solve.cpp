#include "cli/watched_solve.hpp"

#include <utility>

#include <fmt/format.h>

#include "platform/console/interruption.hpp"
#include "platform/console/reporter.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens::cli {

Result<Solution> solveWatched(const Cube& cube, SolveOptions options) {
    // Shorter lengths are ruled out too soon to be worth a line.
    constexpr int kFirstWorthSaying = 12;
    const Interruption interrupt(Interruption::Of::Search);
    options.stop = interrupt.token();
    options.onProgress = [shown = Moves()](const Progress& progress) mutable {
        if (std::exchange(shown, progress.best) != progress.best)
            notice(fmt::format("So far: {} ({} turns). Ctrl-C stops the search and keeps this.", toText(progress.best),
                               progress.best.size()));
        if (progress.ruledOut >= kFirstWorthSaying)
            notice(fmt::format("There is none of {} turns or fewer.", progress.ruledOut));
    };
    return solve(cube, options);
}

}  // namespace cubelens::cli
