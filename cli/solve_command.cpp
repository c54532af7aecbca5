#include <fstream>
#include <iostream>

#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "cli/drawing.hpp"
#include "cli/line_editor.hpp"
#include "cli/solve_options.hpp"
#include "platform/store/files.hpp"
#include "solver/notation/dictation.hpp"

namespace cubelens::cli {
namespace {

struct SolveArguments {
    std::vector<std::string> cube, target;
    std::string batch;
    CubeFlags reading;
    SolveFlags flags;
};

ExitStatus runBatch(const std::string& name, const Question& question, const Reporter& reporter) {
    if (name == "-") {
        // Else each byte is a call into the C library.
        std::ios::sync_with_stdio(false);
        return solveBatch(std::cin, question, reporter);
    }
    if (const auto readable = store::checkReadable(name); !readable) return reporter.failure(readable.error());
    std::ifstream file(std::filesystem::path{name});
    return solveBatch(file, question, reporter);
}

ExitStatus runSolve(const SolveArguments& arguments, const Reporter& reporter) {
    const auto& [words, target, batch, reading, flags] = arguments;
    const auto options = flags.resolved();
    if (!options) return reporter.failure(options.error());
    const Question question{reading, flags, *options, target.empty() ? std::nullopt : std::optional(textOf(target))};
    if (!batch.empty()) return runBatch(batch, question, reporter);
    const auto given = words.empty()
                           ? askForCube(reading.size().value_or(3), {askLine, notice}).map([](const Cube& cube) {
                                 return ReadCube{cube};
                             })
                           : reading.solvable(textOf(words));
    if (!given) return reporter.failure(given.error());
    const auto& cube = given->cube;
    flags.noteUnused(cube.size(), reporter);
    tellReadAs(given->readAs, reporter);
    const auto solution =
        question.optionsFor(cube).and_then([&](const SolveOptions& aimed) { return solveWatched(cube, aimed); });
    if (!solution) return reporter.failure(solution.error());
    const auto text = flags.movesOnly  ? movesAlone(*solution)
                      : flags.textOnly ? describe(*solution, {})
                                       : drawNet(cube) + "\n\n" + describe(*solution, drawNet);
    reporter.drawing(toJson(*solution, given->readAs), text);
    return Done;
}

}  // namespace

Action declareSolve(Options& declare) {
    const auto arguments = std::make_shared<SolveArguments>();
    declare.words("CUBE", arguments->cube, kCubeHelp);
    declare.text("--batch", arguments->batch,
                 "Solve each cube of this list, table or timer's export; - reads standard input");
    declare.exclude("--batch", "CUBE");
    declare.words("--to", arguments->target,
                  "The cube to reach, in place of the solved one; ? is a sticker that does not matter");
    arguments->reading.declare(declare);
    declareSolveOptions(declare, arguments->flags);
    declare.exclude("--pattern", "--to");
    declare.exclude("--goal", "--to");
    return [arguments](const Reporter& reporter) { return runSolve(*arguments, reporter); };
}

}  // namespace cubelens::cli
