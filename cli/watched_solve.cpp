#include "cli/watched_solve.hpp"

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "platform/console/reporter.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens::cli {
namespace {

std::atomic<bool> interrupted = false;

}  // namespace

StopOnInterrupt::StopOnInterrupt()
    : before_(std::signal(SIGINT, [](int) { interrupted = true; })),
      watcher_([this](const std::stop_token& ended) { watch(ended); }) {
    // A shell has its background jobs ignore Ctrl-C.
    if (before_ == SIG_IGN) std::signal(SIGINT, SIG_IGN);
}

StopOnInterrupt::~StopOnInterrupt() {
    std::signal(SIGINT, before_);
    interrupted = false;
}

/// A signal handler may do little more than set a flag, so this thread passes it on.
void StopOnInterrupt::watch(const std::stop_token& ended) {
    using namespace std::chrono_literals;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    const auto endsWithin = [&](auto time) {
        return alarm.wait_for(lock, ended, time, [&] { return ended.stop_requested(); });
    };
    while (!interrupted) {
        if (endsWithin(10ms)) return;
    }
    stop_.request_stop();
    if (!endsWithin(700ms)) giveIn();
}

void StopOnInterrupt::giveIn() {
    std::signal(SIGINT, SIG_DFL);
    std::raise(SIGINT);
}

Result<Solution> solveWatched(const Cube& cube, SolveOptions options) {
    // Shorter lengths are ruled out too soon to be worth a line.
    constexpr int kFirstWorthSaying = 12;
    const StopOnInterrupt interrupt;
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
