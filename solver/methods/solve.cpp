#include "solver/methods/solve.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "data/text.hpp"
#include "solver/methods/four_by_four.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "solver/puzzle/validity.hpp"
#include "solver/tables/table_store.hpp"

namespace cubelens {
namespace {

struct Method {
    std::string_view name;
    Result<method::Answer> (*run)(const method::Problem&, const SolveOptions&);
};

constexpr std::array kMethods{Method{"fast", method::fast}, Method{"beginner", method::beginner},
                              Method{"cfop", method::cfop}, Method{"thistlethwaite", method::thistlethwaite},
                              Method{"optimal", method::optimal}};

Result<method::Answer> search(const Method& chosen, const Cube& cube, const Pieces& pieces,
                              const SolveOptions& options) {
    try {
        if (cube.size() == 4) return method::fourByFour(cube, options);
        return (cube.size() == Puzzle::kSmallest ? method::pocket : chosen.run)({pieces, schemeOf(cube)}, options);
    } catch (const std::bad_alloc&) {
        return fail(
            ErrorCode::TooLarge,
            say("There is not enough memory for the solver's tables. Close other programs, or allow the tables less."));
    }
}

Result<void> checkSize(int size, const SolveOptions& options) {
    if (size > 4)
        return fail(ErrorCode::BadUsage, say("Cubes up to 4x4x4 can be solved. A larger one can be checked."));
    if (size < 4) return {};
    if (options.method != "fast")
        return fail(ErrorCode::BadUsage, say("The {} method is not for a 4x4x4. Choose fast.", options.method));
    if (!options.target && !options.faceTurns) return {};
    return fail(ErrorCode::BadUsage, say("A 4x4x4 can only be taken to solved, and needs turns of two layers. Leave "
                                         "the target and face turns out."));
}

Result<Pieces> piecesOfTarget(const Cube& cube, const std::optional<Cube>& target) {
    if (!target) return Pieces{};
    if (target->size() != cube.size()) {
        return fail(ErrorCode::BadUsage, say("The cube and its target differ in size. Give two cubes of one size."));
    }
    return validate(*target).map_error([](Error error) {
        error.message = "In the target: " + error.message;
        return error;
    });
}

bool arrives(const Solution& solution, const std::optional<Cube>& target) {
    if (!target) return (solution.cube * solution.moves()).isSolved();
    return toFacelets(solution.cube * FaceTurnWriter().rewrite(solution.moves())) == toFacelets(*target);
}

Result<void> stopAfter(const std::string& wanted, Solution& solution) {
    auto& stages = solution.stages;
    const auto last =
        std::ranges::find_if(stages, [&](const Stage& stage) { return lowerCase(stage.name) == lowerCase(wanted); });
    if (last != stages.end()) {
        stages.erase(last + 1, stages.end());
        return {};
    }
    std::vector<std::string> names(stages.size());
    std::ranges::transform(stages, names.begin(), &Stage::name);
    return fail(ErrorCode::BadUsage,
                fmt::format("The method has no stage \"{}\". Choose from: {}.", wanted, fmt::join(names, ", ")));
}

/// The steps' sentences tell how to hold the cube, so they go.
void rewriteAsFaceTurns(Solution& solution) {
    FaceTurnWriter writer;
    for (auto& stage : solution.stages) {
        stage.moves = writer.rewrite(stage.moves);
        stage.steps.clear();
    }
}

Result<Solution> finished(Solution solution, const SolveOptions& options) {
    if (!options.lastStage.empty()) {
        if (const auto stopped = stopAfter(options.lastStage, solution); !stopped) return fail(stopped.error());
    }
    const int length = halfTurnLength(solution.moves());
    if (length <= options.maxMoves.value_or(length)) return solution;
    return fail(ErrorCode::NoSolution,
                solution.optimal
                    ? fmt::format("The shortest solution has {} moves. Allow more.", length)
                    : fmt::format("The {} method found no solution of {} moves or fewer, but one of {}. Allow more.",
                                  solution.method, *options.maxMoves, length));
}

}  // namespace

std::vector<std::string> methodNames() {
    std::vector<std::string> names;
    names.reserve(kMethods.size());
    for (const auto& method : kMethods) names.emplace_back(method.name);
    return names;
}

Result<void> checkMethod(const std::string& name) {
    if (std::ranges::count(kMethods, name, &Method::name) > 0) return {};
    return fail(ErrorCode::BadUsage, say("There is no method \"{}\". Choose from: {}.", name,
                                         fmt::to_string(fmt::join(methodNames(), ", "))));
}

Result<Solution> solve(const Cube& cube, const SolveOptions& options) {
    if (const auto known = checkMethod(options.method); !known) return fail(known.error());
    const auto* const method = std::ranges::find(kMethods, options.method, &Method::name);
    const auto start = validate(cube);
    if (!start) return fail(start.error());
    if (const auto possible = checkSize(cube.size(), options); !possible) return fail(possible.error());
    const auto goal = piecesOfTarget(cube, options.target);
    if (!goal) return fail(goal.error());

    const auto began = std::chrono::steady_clock::now();
    auto answer = search(*method, cube, inverse(*goal) * *start, options);
    if (!answer) return fail(answer.error());
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;

    Solution solution{cube,         options.method,        std::move(answer->stages), answer->optimal,
                      took.count(), std::move(answer->all)};
    if (options.faceTurns) rewriteAsFaceTurns(solution);
    if (arrives(solution, options.target)) return finished(std::move(solution), options);
    tableStore().distrust();
    return fail(ErrorCode::Internal, say("The moves found for {} do not solve it, so a table may be damaged. Start "
                                         "Cubelens again, which checks them, and report this cube if it happens again.",
                                         toFacelets(cube)));
}

}  // namespace cubelens
