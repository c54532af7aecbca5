#include <fstream>
#include <iostream>

#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "cli/drawing.hpp"
#include "cli/solve_options.hpp"
#include "data/store/files.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"

namespace cubelens::cli {
namespace {

struct Arguments {
    std::vector<std::string> cube, target;
    std::string batch;
    int size = 3;
    SolveOptions options;
};

ExitStatus runBatch(const Arguments& arguments, const Reporter& reporter) {
    if (arguments.batch == "-") return solveBatch(std::cin, arguments.size, arguments.options, reporter);
    if (const auto readable = store::checkReadable(arguments.batch); !readable)
        return reporter.failure(readable.error());
    std::ifstream file(arguments.batch);
    return solveBatch(file, arguments.size, arguments.options, reporter);
}

ExitStatus runSolve(Arguments& arguments, const Reporter& reporter) {
    if (!arguments.target.empty()) {
        auto target = parseSolvableCube(textOf(arguments.target), arguments.size);
        if (!target) return reporter.failure({target.error().code, "In --to: " + target.error().message});
        arguments.options.target = *target;
    }
    if (!arguments.batch.empty()) return runBatch(arguments, reporter);
    const auto solution = parseSolvableCube(textOf(arguments.cube), arguments.size).and_then([&](const Cube& cube) {
        return solve(cube, arguments.options);
    });
    if (!solution) return reporter.failure(solution.error());
    reporter.result(toJson(*solution), drawNet(solution->cube) + "\n\n" + describe(*solution));
    return Done;
}

}  // namespace

Action declareSolve(Options& declare) {
    const auto arguments = std::make_shared<Arguments>();
    declare.words("CUBE", arguments->cube, kCubeHelp);
    declare.text("--batch", arguments->batch, "Solve one cube a line of this file; - reads standard input");
    declare.exclude("--batch", "CUBE");
    declare.words("--to", arguments->target, "The cube to reach, in place of the solved one");
    declareSize(declare, arguments->size, 3);
    declareSolveOptions(declare, arguments->options);
    return [arguments](const Reporter& reporter) { return runSolve(*arguments, reporter); };
}

}  // namespace cubelens::cli
