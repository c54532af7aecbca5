#include "solver/methods/four_by_four.hpp"

#include "solver/four/reduction.hpp"
#include "solver/four/short_search.hpp"
#include "solver/methods/solve.hpp"

namespace cubelens::method {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Of a 4x4x4 whose centres are whole and whose wings are paired.
Cube asThreeByThree(const Cube& cube) {
    constexpr std::array kLines{0, 1, 3};
    Cube small;
    for (int at = 0; at < small.stickerCount(); ++at)
        small[at] = cube[at / 9 * 16 + kLines[at / 3 % 3] * 4 + kLines[at % 3]];
    return small;
}

class Contest {
public:
    Contest(const Cube& cube, const SolveOptions& options) : cube_(cube), options_(options) {}

    void finish(const Moves& reduction) {
        constexpr auto kTimeToFinish = 6ms;
        const auto time = options_.time == 0ms ? 0ms : kTimeToFinish;
        const auto rest = solve(asThreeByThree(cube_ * reduction),
                                {.time = time, .threads = 1, .stop = options_.stop, .megabytes = options_.megabytes});
        if (!rest) return;
        auto whole = reduction;
        for (const auto move : rest->moves()) whole.push_back(move);
        whole = merged(whole);
        if (!began_) began_ = Clock::now();
        if (!best_ || whole.size() < best_->size()) best_ = std::move(whole);
    }

    /// The clock runs from the first solution, so that building tables does not use the time up.
    bool goesOn() const {
        constexpr auto kTimeToMeetLimit = 10s;
        if (options_.stop.stop_requested()) return false;
        if (!best_) return true;
        const Clock::duration time = options_.time.value_or(0ms);
        const bool tooLong = std::ssize(*best_) > options_.maxMoves.value_or(INT32_MAX);
        return Clock::now() - *began_ < (tooLong ? std::max<Clock::duration>(time, kTimeToMeetLimit) : time);
    }

    const std::optional<Moves>& best() const { return best_; }

private:
    const Cube& cube_;
    const SolveOptions& options_;
    std::optional<Clock::time_point> began_;
    std::optional<Moves> best_;
};

}  // namespace

Result<Answer> fourByFour(const Cube& cube, const SolveOptions& options) {
    // With more time, more ways through the first phases are compared.
    constexpr auto kTimeForEachEffort = 150ms;
    constexpr long kMostEffort = 30;
    if (const auto near = four::solutionIfNear(cube)) return Answer{{{"Solve", *near}}, true};
    Contest contest(cube, options);
    const auto effort = std::min<long>(1 + options.time.value_or(0ms) / kTimeForEachEffort, kMostEffort);
    four::reduce(cube, static_cast<int>(effort), [&](const std::optional<Moves>& reduction) {
        if (reduction) contest.finish(*reduction);
        return contest.goesOn();
    });
    if (!contest.best()) return fail(ErrorCode::Cancelled, say("The search was stopped."));
    return Answer{{{"Solve", *contest.best()}}};
}

}  // namespace cubelens::method
