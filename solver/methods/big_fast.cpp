#include <atomic>
#include <future>
#include <mutex>

#include "solver/big/reduction.hpp"
#include "solver/four/reduction.hpp"
#include "solver/methods/methods.hpp"
#include "solver/methods/near_solved.hpp"
#include "solver/methods/relay.hpp"
#include "solver/puzzle/big_cubes.hpp"
#include "solver/puzzle/validity.hpp"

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
        return fail(ErrorCode::Cancelled, say("The search was stopped."));
    }

private:
    void reduceFour(const Moves& opening) {
        // With more time, more ways through the first phases are compared.
        constexpr auto kTimeForEachEffort = 150ms;
        constexpr long kMostEffort = 30;
        constexpr std::size_t kReductions = 4;
        const auto effort = std::min<long>(1 + options_.time.value_or(0ms) / kTimeForEachEffort, kMostEffort);
        std::vector<Moves> reductions;
        four::reduce(cube_ * opening, static_cast<int>(effort), [&](const std::optional<Moves>& reduction) {
            if (reduction) reductions.push_back(*reduction);
            const bool enough = reductions.size() >= (options_.time == 0ms ? 1 : kReductions * effort);
            return !enough && (wantsMore() || mayEndAttempt());
        });
        finish(opening, reductions, 25ms * effort);
    }

    /// With a time to keep to, the first attempt is a hasty one.
    void reduceLarger(const Moves& opening, int round) {
        constexpr std::array kEfforts{0.03F, 0.2F, 1.0F, 3.0F};
        const float effort = options_.time ? kEfforts[std::min<std::size_t>(round, kEfforts.size() - 1)] : 1;
        const auto goesOn = [&] { return wantsMore() || mayEndAttempt(); };
        finish(opening, big::reduce(cube_ * opening, {effort, options_.smallTables}, goesOn),
               std::chrono::milliseconds(std::lround(100 * effort)));
    }

    /// Solves the 3x3x3s that these reductions leave.
    void finish(const Moves& opening, const std::vector<Moves>& reductions, std::chrono::milliseconds time) {
        std::vector<Runner> runners;
        runners.reserve(reductions.size());
        for (const auto& reduction : reductions) {
            runners.push_back({validate(asThreeByThree(cube_ * (opening + reduction))).value(),
                               static_cast<int>(inPlainTurns(opening + reduction, cube_.size()).size())});
        }
        const int known = shortest_;
        const auto rest = finishAny(runners, known < INT32_MAX ? std::optional(known - 1) : std::nullopt,
                                    options_.time == 0ms ? 0ms : time, options_);
        if (!rest) return;
        const std::scoped_lock lock(mutex_);
        auto whole = inPlainTurns(opening + reductions[rest->runner] + rest->moves, cube_.size());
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
        if (options_.stop.stop_requested()) return false;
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
};

}  // namespace

void prepareBigTables(int size, const SolveOptions& options) {
    const auto progress = options.onTables ? options.onTables : [](double) {};
    if (size == Puzzle::kSmallestBig) four::prepareTables(progress);
    if (size > Puzzle::kSmallestBig)
        big::prepareTables(size, options.smallTables, progress, [&] { return !options.stop.stop_requested(); });
}

Result<Answer> bigFast(const Cube& cube, const SolveOptions& options) {
    if (const auto near = shortestIfNear(cube)) return Answer{{{"Solve", *near}}, true};
    const auto known = unwound(cube, options.stop);
    // A reduction is hardly ever shorter.
    if (known && std::ssize(*known) <= 5 * cube.size()) return Answer{{{"Solve", *known}}};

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
