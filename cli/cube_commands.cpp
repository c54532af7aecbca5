#include <random>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "cli/drawing.hpp"
#include "cli/solve_options.hpp"
#include "solver/methods/methods.hpp"
#include "solver/methods/scramble.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::cli {

Action declareCheck(Options& declare) {
    struct Arguments {
        std::vector<std::string> cube;
        CubeFlags reading;
    };
    const auto arguments = std::make_shared<Arguments>();
    declare.words("CUBE", arguments->cube, kCubeHelp);
    declare.require("CUBE");
    arguments->reading.declare(declare);
    return [arguments](const Reporter& reporter) {
        const auto read = arguments->reading.solvable(textOf(arguments->cube));
        if (!read) return reporter.failure(read.error());
        tellReadAs(read->readAs, reporter);
        reporter.result(describeSolvable(read->cube, read->readAs), saySolvable(read->cube));
        return Done;
    };
}

Action declareApply(Options& declare) {
    constexpr int kLargestCube = 33;
    struct Arguments {
        std::vector<std::string> moves, from;
        CubeFlags reading;
    };
    const auto arguments = std::make_shared<Arguments>();
    declare.words("MOVES", arguments->moves, "The moves; - reads standard input");
    declare.require("MOVES");
    declare.words("--from", arguments->from, "The cube to start from (default: solved)");
    arguments->reading.declare(declare, kLargestCube);
    return [arguments](const Reporter& reporter) {
        const auto read = arguments->reading.turned(arguments->from, arguments->moves, false);
        if (!read) return reporter.failure(read.error());
        const auto end = read->start * read->moves;
        const auto facelets = faceLetters(end, namingScheme(read->start));
        tellReadAs(read->readAs, reporter);
        reporter.drawing({{"facelets", facelets}, {"read_as", read->readAs}}, drawNet(end) + "\n\n" + facelets);
        return Done;
    };
}

Action declareScramble(Options& declare) {
    struct Arguments {
        int count = 1;
        std::uint64_t seed = std::uint64_t{std::random_device()()} << 32 | std::random_device()();
        int size = 3;
        std::string practice;
    };
    const auto arguments = std::make_shared<Arguments>();
    declare.number("--count", {0, INT32_MAX}, arguments->count, "How many (default 1)");
    declare.number(
        "--seed", {0, INT64_MAX}, [arguments](auto seed) { arguments->seed = seed; },
        "The same seed gives the same scrambles");
    declareSize(declare, arguments->size);
    declare.text("--for", arguments->practice,
                 "The stage or case to practise, such as last-layer, \"OLL 27\" or \"cross 5\"");
    return [arguments](const Reporter& reporter) {
        std::mt19937_64 random(arguments->seed);
        method::prepareBigTables(arguments->size, {.onTables = showTableProgress});
        for (int made = 0; made < arguments->count; ++made) {
            const auto scramble = randomScramble(random, arguments->size, arguments->practice);
            if (!scramble) return reporter.failure(scramble.error());
            reporter.result(toJson(*scramble), scrambleText(scramble->moves, scramble->cube.size()));
        }
        return Done;
    };
}

}  // namespace cubelens::cli
