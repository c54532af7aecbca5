#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include <fmt/core.h>

#include "solver/cube/face_turns.hpp"
#include "solver/methods/methods.hpp"
#include "solver/methods/two_phase_search.hpp"

namespace cubelens::method {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int kGodsNumber = 20;
constexpr int kLongestTwoPhase = 30;
// Proving the shortest solution of a cube this close to solved takes under a millisecond, so it is always done.
constexpr int kAlwaysShortestWithin = 9;
// Until a short solution is known, trying another phase one is cheaper than finishing a long phase two.
constexpr int kHastyPhaseTwo = 11;
constexpr auto kUsualTime = 100ms;
constexpr auto kTimeToReachGodsNumber = 2s;
// A limit on moves that cannot be met might otherwise be searched for days.
constexpr auto kTimeToMeetLimit = 30s;

/// The cube seen along one of its three axes, or the inverse of that. All are equally far from solved.
struct View {
    Pieces cube;
    Pieces rotation;
    bool inverted = false;

    Moves toOriginal(std::span<const std::uint8_t> turns) const {
        Moves moves;
        for (const auto turn : turns) {
            moves.push_back(faceTurn(faceTurnNumber(rotation * faceTurnPieces()[turn] * inverse(rotation))));
        }
        return inverted ? inverse(moves) : moves;
    }
};

/// Views that are symmetric to an earlier one would repeat its search, and are left out.
std::vector<View> distinctViews(const Pieces& cube) {
    std::vector<View> views;
    for (const bool inverted : {false, true}) {
        for (const auto& rotation : {Pieces{}, nextAxis(), nextAxis() * nextAxis()}) {
            const auto seen = afterRotation(inverted ? inverse(cube) : cube, rotation);
            bool repeated = false;
            for (int symmetry = 0; symmetry < Symmetries::kCount && !repeated; ++symmetry) {
                repeated = std::ranges::count(views, Symmetries::get().apply(seen, symmetry), &View::cube) > 0;
            }
            if (!repeated) views.push_back({seen, rotation, inverted});
        }
    }
    return views;
}

/// When a search may end, as times since it began.
struct Patience {
    Clock::duration withShortSolution, withLongSolution, withNoSolution;
};

/// Runs the two-phase search on some views, with ever longer phase ones, and keeps the shortest solution.
class Race {
public:
    Race(std::vector<View> views, int longest, const Patience& patience, std::stop_token stop)
        : views_(std::move(views)),
          patience_(patience),
          stop_(std::move(stop)),
          longest_(longest),
          completed_(std::size_t{kLongestTwoPhase + 1} * views_.size()) {}

    void run(int threads) {
        std::vector<std::jthread> helpers;
        for (int k = 1; k < threads; ++k) helpers.emplace_back([this] { work(); });
        work();
    }

    const std::optional<Moves>& best() const { return best_; }

    /// Whether every solution shorter than the best, or within the limit if there is none, was ruled out.
    bool exhausted() const {
        const auto firstOpen = std::ranges::find(completed_, 0) - completed_.begin();
        // One view that is searched to the end is proof enough.
        const auto viewCount = std::ssize(views_);
        return firstOpen > longest_ * viewCount && longest_ < shortestSkipped_;
    }

private:
    class Runner : public TwoPhaseSearch::Client {
    public:
        Runner(Race& race, const View& view, int phaseOneLength)
            : race_(race), view_(view), phaseOneLength_(phaseOneLength) {}

        int longestPhaseTwo(int phaseOneLength) override { return race_.longestPhaseTwo(phaseOneLength); }
        void found(std::span<const std::uint8_t> faceTurns) override { race_.offer(view_.toOriginal(faceTurns)); }
        bool shouldStop() override { return phaseOneLength_ > race_.longest_ || race_.isOver(); }

    private:
        Race& race_;
        const View& view_;
        int phaseOneLength_;
    };

