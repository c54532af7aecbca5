#include "solver/methods/solve.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "data/text.hpp"
#include "solver/methods/methods.hpp"
#include "solver/methods/robot.hpp"
#include "solver/puzzle/big_cubes.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens {
namespace {

struct Method {
    std::string_view name;
    Result<method::Answer> (*run)(const method::Problem&, const SolveOptions&);
    Result<method::Answer> (*runBig)(const Cube&, const SolveOptions&) = nullptr;
    decltype(run) runPocket = method::pocket;
};

constexpr std::array kMethods{Method{"fast", method::fast, method::bigFast},
                              Method{"beginner", method::beginner, method::beginnerAtAnySize, method::pocketBeginner},
                              Method{"cfop", method::cfop}, Method{"thistlethwaite", method::thistlethwaite},
                              Method{"optimal", method::optimal}};

Result<method::Answer> search(const Method& chosen, const Cube& cube, const Pieces& pieces,
                              const SolveOptions& options) {
    try {
        if (cube.size() >= Puzzle::kSmallestBig)
            return options.target ? method::bigTowards(cube, options, chosen.runBig) : chosen.runBig(cube, options);
        return (cube.size() == Puzzle::kSmallest ? chosen.runPocket : chosen.run)({pieces, schemeOf(cube)}, options);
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

/// Held as the cube is, and in its colours. One of another scheme is held so that the most sides keep their colours.
Cube heldLike(const Cube& cube, const Cube& target) {
    const auto scheme = schemeOf(cube);
    const auto unlikeness = [&](const Moves& grip) {
        const auto held = (Cube(1, schemeOf(target)) * grip).centres();
        return std::pair(std::ranges::count_if(kFaces, [&](Face at) { return held[index(at)] != scheme[index(at)]; }),
                         held);
    };
    const auto likest = Cube(1, schemeOf(target)) * std::ranges::min(grips(), {}, unlikeness);
    const auto painted = repainted(target, likest.centres(), scheme);
    return painted * *std::ranges::find(grips(), scheme, [&](const Moves& grip) { return schemeOf(painted * grip); });
}

/// The options with their pattern made a target, and that held as the cube is.
Result<SolveOptions> aimed(const Cube& cube, SolveOptions options) {
    if (options.pattern) options.target = Cube(cube.size()) * stretchedTo(*options.pattern, cube.size());
    if (!options.target) return options;
    if (options.target->size() != cube.size()) {
        return fail(ErrorCode::BadUsage, say("The cube and its target differ in size. Give two cubes of one size."));
    }
    if (const auto valid = validate(*options.target); !valid)
        return fail(valid.error().code, "In the target: " + valid.error().message, valid.error().facelets);
    options.target = heldLike(cube, *options.target);
    return options;
}

bool arrives(const Solution& solution, const std::optional<Cube>& target) {
    const auto end = solution.cube * solution.moves();
    return target ? isSameCube(end, *target) : end.isSolved();
}

/// How many stages are wanted.
Result<std::size_t> stagesUpTo(const std::string& wanted, const std::vector<Stage>& stages) {
    if (wanted.empty()) return stages.size();
    const auto last = std::ranges::find_if(
        stages, [&](const Stage& stage) { return lowerCase(stage.name.str()) == lowerCase(wanted); });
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

Result<Solution> solve(const Cube& cube, const SolveOptions& given) {
    if (const auto known = checkMethod(given.method); !known) return fail(known.error());
    const auto method = std::ranges::find(kMethods, given.method, &Method::name);
    const auto start = validate(cube);
    if (!start) return fail(start.error());
    if (const auto possible = checkSize(cube.size(), given); !possible) return fail(possible.error());
    const auto resolved = aimed(cube, given);
    if (!resolved) return fail(resolved.error());
    const auto& options = *resolved;
    const auto faces = robot::parseFaces(options.faces);
    if (!faces) return fail(faces.error());
    const auto pieces = options.target ? inverse(validate(*options.target).value()) * *start : *start;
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
    return fail(ErrorCode::Internal, say("The moves found for {} do not solve it, so a table may be damaged. Start "
                                         "Cubelens again, which checks them, and report this cube if it happens again.",
                                         toFacelets(cube)));
}

}  // namespace cubelens
