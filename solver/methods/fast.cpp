#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <ranges>
#include <thread>

#include <fmt/format.h>

#include "solver/methods/methods.hpp"
#include "solver/methods/robot.hpp"
#include "solver/methods/views.hpp"

namespace cubelens::method {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// A solution this short is always looked for first, whatever the time allowed. That takes microseconds, but tenths of a
// second for a cube that was scrambled by half turns alone.
constexpr int kAlwaysShortestWithin = 9;
// A cheaper solution is seldom longer than the cheapest so far by more than this.
constexpr int kLongerButCheaper = 2;

constexpr auto kUsualTime = 100ms;
constexpr auto kTimeForFewerFaces = 30ms;
constexpr auto kTimeToReachGodsNumber = 2s;
// A limit on moves that cannot be met might otherwise be searched for days.
constexpr auto kTimeToMeetLimit = 30s;
constexpr auto kTimeBeforeLeadingAway = 500ms;

/// The turns that may be made before phase two, and in it.
struct Repertoire {
    TurnSet early, late;
};

TurnSet turnsOfFaces(robot::FaceSet faces) {
    TurnSet turns = 0;
    for (const auto face : kFaces) turns |= faces[index(face)] ? turnsOfFace(index(face)) : 0;
    return turns;
}

/// Phase one has nearly as many ways without a few kinds of turn, so it does without those that cost as much as two.
Repertoire repertoireFor(const SolveOptions& options, robot::FaceSet faces) {
    constexpr TurnSet kQuarterTurns = 0b101'101'101'101'101'101;
    Repertoire turns{turnsOfFaces(faces) & (options.quarterTurns ? kQuarterTurns : kEveryTurn), turnsOfFaces(faces)};
    if (!options.costs) return turns;
    const auto& costs = options.costs->ofTurn;
    auto sorted = costs;
    std::ranges::sort(sorted);
    const auto within = [&](double times, TurnSet all) {
        TurnSet cheap = 0;
        for (int turn = 0; turn < kFaceTurnCount; ++turn)
            cheap |= costs[turn] <= times * sorted[kFaceTurnCount / 2] ? all & 1U << turn : 0;
        // Any five faces solve any cube. The search makes the clockwise turn stand for both.
        const TurnSet bothWays = cheap & cheap >> 2 & 0b001'001'001'001'001'001;
        return std::popcount(bothWays) >= kFaceCount - 1 ? cheap : all;
    };
    constexpr double kDearEarly = 1.7, kDearLate = 3;
    return {within(kDearEarly, turns.early), within(kDearLate, turns.late)};
}

/// When a search may end, as times since it began.
struct Patience {
    Clock::duration withShortSolution, withLongSolution, withNoSolution;
};

/// Runs the two-phase search on every view, with ever more turns before phase two, and keeps the best solutions.
template <class Table>
class Race : TwoPhaseSearch<Table>::Client {
public:
    Race(const Table& table, const PhaseTwoTables& phaseTwo, const Pieces& cube, robot::FaceSet faces,
         const SolveOptions& options)
        : table_(table),
          phaseTwo_(phaseTwo),
          options_(options),
          views_(viewsOf(cube, faces.all() && !options.costs && !options.all && options.centres == Twists())),
          dearest_(options.maxMoves.value_or(2 * kLongestPath)) {
        std::array<TurnSet, 2> ofParity{};
        for (int face = 0; face < kFaceCount; ++face) {
            if (const auto twist = options.centres[face]) ofParity[*twist % 2] |= turnsOfFace(face);
        }
        for (const auto& view : views_) {
            const auto turns = view.turnsFor(turnsOfFaces(faces));
            starts_.push_back({packed::pack(view.cube), static_cast<int>(starts_.size()),
                               Search::distanceOf(table_, view.cube), view.symmetries, turns, turns,
                               view.turnsFor(ofParity[1]), view.turnsFor(ofParity[0])});
        }
        // The view that is furthest from phase two has the fewest ways through phase one, and so the quickest proof.
        std::ranges::stable_sort(starts_, std::greater(), &Search::Start::distance);
    }

    /// The best first.
    const std::vector<Finding>& best() const { return best_; }
    /// Whether every solution shorter than the best, or within the limit if there is none, was ruled out.
    bool exhausted() const { return exhausted_; }

    /// The most turns, or quarter turns, that a better solution may have.
    int dearest() const { return dearest_; }

