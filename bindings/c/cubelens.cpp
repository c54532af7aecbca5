#include "bindings/c/cubelens.h"

#include <cstdlib>

#include <nlohmann/json.hpp>

#include "bindings/c/boundary.hpp"
#include "platform/store/algorithms.hpp"
#include "platform/store/table_cache.hpp"
#include "solver/methods/aims.hpp"
#include "solver/methods/option_text.hpp"
#include "solver/methods/scramble.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/net_text.hpp"
#include "solver/puzzle/validity.hpp"

using namespace cubelens;
using namespace cubelens::boundary;

struct cubelens_cube {
    Cube cube;
    std::string readAs;
};

struct cubelens_solver {
    SolveOptions options;
    AlgorithmFiles files;
    std::stop_source stop;
    /// Has a copy cancelled with its original.
    std::unique_ptr<std::stop_callback<std::function<void()>>> tie;
};

struct cubelens_solution {
    std::string moves, json;
    int length;
};

namespace {

Result<cubelens_solution> solved(const cubelens_solver& solver, const cubelens_cube& given, SolveOptions options) {
    options.stop = solver.stop.get_token();
    if (options.stop.stop_requested()) return fail(ErrorCode::Cancelled, "This solver was cancelled. Make a new one.");
    return solve(given.cube, options).map([&](const Solution& solution) {
        return cubelens_solution{toText(solution.moves(), solution.cube.size()),
                                 toJson(solution, given.readAs).dump(-1, ' ', false, Json::error_handler_t::replace),
                                 solution.length()};
    });
}

Result<void> checkSize(int size) {
    if (size >= Puzzle::kSmallest && size <= Puzzle::kLargest) return {};
    return fail(ErrorCode::BadUsage,
                fmt::format("There is no size {}. Use 2 to {}, or leave it open.", size, Puzzle::kLargest));
}

/// The others stay as they are, also when these cannot be read.
Result<void> useAlgorithms(cubelens_solver& solver, const AlgorithmFiles& files) {
    return loadAlgorithms(files).map([&](const auto& algorithms) {
        solver.options.algorithms = algorithms;
        solver.files = files;
    });
}

}  // namespace

const char* cubelens_version() {
    return CUBELENS_VERSION;
}

const char* cubelens_status_name(cubelens_status status) {
    if (status == CUBELENS_OK) return "ok";
    // The names are literals, and so end in a zero.
    return status > 0 && status <= std::ssize(kCodes) ? name(kCodes[status - 1]).begin() : "unknown";
}

void cubelens_string_free(char* string) {
    std::free(string);
}

cubelens_status cubelens_cube_parse(const char* text, int size, cubelens_cube** cube, char** message) {
    return making(cube, {text}, message, [&]() -> Result<cubelens_cube> {
        if (const auto known = checkSize(size == 0 ? 3 : size); !known) return fail(known.error());
        return readCube(text, {size == 0 ? std::nullopt : std::optional(size)}).map([](const ReadCube& read) {
            return cubelens_cube{read.cube, read.readAs};
        });
    });
}

cubelens_status cubelens_cube_from_array(const int* stickers, cubelens_cube** cube, char** message) {
    constexpr std::array kOrder{Face::F, Face::R, Face::B, Face::L, Face::U, Face::D};
    return making(cube, {stickers}, message, [&]() -> Result<cubelens_cube> {
        Cube made;
        for (int at = 0; at < made.stickerCount(); ++at) {
            if (stickers[at] < 0 || stickers[at] >= kColourCount) {
                return fail(ErrorCode::BadLetter,
                            fmt::format("The number at [{}][{}] is {}. Use 0 to 5.", at / 9, at % 9, stickers[at]));
            }
            made[9 * index(kOrder[at / 9]) + at % 9] = kWesternScheme[index(kOrder[stickers[at]])];
        }
        return cubelens_cube{made};
    });
}

void cubelens_cube_free(cubelens_cube* cube) {
    delete cube;
}

cubelens_status cubelens_cube_apply(cubelens_cube* cube, const char* moves, char** message) {
    return guarded({cube, moves}, message, [&] {
        return parseMoves(moves, cube->cube.size()).map([&](const Moves& parsed) { *cube = {cube->cube * parsed}; });
    });
}

cubelens_status cubelens_cube_print(const cubelens_cube* cube, cubelens_format format, char** text, char** message) {
    if (text != nullptr) *text = nullptr;
    return guarded({cube, static_cast<const void*>(text)}, message, [&]() -> Result<void> {
        const std::array forms{toFacelets(cube->cube), colourLetters(cube->cube), netText(cube->cube)};
        if (static_cast<std::size_t>(format) >= forms.size())
            return fail(ErrorCode::BadUsage, "There is no such format. See cubelens_format.");
        handOver(forms[format], text);
        return {};
    });
}

cubelens_status cubelens_cube_validate(const cubelens_cube* cube, char** message) {
    return guarded({cube}, message, [&] { return validate(cube->cube); });
}

int cubelens_cube_is_solved(const cubelens_cube* cube) {
    return cube != nullptr && cube->cube.isSolved() ? 1 : 0;
}

const char* cubelens_cube_read_as(const cubelens_cube* cube) {
    return cube != nullptr ? cube->readAs.c_str() : "";
}

