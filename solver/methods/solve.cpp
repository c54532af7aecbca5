#include "solver/methods/solve.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "data/text.hpp"
#include "solver/methods/aims.hpp"
#include "solver/methods/methods.hpp"
#include "solver/methods/robot.hpp"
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
                              Method{"cfop", method::cfop},
                              Method{"xcross", method::xCross},
                              Method{"roux", method::roux},
                              Method{"zz", method::zz},
                              Method{"thistlethwaite", method::thistlethwaite},
                              Method{"optimal", method::optimal}};

/// Adds a stage that puts right the centres that a method has left twisted.
Result<method::Answer> withCentres(method::Answer answer, const Cube& cube, const SolveOptions& options) {
    const auto moves = Solution{cube, {}, answer.stages}.moves();
    const auto twists = options.centres * moves;
    if (isUpright(twists)) return answer;
    const SolveOptions alone{
        .time = options.time, .centres = twists, .stop = options.stop, .smallTables = options.smallTables};
    return method::fast({}, alone).map([&](const method::Answer& last) {
        answer.stages.push_back(
            {say("Centres"), last.stages.front().moves, {}, say("Turns each centre the right way up.")});
        return method::Answer{answer.stages, false, {}, answer.crosses};
    });
}

Result<method::Answer> search(const Method& chosen, const Cube& cube, const Pieces& pieces,
                              const SolveOptions& options) {
    try {
        if (cube.size() >= Puzzle::kSmallestBig)
            return options.target ? method::bigTowards(cube, options, chosen.runBig) : chosen.runBig(cube, options);
        const method::Problem problem{pieces, schemeOf(cube)};
        if (options.goal) return method::partial(problem, *options.goal, options);
        auto answer = (cube.size() == Puzzle::kSmallest ? chosen.runPocket : chosen.run)(problem, options);
        return answer && options.centres != Twists() ? withCentres(std::move(*answer), cube, options) : answer;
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
    if ((options.goal || options.goalName) && !takesGoals(options.method))
        return fail(ErrorCode::BadUsage, say("Only the fast and optimal methods can solve a part of the cube. Use one "
                                             "of those, or give the whole target."));
    if (size < Puzzle::kSmallestBig || (!options.faceTurns && options.faces.empty() && !options.costs)) return {};
    return fail(ErrorCode::BadUsage,
                say("A {0}x{0}x{0} needs turns of several layers. Leave the face turns out.", size));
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

bool startsWithColour(const std::string& method) {
    return !takesGoals(method) && method != "thistlethwaite";
}

bool takesGoals(const std::string& method) {
    return method == "fast" || method == "optimal";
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
    const auto resolved = aimedFrom(cube, given);
    if (!resolved) return fail(resolved.error());
    const auto& options = *resolved;
    const auto faces = robot::parseFaces(options.faces);
    if (!faces) return fail(faces.error());
    const auto pieces = options.target ? inverse(validate(*options.target).value()) * *start : *start;
    const auto reached = robot::checkReach(*faces, options.goal ? Pieces() : pieces, cube.size());
    if (!reached) return fail(reached.error());

    const auto began = std::chrono::steady_clock::now();
    auto answer = search(*method, cube, pieces, options);
    if (!answer) return fail(answer.error());
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;

    const bool searchedSo = !options.quarterTurns || options.goal || cube.size() == Puzzle::kSmallest ||
                            (cube.size() == 3 && options.method == "fast");
    Solution solution{cube,         options.method,         std::move(answer->stages),  answer->optimal && searchedSo,
                      took.count(), std::move(answer->all), std::move(answer->crosses), options.quarterTurns,
                      options.costs};
    const auto wanted = stagesUpTo(options.lastStage, solution.stages);
    if (!wanted) return fail(wanted.error());
    if (options.faceTurns || options.costs || !faces->all()) {
        robot::rewrite(solution, *faces);
        robot::mergeAcross(std::span(solution.stages).first(*wanted));
    }
    if (arrives(solution, options)) {
        solution.stages.resize(*wanted);
        return withinLimit(std::move(solution), options);
    }
    return fail(ErrorCode::Internal, say("The moves found for {} do not solve it, so a table may be damaged. Start "
                                         "Cubelens again, which checks them, and report this cube if it happens again.",
                                         toFacelets(cube)));
}

}  // namespace cubelens