    /// Finds the shortest solution, if one is this short.
    void prove(int longest) {
        constexpr auto kForever = Clock::duration::max();
        begin(longest, {kForever, kForever, kForever});
        if (starts_.front().distance <= longest) {
            // A cube that is in phase two on every axis has no quick view. But three axes spare it the last length, the
            // dearest by far, since a solution's last turn is in phase two on one of them.
            const bool everyAxis = starts_.front().distance == 0 && longest > 0;
            const auto isNeeded = [&](const auto& start) {
                return everyAxis ? !views_[start.view].inverted : &start == starts_.data();
            };
            Search search(table_, phaseTwo_, *this);
            for (int length = 0; length <= longest_ - (everyAxis ? 1 : 0); ++length) {
                for (const auto& start : starts_ | std::views::filter(isNeeded)) search.add(start, 0, length);
                if (!search.finish() && options_.stop.stop_requested()) return;
            }
        }
        exhausted_ = true;
    }

    void run(int longest, const Patience& patience, Repertoire turns) {
        begin(longest, patience);
        for (auto& start : starts_) {
            start.early = views_[start.view].turnsFor(turns.early);
            start.late = views_[start.view].turnsFor(turns.late);
        }
        for (int length = 0; length <= longest; ++length) {
            for (int preMoves = 0; preMoves <= std::max(0, length - kShortestAfterPreMoves<Table>); ++preMoves) {
                for (const auto& start : starts_) tasks_.push_back({&start, preMoves, length});
            }
        }
        std::vector<std::future<void>> helpers;
        for (int k = 1; k < options_.threads; ++k) helpers.push_back(std::async([this] { work(); }));
        work();
        for (auto& helper : helpers) helper.get();
        // One view that is searched to the end is proof enough, unless haste has cut its phase twos short.
        exhausted_ = !interrupted_ && !options_.quarterTurns &&
                     (longest < kGodsNumber || longest_ + 2 <= starts_.front().distance + kHastyPhaseTwo);
    }

private:
    using Search = TwoPhaseSearch<Table>;
    // One task can be half of all the work, so threads share a long one by its openings. The openings of a shorter one
    // would leave the queues too empty.
    static constexpr int kShortestShared = 14;

    struct Task {
        const typename Search::Start* start;
        int preMoves, length;
        int taken = 0;  ///< Counts the claims of the threads, on the whole task or on its openings.
    };

    void begin(int longest, const Patience& patience) {
        longest_ = std::min<int>(longest, dearest_);
        patience_ = patience;
        began_ = Clock::now();
    }

    /// At the greatest length the first view will do: without pre-moves, one view leaves no solution out.
    bool isWanted(const Task& task) const {
        const bool first = task.start == starts_.data() && task.preMoves == 0;
        return !interrupted_ && task.length < longest_ + (first ? 1 : 0);
    }

    void work() {
        Search search(table_, phaseTwo_, *this);
        int length = 0;
        for (auto& task : tasks_) {
            if (!isWanted(task)) break;
            if (std::exchange(length, task.length) != task.length) search.finish();
            if (options_.quarterTurns) spent_ = length;
            const int phaseOne = length - task.preMoves;
            const std::atomic_ref taken(task.taken);
            if (length < kShortestShared) {
                if (taken++ == 0) search.add(*task.start, task.preMoves, phaseOne);
                continue;
            }
            for (int opening = taken++; opening < Search::kOpenings && isWanted(task); opening = taken++)
                search.tryOpening(*task.start, task.preMoves, phaseOne, opening);
        }
        search.finish();
    }

    std::pair<int, int> limits() override {
        const int longest = longest_;
        const auto& withSolution = longest < kGodsNumber ? patience_.withShortSolution : patience_.withLongSolution;
        if (options_.stop.stop_requested() ||
            Clock::now() - began_ >= (solved_ ? withSolution : patience_.withNoSolution))
            interrupted_ = true;
        int phaseTwo = longest >= kGodsNumber ? kHastyPhaseTwo : kLongestPath;
        // Even a cheap phase two takes seven quarters for five turns.
        if (const int spent = spent_; spent > 0) phaseTwo = std::min(kHastyPhaseTwo, (dearest_ - spent) * 5 / 7);
        return {interrupted_ ? -1 : longest, phaseTwo};
    }

    int lengthOf(const Moves& moves) const {
        return options_.quarterTurns ? quarterTurnLength(moves) : static_cast<int>(moves.size());
    }
    int costOf(const Moves& moves) const { return options_.costs ? options_.costs->of(moves) : lengthOf(moves); }

    bool leavesUpright(const Moves& moves) const {
        auto twists = options_.centres;
        for (const auto move : moves) {
            if (auto& twist = twists[index(move.face)]) twist = (*twist + move.quarters) % 4;
        }
        return isUpright(twists);
    }