cubelens_status cubelens_scramble(int size, const char* practice, unsigned long long seed, char** moves,
                                  char** message) {
    TableCache::install();
    if (moves != nullptr) *moves = nullptr;
    return guarded({static_cast<const void*>(moves)}, message, [&] {
        std::mt19937_64 random(seed);
        return checkSize(size)
            .and_then([&] { return randomScramble(random, size, practice != nullptr ? practice : ""); })
            .map([&](const Scramble& made) { handOver(scrambleText(made.moves, size), moves); });
    });
}

cubelens_status cubelens_solver_new(const char* method, cubelens_solver** solver, char** message) {
    TableCache::install();
    return making(solver, {method}, message,
                  [&] { return checkMethod(method).map([&] { return cubelens_solver{{.method = method}}; }); });
}

cubelens_status cubelens_solver_copy(const cubelens_solver* solver, cubelens_solver** copy, char** message) {
    return making(copy, {solver}, message, [&]() -> Result<cubelens_solver> {
        cubelens_solver made{solver->options, solver->files};
        made.tie = std::make_unique<decltype(made.tie)::element_type>(
            solver->stop.get_token(), [stop = made.stop]() mutable { stop.request_stop(); });
        return made;
    });
}

void cubelens_solver_free(cubelens_solver* solver) {
    delete solver;
}

cubelens_status cubelens_solver_set(cubelens_solver* solver, cubelens_option option, int value, char** message) {
    return guarded({solver}, message, [&]() -> Result<void> {
        auto& options = solver->options;
        if (value < 0 || (option == CUBELENS_THREADS && value > kMostThreads)) {
            return fail(ErrorCode::BadUsage,
                        fmt::format("{} is out of range. Use 0 or more, and at most {} threads.", value, kMostThreads));
        }
        switch (option) {
            case CUBELENS_MAX_MOVES:
                options.maxMoves = value;
                return {};
            case CUBELENS_TIME_MS:
                options.time.emplace(value);
                return {};
            case CUBELENS_THREADS:
                options.threads = value;
                return {};
            case CUBELENS_MEMORY_MB:
                options.megabytes = value;
                return {};
            case CUBELENS_FACE_TURNS:
                options.faceTurns = value != 0;
                return {};
            case CUBELENS_QUARTER_TURNS:
                options.quarterTurns = value != 0;
                return {};
            case CUBELENS_ALL:
                options.all = value != 0;
                return {};
        }
        return fail(ErrorCode::BadUsage, "There is no such option. See cubelens_option.");
    });
}

cubelens_status cubelens_solver_set_faces(cubelens_solver* solver, const char* faces, char** message) {
    return cubelens_solver_set_text(solver, "faces", faces, message);
}

cubelens_status cubelens_solver_set_target(cubelens_solver* solver, const cubelens_cube* target, char** message) {
    return guarded({solver}, message, [&] {
        return validate(target != nullptr ? target->cube : Cube()).map([&](const Pieces&) {
            solver->options.goal.reset();
            solver->options.target = target != nullptr ? std::optional(target->cube) : std::nullopt;
        });
    });
}

cubelens_status cubelens_solver_set_text(cubelens_solver* solver, const char* option, const char* text,
                                         char** message) {
    return guarded({solver, option}, message, [&]() -> Result<void> {
        const std::string_view name = option;
        const std::string value = text != nullptr ? text : "";
        if (name == "cmlls") return useAlgorithms(*solver, {solver->files[0], solver->files[1], value});
        if (name != "to") return setOption(solver->options, name, value);
        if (!value.empty()) return readNet(value).map([&](const Net& net) { aimAt(solver->options, net); });
        solver->options.target.reset();
        solver->options.goal.reset();
        return {};
    });
}

cubelens_status cubelens_solver_load_algorithms(cubelens_solver* solver, const char* olls, const char* plls,
                                                char** message) {
    return guarded({solver}, message, [&] {
        return useAlgorithms(*solver, {olls != nullptr ? olls : "", plls != nullptr ? plls : "", solver->files[2]});
    });
}

void cubelens_solver_cancel(cubelens_solver* solver) {
    if (solver != nullptr) solver->stop.request_stop();
}

cubelens_status cubelens_solve(const cubelens_solver* solver, const cubelens_cube* cube, cubelens_solution** solution,
                               char** message) {
    return making(solution, {solver, cube}, message, [&] { return solved(*solver, *cube, solver->options); });
}

cubelens_status cubelens_solve_stage(const cubelens_solver* solver, const cubelens_cube* cube, cubelens_stage stage,
                                     cubelens_solution** solution, char** message) {
    constexpr std::array kLastStages{"Cross", "F2L 4", "OLL", "PLL"};
    return making(solution, {solver, cube}, message, [&]() -> Result<cubelens_solution> {
        if (static_cast<std::size_t>(stage) >= kLastStages.size())
            return fail(ErrorCode::BadUsage, "There is no such stage. See cubelens_stage.");
        auto options = solver->options;
        options.method = "cfop";
        options.lastStage = kLastStages[stage];
        return solved(*solver, *cube, options);
    });
}

void cubelens_solution_free(cubelens_solution* solution) {
    delete solution;
}

const char* cubelens_solution_moves(const cubelens_solution* solution) {
    return solution != nullptr ? solution->moves.c_str() : "";
}

const char* cubelens_solution_json(const cubelens_solution* solution) {
    return solution != nullptr ? solution->json.c_str() : "";
}

int cubelens_solution_length(const cubelens_solution* solution) {
    return solution != nullptr ? solution->length : 0;
}
