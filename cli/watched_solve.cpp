#include "cli/watched_solve.hpp"

#include <atomic>
#include <csignal>
#include <utility>

#include <fmt/format.h>

#include "platform/console/reporter.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens::cli {
namespace {

std::atomic<bool> interrupted = false;

}  // namespace

// A signal handler may do little more than set a flag, so a thread passes it on.
StopOnInterrupt::StopOnInterrupt()
    : watcher_([this](const std::stop_token& ended) {
          while (!ended.stop_requested() && !interrupted) std::this_thread::sleep_for(std::chrono::milliseconds(10));
          stop_.request_stop();
      }) {}

StopOnInterrupt::~StopOnInterrupt() {
    std::signal(SIGINT, SIG_DFL);
}

void StopOnInterrupt::arm() {
    std::signal(SIGINT, [](int) { interrupted = true; });
}

void StopOnInterrupt::giveIn() {
    std::signal(SIGINT, SIG_DFL);
    std::raise(SIGINT);
}

Result<Solution> solveWatched(const Cube& cube, SolveOptions options) {
    if (options.method != "optimal") return solve(cube, options);
    // Shorter lengths are ruled out too soon to be worth a line.
    constexpr int kFirstWorthSaying = 12;
    const StopOnInterrupt interrupt;
    options.stop = interrupt.token();
    options.onProgress = [shown = Moves()](const Progress& progress) mutable {
        StopOnInterrupt::arm();
        if (std::exchange(shown, progress.best) != progress.best)
            notice(fmt::format("So far: {} ({} turns). Ctrl-C stops the search and keeps this.", toText(progress.best),
                               progress.best.size()));
        if (progress.ruledOut >= kFirstWorthSaying)
            notice(fmt::format("There is none of {} turns or fewer.", progress.ruledOut));
    };
    return solve(cube, options);
}

}  // namespace cubelens::cli