    void found(int view, const Moves& seen) override {
        const auto moves = inStandardOrder(views_[view].toOriginal(seen));
        if (!leavesUpright(moves)) return;
        const std::scoped_lock lock(mutex_);
        if (lengthOf(moves) > dearest_ || std::ranges::count(best_, moves, &Finding::moves) > 0) return;
        const auto place =
            std::ranges::upper_bound(best_, costOf(moves), {}, [&](const Finding& kept) { return costOf(kept.moves); });
        best_.insert(place, {moves, std::chrono::duration<double, std::milli>(Clock::now() - began_).count()});
        const std::size_t wanted = options_.all && !best_.front().moves.empty() ? kMostListed : 1;
        solved_ = true;
        if (best_.size() < wanted) return;
        best_.resize(wanted);
        const int slack = options_.costs && !best_.front().moves.empty() ? kLongerButCheaper : -1;
        dearest_ = std::min<int>(dearest_, lengthOf(best_.back().moves) + slack);
        longest_ = std::min<int>(longest_, dearest_);
    }

    const Table& table_;
    const PhaseTwoTables& phaseTwo_;
    const SolveOptions& options_;
    std::vector<View> views_;
    std::vector<typename Search::Start> starts_;
    std::vector<Task> tasks_;
    Patience patience_{};
    std::atomic<int> dearest_;
    std::atomic<int> spent_ = 0;  ///< Before phase two, when quarters are counted.
    Clock::time_point began_;
    std::atomic<int> longest_ = 0;  ///< The longest solution that is still wanted.
    std::atomic<bool> solved_ = false, interrupted_ = false;
    std::mutex mutex_;
    std::vector<Finding> best_;
    bool exhausted_ = false;
};

Patience patienceFor(const SolveOptions& options, bool allFaces, bool hasOtherWay) {
    // Whoever makes do with the small tables is in a hurry.
    const auto usual = options.smallTables ? kUsualTime / 4 : kUsualTime;
    const Clock::duration time = options.time.value_or(allFaces || options.quarterTurns ? usual : kTimeForFewerFaces);
    const bool twentySuffice =
        allFaces && !options.quarterTurns && !options.costs && !options.all && options.centres == Twists();
    return {time, options.time || options.maxMoves || !twentySuffice ? time : kTimeToReachGodsNumber,
            hasOtherWay ? kTimeBeforeLeadingAway : std::max<Clock::duration>(time, kTimeToMeetLimit)};
}

/// Near the solved cube, phase one has millions of ways that wander about in phase two and leave the centres as they
/// are. So a cube whose centres are not put right at once may be led away from there by a few turns first.
template <class Table>
Result<Answer> solveWith(const Table& table, const PhaseTwoTables& phaseTwo, const Pieces& cube,
                         const SolveOptions& options, bool mayLeadAway) {
    const int longest = std::min(options.maxMoves.value_or(kLongestPath), kLongestPath);
    const auto faces = robot::parseFaces(options.faces).value();
    Race<Table> race(table, phaseTwo, cube, faces, options);
    race.prove(std::min(longest, kAlwaysShortestWithin));
    if (race.dearest() > kAlwaysShortestWithin)
        race.run(longest, patienceFor(options, faces.all(), mayLeadAway), repertoireFor(options, faces));
    if (const auto& best = race.best(); !best.empty()) {
        return Answer{{{"Solve", best.front().moves}},
                      race.exhausted() && !options.costs,
                      options.all ? best : std::vector<Finding>()};
    }
    if (options.stop.stop_requested()) return fail(ErrorCode::Cancelled, say("The search was stopped."));
    if (mayLeadAway) {
        Moves lead;
        auto [away, further] = std::pair(cube, options);
        for (const auto face : kFaces | std::views::filter([&](Face some) { return faces[index(some)]; }) |
                                   std::views::take(kFaceCount - 1)) {
            lead.push_back(faceTurn(3 * index(face)));
            away = away * faceTurnPieces()[3 * index(face)];
        }
        further.centres = options.centres * lead;
        return solveWith(table, phaseTwo, away, further, false).map([&](Answer rest) {
            const auto putFirst = [&](Moves& moves) {
                moves.insert(moves.begin(), lead.begin(), lead.end()), moves = merged(moves);
            };
            putFirst(rest.stages.front().moves);
            for (auto& finding : rest.all) putFirst(finding.moves);
            rest.optimal = false;
            return rest;
        });
    }
    if (!faces.all() || options.quarterTurns || options.centres != Twists())
        return fail(ErrorCode::NoSolution,
                    "No solution within these limits was found. Allow more moves, time or faces.");
    return fail(
        ErrorCode::NoSolution,
        race.exhausted()
            ? say("This cube needs more than {} moves. Allow more: 20 always suffice.", longest)
            : say("No solution of {} moves or fewer was found in time. Allow more moves or more time.", longest));
}

}  // namespace

Result<Answer> fast(const Problem& problem, const SolveOptions& options) {
    return withTwoPhaseTables(options, [&](const auto& table, const PhaseTwoTables& phaseTwo) {
        return solveWith(table, phaseTwo, problem.cube, options, options.centres != Twists() && !options.maxMoves);
    });
}

}  // namespace cubelens::method
