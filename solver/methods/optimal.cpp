#include <mutex>
#include <thread>

#include "solver/methods/methods.hpp"
#include "solver/methods/optimal_search.hpp"
#include "solver/tables/catalogue.hpp"
#include "solver/tables/optimal_tables.hpp"

namespace cubelens::method {
namespace {

using Clock = std::chrono::steady_clock;

template <class Table>
Result<Answer> proveWith(const Problem& problem, const SolveOptions& options) {
    using namespace std::chrono_literals;
    const auto& table = storedTable<Table>();
    const int threads = options.threads > 0 ? options.threads : static_cast<int>(std::thread::hardware_concurrency());
    // The shorter this is, the likelier that the last and longest round need not be searched.
    auto first = fast(problem, {.maxMoves = 20, .time = 2ms, .threads = threads, .stop = options.stop, .megabytes = 0});
    if (!first || problem.cube == Pieces()) return first;
    auto best = first->stages.front().moves;

    const auto began = Clock::now();
    std::mutex mutex;
    std::vector<Finding> found;
    const auto keep = [&](const Moves& moves) {
        const std::scoped_lock lock(mutex);
        if (const auto tidy = inStandardOrder(moves); std::ranges::count(found, tidy, &Finding::moves) == 0) {
            found.push_back({tidy, std::chrono::duration<double, std::milli>(Clock::now() - began).count()});
        }
        return !options.all;
    };
    const auto shouldStop = [&] {
        return options.stop.stop_requested() || (options.time && Clock::now() - began > *options.time);
    };

    const auto longest = [&] {
        return std::min<int>(std::ssize(best) - (options.all ? 0 : 1), options.maxMoves.value_or(INT32_MAX));
    };
    for (int length = 1; length <= longest(); ++length) {
        if (options.onProgress) options.onProgress({best, length - 1});
        const auto roundBegan = Clock::now();
        const bool finished = searchAtLength(table, problem.cube, length, threads, {keep, shouldStop});
        if (!found.empty())
            return Answer{{{"Solve", found.front().moves}}, true, options.all ? found : std::vector<Finding>()};
        if (!finished) return Answer{{{"Solve", best}}, length == std::ssize(best)};

        // The next round takes thirteen times as long, and the two-phase search often finds its solution sooner.
        auto spare = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - roundBegan) / 3;
        if (options.time)
            spare =
                std::min(spare, std::chrono::floor<std::chrono::milliseconds>(began + *options.time - Clock::now()));
        if (length >= longest() || spare < 5ms) continue;
        const auto shorter = fast(problem, {.time = spare, .threads = threads, .stop = options.stop, .megabytes = 0});
        if (shorter && shorter->stages.front().moves.size() < best.size()) best = shorter->stages.front().moves;
    }
    return Answer{{{"Solve", best}}, longest() + 1 >= std::ssize(best)};
}

}  // namespace

Result<Answer> optimal(const Problem& problem, const SolveOptions& options) {
    return (kLargeForOptimal.isWanted(options.megabytes) ? proveWith<LargeOptimalTable>
                                                         : proveWith<OptimalTable>)(problem, options);
}

}  // namespace cubelens::method