    void work() {
        std::vector<TwoPhaseSearch> searches;
        searches.reserve(views_.size());
        for (const auto& view : views_) searches.emplace_back(TwoPhaseTables::get(), view.cube);
        while (true) {
            const auto task = nextTask_++;
            const int length = static_cast<int>(task / views_.size());
            if (length > longest_ || isOver()) return;
            Runner runner(*this, views_[task % views_.size()], length);
            completed_[task] = searches[task % views_.size()].run(length, runner) ? 1 : 0;
        }
    }

    int longestPhaseTwo(int phaseOneLength) {
        const int longest = longest_;
        if (longest <= kGodsNumber || longest - phaseOneLength <= kHastyPhaseTwo) return longest - phaseOneLength;
        const std::scoped_lock lock(mutex_);
        shortestSkipped_ = std::min(shortestSkipped_, phaseOneLength + kHastyPhaseTwo + 1);
        return kHastyPhaseTwo;
    }

    void offer(Moves moves) {
        const std::scoped_lock lock(mutex_);
        if (std::ssize(moves) > longest_) return;
        longest_ = static_cast<int>(moves.size()) - 1;
        best_ = std::move(moves);
        solved_ = true;
    }

    bool isOver() const {
        const auto& withSolution = longest_ < kGodsNumber ? patience_.withShortSolution : patience_.withLongSolution;
        return stop_.stop_requested() || Clock::now() - began_ >= (solved_ ? withSolution : patience_.withNoSolution);
    }

    std::vector<View> views_;
    Patience patience_;
    std::stop_token stop_;
    Clock::time_point began_ = Clock::now();
    std::atomic<int> longest_;  ///< The longest solution that is still wanted.
    std::atomic<bool> solved_ = false;
    std::atomic<std::size_t> nextTask_ = 0;
    std::vector<std::uint8_t> completed_;  ///< By task: each view with phase one of length 0, then of length 1, ...
    std::mutex mutex_;
    std::optional<Moves> best_;
    int shortestSkipped_ = kLongestTwoPhase + 1;
};

std::optional<Moves> shortestIfNear(const std::vector<View>& views, int longest, const std::stop_token& stop) {
    const auto bound = [](const View& view) {
        return TwoPhaseSearch(TwoPhaseTables::get(), view.cube).phaseOneBound();
    };
    // The view that is furthest from phase two has the fewest phase ones to try.
    const auto& view = *std::ranges::max_element(views, {}, bound);
    constexpr auto kForever = Clock::duration::max();
    Race race({view}, std::min(longest, kAlwaysShortestWithin), {kForever, kForever, kForever}, stop);
    race.run(1);
    return race.exhausted() ? race.best() : std::nullopt;
}

Patience patienceFor(const SolveOptions& options) {
    const Clock::duration time = options.time.value_or(kUsualTime);
    return {time, options.time || options.maxMoves ? time : kTimeToReachGodsNumber,
            std::max<Clock::duration>(time, kTimeToMeetLimit)};
}

Answer answer(Moves moves, bool optimal) {
    return {{{"Solve", std::move(moves)}}, optimal};
}

}  // namespace

Result<Answer> fast(const Problem& problem, const SolveOptions& options) {
    const auto views = distinctViews(problem.cube);
    const int longest = std::min(options.maxMoves.value_or(kLongestTwoPhase), kLongestTwoPhase);
    if (auto shortest = shortestIfNear(views, longest, options.stop)) return answer(*shortest, true);

    Race race(views, longest, patienceFor(options), options.stop);
    race.run(options.threads);
    if (const auto& best = race.best()) return answer(*best, race.exhausted());
    if (options.stop.stop_requested()) return fail(ErrorCode::Cancelled, say("The search was stopped."));
    return fail(
        ErrorCode::NoSolution,
        race.exhausted()
            ? say("This cube needs more than {} moves. Allow more: 20 always suffice.", longest)
            : say("No solution of {} moves or fewer was found in time. Allow more moves or more time.", longest));
}

}  // namespace cubelens::method
