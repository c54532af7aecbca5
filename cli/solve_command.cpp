#include <fstream>
#include <iostream>

#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "cli/drawing.hpp"
#include "cli/face_prompts.hpp"
#include "cli/solve_options.hpp"
#include "cli/watched_solve.hpp"
#include "platform/store/files.hpp"

namespace cubelens::cli {
namespace {

struct Arguments {
    std::vector<std::string> cube, target;
    std::string batch;
    CubeFlags reading;
    SolveFlags flags;
    SolveOptions options;
};

ExitStatus runBatch(const Arguments& arguments, const Reporter& reporter) {
    if (arguments.batch == "-") {
        // Else each byte is a call into the C library.
        std::ios::sync_with_stdio(false);
        return solveBatch(std::cin, arguments.reading, arguments.flags, arguments.options, reporter);
    }
    if (const auto readable = store::checkReadable(arguments.batch); !readable)
        return reporter.failure(readable.error());
    std::ifstream file(std::filesystem::path(arguments.batch));
    return solveBatch(file, arguments.reading, arguments.flags, arguments.options, reporter);
}

ExitStatus runSolve(Arguments& arguments, const Reporter& reporter) {
    const auto options = arguments.flags.resolved();
    if (!options) return reporter.failure(options.error());
    arguments.options = *options;
    if (!arguments.target.empty()) {
        auto target = arguments.reading.solvable(arguments.target);
        if (!target) return reporter.failure({target.error().code, "In --to: " + target.error().message});
        arguments.options.target = *target;
    }
    if (!arguments.batch.empty()) return runBatch(arguments, reporter);
    const auto& reading = arguments.reading;
    const auto given = arguments.cube.empty() ? askForCube(reading.size()) : reading.solvable(arguments.cube);
    if (given) arguments.flags.noteUnused(given->size(), reporter);
    const auto solution = given.and_then([&](const Cube& cube) { return solveWatched(cube, arguments.options); });
    if (!solution) return reporter.failure(solution.error());
    const bool withNets = !arguments.flags.textOnly;
    reporter.drawing(toJson(*solution), arguments.flags.movesOnly ? movesAlone(*solution)
                                                                  : (withNets ? drawNet(solution->cube) + "\n\n" : "") +
                                                                        describe(*solution, withNets));
    return Done;
}

}  // namespace

Action declareSolve(Options& declare) {
    const auto arguments = std::make_shared<Arguments>();
    declare.words("CUBE", arguments->cube, kCubeHelp);
    declare.text("--batch", arguments->batch,
                 "Solve each cube of this list, table or timer's export; - reads standard input");
    declare.exclude("--batch", "CUBE");
    declare.words("--to", arguments->target, "The cube to reach, in place of the solved one");
    arguments->reading.declare(declare);
    declareSolveOptions(declare, arguments->flags);
    declare.exclude("--pattern", "--to");
    return [arguments](const Reporter& reporter) { return runSolve(*arguments, reporter); };
}

}  // namespace cubelens::cli
