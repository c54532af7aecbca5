#include "solver/methods/solve.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "solver/cube/validity.hpp"
#include "solver/methods/methods.hpp"

namespace cubelens {
namespace {

struct Method {
    std::string_view name;
    Result<method::Answer> (*run)(const Pieces&, const SolveOptions&);
};

constexpr std::array kMethods{Method{"fast", method::fast}};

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
    const auto end = solution.cube * solution.moves();
    return target ? toFacelets(end) == toFacelets(*target) : end.isSolved();
}

}  // namespace

std::vector<std::string> methodNames() {
    std::vector<std::string> names;
    names.reserve(kMethods.size());
    for (const auto& method : kMethods) names.emplace_back(method.name);
    return names;
}

Result<Solution> solve(const Cube& cube, const SolveOptions& options) {
    const auto* const method = std::ranges::find(kMethods, options.method, &Method::name);
    if (method == kMethods.end()) {
        return fail(ErrorCode::BadUsage, say("There is no method \"{}\". Choose from: {}.", options.method,
                                             fmt::to_string(fmt::join(methodNames(), ", "))));
    }
    const auto start = validate(cube);
    if (!start) return fail(start.error());
    const auto goal = piecesOfTarget(cube, options.target);
    if (!goal) return fail(goal.error());

    const auto began = std::chrono::steady_clock::now();
    auto answer = (cube.size() == 2 ? method::pocket : method->run)(inverse(*goal) * *start, options);
    if (!answer) return fail(answer.error());
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;

    Solution solution{cube, options.method, std::move(answer->stages), answer->optimal, took.count()};
    if (arrives(solution, options.target)) return solution;
    return fail(ErrorCode::Internal,
                say("The moves found for {} do not solve it. Delete Cubelens's cache folder, and report this "
                    "cube if it happens again.",
                    toFacelets(cube)));
}

}  // namespace cubelens
