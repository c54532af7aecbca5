#include <atomic>
#include <csignal>
#include <fstream>
#include <iostream>
#include <thread>
#include <utility>

#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "cli/drawing.hpp"
#include "cli/face_prompts.hpp"
#include "cli/solve_options.hpp"
#include "platform/store/files.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"

namespace cubelens::cli {
namespace {

struct Arguments {
    std::vector<std::string> cube, target;
    std::string batch;
    int size = 3;
    SolveFlags flags;
    SolveOptions options;
};

ExitStatus runBatch(const Arguments& arguments, const Reporter& reporter) {
    if (arguments.batch == "-") return solveBatch(std::cin, arguments.size, arguments.options, reporter);
    if (const auto readable = store::checkReadable(arguments.batch); !readable)
        return reporter.failure(readable.error());
    std::ifstream file(arguments.batch);
    return solveBatch(file, arguments.size, arguments.options, reporter);
}

/// Once armed, Ctrl-C stops the search, which keeps its best, and no longer the program.
class StopOnInterrupt {
public:
    static void arm() {
        std::signal(SIGINT, [](int) { interrupted_ = true; });
    }
    ~StopOnInterrupt() { std::signal(SIGINT, SIG_DFL); }

    std::stop_token token() const { return stop_.get_token(); }

private:
    // A signal handler may do little more than set a flag, so a thread passes it on.
    static inline std::atomic<bool> interrupted_ = false;
    std::stop_source stop_;
    std::jthread watcher_{[this](const std::stop_token& ended) {
        while (!ended.stop_requested() && !interrupted_) std::this_thread::sleep_for(std::chrono::milliseconds(10));
        stop_.request_stop();
    }};
};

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

ExitStatus runSolve(Arguments& arguments, const Reporter& reporter) {
    const auto options = arguments.flags.resolved();
    if (!options) return reporter.failure(options.error());
    arguments.options = *options;
    if (!arguments.target.empty()) {
        auto target = parseSolvableCube(textOf(arguments.target), arguments.size);
        if (!target) return reporter.failure({target.error().code, "In --to: " + target.error().message});
        arguments.options.target = *target;
    }
    if (!arguments.batch.empty()) return runBatch(arguments, reporter);
    const auto given =
        arguments.cube.empty() ? askForCube(arguments.size) : parseSolvableCube(textOf(arguments.cube), arguments.size);
    const auto solution = given.and_then([&](const Cube& cube) { return solveWatched(cube, arguments.options); });
    if (!solution) return reporter.failure(solution.error());
    const bool withNets = !arguments.flags.textOnly;
    reporter.result(toJson(*solution),
                    (withNets ? drawNet(solution->cube) + "\n\n" : "") + describe(*solution, withNets));
    return Done;
}

}  // namespace

Action declareSolve(Options& declare) {
    const auto arguments = std::make_shared<Arguments>();
    declare.words("CUBE", arguments->cube, kCubeHelp);
    declare.text("--batch", arguments->batch, "Solve one cube a line of this file; - reads standard input");
    declare.exclude("--batch", "CUBE");
    declare.words("--to", arguments->target, "The cube to reach, in place of the solved one");
    declareSize(declare, arguments->size);
    declareSolveOptions(declare, arguments->flags);
    declare.exclude("--pattern", "--to");
    return [arguments](const Reporter& reporter) { return runSolve(*arguments, reporter); };
}

}  // namespace cubelens::cli
