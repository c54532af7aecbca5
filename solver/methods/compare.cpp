#include "solver/methods/compare.hpp"

#include <ctime>

#include "solver/methods/solve.hpp"

namespace cubelens {
namespace {

double processorMilliseconds() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

}  // namespace

Result<std::vector<Solution>> compareMethods(const Cube& cube, std::chrono::milliseconds optimalTime,
                                             const std::stop_token& stop,
                                             const std::function<void(const std::vector<Solution>&)>& onEach) {
    std::vector<Solution> solutions;
    for (const auto& method : methodNames(cube.size())) {
        if (stop.stop_requested()) return fail(ErrorCode::Cancelled, say("The search was stopped."));
        SolveOptions options{.method = method, .threads = 1, .stop = stop};
        if (method == "optimal") options.time = optimalTime;
        std::ignore = solve(Cube() * Moves{{Face::R}, {Face::U}}, options);
        const double began = processorMilliseconds();
        auto solution = solve(cube, options);
        if (!solution) return fail(solution.error());
        solution->milliseconds = processorMilliseconds() - began;
        solutions.push_back(std::move(*solution));
        if (onEach) onEach(solutions);
    }
    return solutions;
}

}  // namespace cubelens
