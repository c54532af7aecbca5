#include <atomic>
#include <future>
#include <mutex>

#include "solver/big/reduction.hpp"
#include "solver/four/reduction.hpp"
#include "solver/methods/methods.hpp"
#include "solver/methods/near_solved.hpp"
#include "solver/methods/solve.hpp"
#include "solver/puzzle/big_cubes.hpp"

namespace cubelens::method {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Makes attempts on any number of threads, and keeps the shortest solution. Every attempt but the first opens with a
/// turn of its own, which sends it another way.
class Contest {
public:
    Contest(const Cube& cube, const SolveOptions& options, std::optional<Moves> known)
        : cube_(cube), options_(options), known_(std::move(known)) {}

    void work() {
        for (int round = 0; round == 0 || wantsMore(); ++round) {
            Moves opening;
            for (int rest = attempts_++; rest > 0; rest = (rest - 1) / kFaceTurnCount) {
                const auto turn = faceTurn((rest - 1) % kFaceTurnCount);
                opening.push_back(blockTurn(turn.face, turn.quarters, 2));
            }
            if (cube_.size() == Puzzle::kSmallestBig) {
                reduceFour(opening);
            } else {
                reduceLarger(opening, round);
            }
        }
    }

    Result<Moves> result() const {
        if (best_) return known_ && known_->size() < best_->size() ? *known_ : *best_;
        return fail(failure_.value_or(Error{ErrorCode::Cancelled, say("The search was stopped.")}));
    }

private:
    void reduceFour(const Moves& opening) {
        // With more time, more ways through the first phases are compared.
        constexpr auto kTimeForEachEffort = 150ms;
        constexpr long kMostEffort = 30;
        constexpr auto kTimeToFinish = 15ms;
        const auto effort = std::min<long>(1 + options_.time.value_or(0ms) / kTimeForEachEffort, kMostEffort);
        bool finished = false;
        four::reduce(cube_ * opening, static_cast<int>(effort), [&](const std::optional<Moves>& reduction) {
            if (reduction) finish(opening + *reduction, kTimeToFinish);
            finished = finished || reduction;
            return wantsMore() || (!finished && mayEndAttempt());
        });
    }

    /// With a time to keep to, the first attempt is a hasty one.
    void reduceLarger(const Moves& opening, int round) {
        constexpr std::array kEfforts{0.1F, 0.4F, 1.0F, 3.0F};
        constexpr auto kTimeToFinish = 6ms;  // Each of some dozens.
        constexpr int kShortestFinish = 17;  // But for a few cubes in a hundred.
        const float effort = options_.time ? kEfforts[std::min<std::size_t>(round, kEfforts.size() - 1)] : 1;
        const auto goesOn = [&] { return wantsMore() || mayEndAttempt(); };
        for (const auto& reduction : big::reduce(cube_ * opening, effort, goesOn)) {
            if (!goesOn() || std::ssize(opening) + std::ssize(reduction) + kShortestFinish >= shortest_) return;
            finish(opening + reduction, kTimeToFinish);
        }
    }

    void finish(const Moves& reduction, std::chrono::milliseconds time) {
        const auto rest = solve(asThreeByThree(cube_ * reduction), {.time = options_.time == 0ms ? 0ms : time,
                                                                    .threads = 1,
                                                                    .stop = options_.stop,
                                                                    .megabytes = options_.megabytes});
        const std::scoped_lock lock(mutex_);
        if (!rest) {
            failure_ = rest.error();
            return;
        }
        auto whole = inPlainTurns(reduction + rest->moves(), cube_.size());
        if (!best_) began_ = Clock::now();
        if (std::ssize(whole) >= shortest_) return;
        shortest_ = static_cast<int>(whole.size());
        best_ = std::move(whole);
    }

    /// With no time given, each thread makes one whole attempt.
    bool mayEndAttempt() const { return !options_.time && !options_.stop.stop_requested(); }

    /// The clock runs from the first solution, so that building tables does not use the time up.
    bool wantsMore() {
        constexpr auto kTimeToMeetBigLimit = 10s;
        const std::scoped_lock lock(mutex_);
        if (options_.stop.stop_requested() || failure_) return false;
        if (!best_) return true;
        const Clock::duration time = options_.time.value_or(0ms);
        const bool tooLong = shortest_ > options_.maxMoves.value_or(INT32_MAX);
        return Clock::now() - began_ < (tooLong ? std::max<Clock::duration>(time, kTimeToMeetBigLimit) : time);
    }

    const Cube& cube_;
    const SolveOptions& options_;
    std::optional<Moves> known_;
    std::atomic<int> attempts_ = 0, shortest_ = INT32_MAX;
    std::mutex mutex_;
    Clock::time_point began_;
    std::optional<Moves> best_;
    std::optional<Error> failure_;
};

}  // namespace

void prepareBigTables(int size, const SolveOptions& options) {
    const auto progress = options.onTables ? options.onTables : [](double) {};
    if (size == Puzzle::kSmallestBig) four::prepareTables(progress);
    if (size > Puzzle::kSmallestBig) big::prepareTables(size, progress, [&] { return !options.stop.stop_requested(); });
}

Result<Answer> bigFast(const Cube& cube, const SolveOptions& options) {
    // A reduction is hardly ever shorter.
    constexpr std::size_t kShortEnough = 16;
    if (const auto near = shortestIfNear(cube)) return Answer{{{"Solve", *near}}, true};
    const auto known = unwound(cube);
    if (known && known->size() <= kShortEnough) return Answer{{{"Solve", *known}}};

    prepareBigTables(cube.size(), options);
    if (options.stop.stop_requested()) return fail(ErrorCode::Cancelled, say("The search was stopped."));
    Contest contest(cube, options, known);
    // An attempt needs tens of megabytes, and gains nothing from sharing a core.
    std::vector<std::future<void>> helpers;
    for (int k = 1; k < std::min<int>(options.threads, std::thread::hardware_concurrency()); ++k)
        helpers.push_back(std::async([&] { contest.work(); }));
    contest.work();
    for (auto& helper : helpers) helper.get();
    return contest.result().map([](const Moves& best) { return Answer{{{"Solve", best}}}; });
}

}  // namespace cubelens::method
