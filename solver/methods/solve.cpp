#include "solver/methods/solve.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "data/text.hpp"
#include "solver/methods/methods.hpp"
#include "solver/methods/robot.hpp"
#include "solver/puzzle/big_cubes.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "solver/puzzle/validity.hpp"
#include "solver/tables/table_store.hpp"

namespace cubelens {
namespace {

struct Method {
    std::string_view name;
    Result<method::Answer> (*run)(const method::Problem&, const SolveOptions&);
    Result<method::Answer> (*runBig)(const Cube&, const SolveOptions&) = nullptr;
};

constexpr std::array kMethods{Method{"fast", method::fast, method::bigFast},
                              Method{"beginner", method::beginner, method::bigBeginner}, Method{"cfop", method::cfop},
                              Method{"thistlethwaite", method::thistlethwaite}, Method{"optimal", method::optimal}};

Result<method::Answer> search(const Method& chosen, const Cube& cube, const Pieces& pieces,
                              const SolveOptions& options) {
    try {
        if (cube.size() >= Puzzle::kSmallestBig)
            return options.target ? method::bigTowards(cube, options, chosen.runBig) : chosen.runBig(cube, options);
        return (cube.size() == Puzzle::kSmallest ? method::pocket : chosen.run)({pieces, schemeOf(cube)}, options);
    } catch (const std::bad_alloc&) {
        return fail(
            ErrorCode::TooLarge,
            say("There is not enough memory for the solver's tables. Close other programs, or allow the tables less."));
    }
}

Result<void> checkSize(int size, const SolveOptions& options) {
    if (const auto names = methodNames(size); std::ranges::count(names, options.method) == 0) {
        return fail(ErrorCode::BadUsage, say("The {0} method is not for a {1}x{1}x{1}. Choose from: {2}.",
                                             options.method, size, fmt::to_string(fmt::join(names, ", "))));
    }
    if (!options.faces.empty() && size == 3 && options.method != "fast")
        return fail(ErrorCode::BadUsage, "Only the fast method can leave faces out. Use that, or let all faces turn.");
    if (size < Puzzle::kSmallestBig || (!options.faceTurns && options.faces.empty())) return {};
    return fail(ErrorCode::BadUsage,
                say("A {0}x{0}x{0} needs turns of several layers. Leave the face turns out.", size));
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
    if (target->size() >= Puzzle::kSmallestBig) {
        const auto end = solution.cube * solution.moves();
        const auto wanted = inColoursOf(solution.cube, *target);
        return std::ranges::any_of(grips(), [&](const Moves& grip) { return end * grip == wanted; });
    }
    const auto end = solution.cube * FaceTurnWriter().rewrite(solution.moves());
    // A robot may have turned the corner by which a 2x2x2's faces are named.
    const auto ways = std::span(grips()).first(target->size() == Puzzle::kSmallest ? grips().size() : 1);
    return std::ranges::any_of(ways, [&](const Moves& grip) { return toFacelets(end * grip) == toFacelets(*target); });
}

/// How many stages are wanted.
Result<std::size_t> stagesUpTo(const std::string& wanted, const std::vector<Stage>& stages) {
    if (wanted.empty()) return stages.size();
    const auto last =
        std::ranges::find_if(stages, [&](const Stage& stage) { return lowerCase(stage.name) == lowerCase(wanted); });
    if (last != stages.end()) return last + 1 - stages.begin();
    std::vector<std::string> names(stages.size());
    std::ranges::transform(stages, names.begin(), &Stage::name);
    return fail(ErrorCode::BadUsage,
                fmt::format("The method has no stage \"{}\". Choose from: {}.", wanted, fmt::join(names, ", ")));
}

Result<Solution> withinLimit(Solution solution, const SolveOptions& options) {
    const int length = solution.length();
    if (length <= options.maxMoves.value_or(length)) return solution;
    return fail(ErrorCode::NoSolution,
                solution.optimal
                    ? fmt::format("The shortest solution has {} moves. Allow more.", length)
                    : fmt::format("The {} method found no solution of {} moves or fewer, but one of {}. Allow more.",
                                  solution.method, *options.maxMoves, length));
}

}  // namespace

std::vector<std::string> methodNames() {
    return methodNames(3);
}

std::vector<std::string> methodNames(int size) {
    std::vector<std::string> names;
    for (const auto& method : kMethods) {
        if (size < Puzzle::kSmallestBig || method.runBig != nullptr) names.emplace_back(method.name);
    }
    return names;
}

Result<void> checkMethod(const std::string& name) {
    if (std::ranges::count(kMethods, name, &Method::name) > 0) return {};
    return fail(ErrorCode::BadUsage, say("There is no method \"{}\". Choose from: {}.", name,
                                         fmt::to_string(fmt::join(methodNames(), ", "))));
}

Result<Solution> solve(const Cube& cube, const SolveOptions& options) {
    if (const auto known = checkMethod(options.method); !known) return fail(known.error());
    const auto method = std::ranges::find(kMethods, options.method, &Method::name);
    const auto start = validate(cube);
    if (!start) return fail(start.error());
    if (const auto possible = checkSize(cube.size(), options); !possible) return fail(possible.error());
    const auto goal = piecesOfTarget(cube, options.target);
    if (!goal) return fail(goal.error());
    const auto faces = robot::parseFaces(options.faces);
    if (!faces) return fail(faces.error());
    const auto pieces = inverse(*goal) * *start;
    if (const auto reached = robot::checkReach(*faces, pieces, cube.size()); !reached) return fail(reached.error());

    const auto began = std::chrono::steady_clock::now();
    auto answer = search(*method, cube, pieces, options);
    if (!answer) return fail(answer.error());
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;

    const bool searchedSo =
        !options.quarterTurns || cube.size() == Puzzle::kSmallest || (cube.size() == 3 && options.method == "fast");
    Solution solution{cube,         options.method,         std::move(answer->stages),  answer->optimal && searchedSo,
                      took.count(), std::move(answer->all), std::move(answer->crosses), options.quarterTurns};
    const auto wanted = stagesUpTo(options.lastStage, solution.stages);
    if (!wanted) return fail(wanted.error());
    if (options.faceTurns || !faces->all()) {
        robot::rewrite(solution, *faces);
        robot::mergeAcross(std::span(solution.stages).first(*wanted));
    }
    if (arrives(solution, options.target)) {
        solution.stages.resize(*wanted);
        return withinLimit(std::move(solution), options);
    }
    tableStore().distrust();
    return fail(ErrorCode::Internal, say("The moves found for {} do not solve it, so a table may be damaged. Start "
                                         "Cubelens again, which checks them, and report this cube if it happens again.",
                                         toFacelets(cube)));
}

}  // namespace cubelens
