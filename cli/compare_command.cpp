#include <random>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "platform/console/interruption.hpp"
#include "solver/methods/compare.hpp"
#include "solver/methods/solve.hpp"
#include "solver/methods/tally.hpp"
#include "solver/puzzle/random.hpp"

namespace cubelens::cli {
namespace {

struct CompareArguments {
    std::vector<std::string> cube;
    CubeFlags reading;
    int count = 0, seed = 1;
    std::optional<std::chrono::milliseconds> optimalTime;
};

ExitStatus compareOne(const CompareArguments& arguments, const Reporter& reporter) {
    const auto read = arguments.reading.solvable(textOf(arguments.cube));
    if (!read) return reporter.failure(read.error());
    tellReadAs(read->readAs, reporter);
    const Interruption interrupt(Interruption::Of::Search);
    const auto solutions =
        compareMethods(read->cube, arguments.optimalTime.value_or(std::chrono::seconds(3)), interrupt.token());
    if (!solutions) return reporter.failure(solutions.error());
    for (const auto& solution : *solutions) reporter.result(toJson(solution, read->readAs), comparisonRow(solution));
    return Done;
}

ExitStatus compareRandom(const CompareArguments& arguments, const Reporter& reporter) {
    std::vector<Tally> tallies(methodNames().size());
    std::mt19937_64 random(arguments.seed);
    for (int done = 0; done < arguments.count; ++done) {
        const ProgressBar bar;
        bar.show(1.0 * done / arguments.count);
        const auto solutions =
            compareMethods(randomCube(random), arguments.optimalTime.value_or(std::chrono::milliseconds(0)));
        if (!solutions) return reporter.failure(solutions.error());
        for (std::size_t k = 0; k < tallies.size(); ++k) tallies[k].add((*solutions)[k]);
    }
    for (const auto& tally : tallies) reporter.result(toJson(tally), comparisonRow(tally));
    return Done;
}

}  // namespace

Action declareCompare(Options& declare) {
    const auto arguments = std::make_shared<CompareArguments>();
    declare.words("CUBE", arguments->cube, kCubeHelp);
    declare.number("--random", {1, INT32_MAX}, arguments->count, "Compare over this many random cubes");
    declare.number("--seed", {0, INT32_MAX}, arguments->seed, "For the random cubes");
    declare.number(
        "--time-ms", {0, INT32_MAX}, [arguments](auto time) { arguments->optimalTime.emplace(time); },
        "Time for the optimal search (default 3000; 0 with --random)");
    declare.exclude("--random", "CUBE");
    arguments->reading.declare(declare);
    return [arguments, declare](const Reporter& reporter) {
        arguments->count > 0 ? declare.noteUnused({"--as", "--size"}, "to --random")
                             : declare.noteUnused({"--seed"}, "without --random");
        return (arguments->count > 0 ? compareRandom : compareOne)(*arguments, reporter);
    };
}

}  // namespace cubelens::cli
