#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <ranges>
#include <thread>

#include <fmt/format.h>

#include "solver/methods/methods.hpp"
#include "solver/methods/robot.hpp"
#include "solver/methods/two_phase_search.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "solver/tables/catalogue.hpp"
#include "solver/tables/small_tables.hpp"

namespace cubelens::method {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int kGodsNumber = 20;

// A solution this short is always looked for first, whatever the time allowed. That takes microseconds, but tenths of a
// second for a cube that was scrambled by half turns alone.
constexpr int kAlwaysShortestWithin = 9;
// Until a short solution is known, trying another phase one is cheaper than finishing a long phase two.
constexpr int kHastyPhaseTwo = 12;

constexpr auto kUsualTime = 100ms;
constexpr auto kTimeForFewerFaces = 30ms;
constexpr auto kTimeToReachGodsNumber = 2s;
// A limit on moves that cannot be met might otherwise be searched for days.
constexpr auto kTimeToMeetLimit = 30s;

/// The cube seen along one of its three axes, or the inverse of that. All are equally far from solved.
struct View {
    Pieces cube;
    Pieces rotation;
    bool inverted = false;

    std::uint16_t symmetries = 1;

    Moves toOriginal(Moves moves) const {
        for (auto& move : moves)
            move = faceTurn(faceTurnNumber(rotation * faceTurnPieces()[numberOf(move)] * inverse(rotation)));
        return inverted ? inverse(moves) : moves;
    }

    TurnSet turnsOf(robot::FaceSet faces) const {
        if (faces.all()) return kEveryTurn;
        TurnSet turns = 0;
        for (const auto face : kFaces)
            turns |= faces[index(toOriginal({{face}})[0].face)] ? turnsOfFace(index(face)) : 0;
        return turns;
    }
};

/// Views that are symmetric to an earlier one would repeat its search, and are left out. Symmetries do not hold
/// where faces are lacking.
std::vector<View> distinctViews(const Pieces& cube, robot::FaceSet faces) {
    std::vector<View> views;
    for (const bool inverted : {false, true}) {
        for (const auto& rotation : {Pieces{}, nextAxis(), nextAxis() * nextAxis()}) {
            View view{afterRotation(inverted ? inverse(cube) : cube, rotation), rotation, inverted};
            bool repeated = false;
            for (int symmetry = 0; faces.all() && symmetry < Symmetries::kCount; ++symmetry) {
                const auto seen = Symmetries::get().apply(view.cube, symmetry);
                repeated = repeated || std::ranges::count(views, seen, &View::cube) > 0;
                if (seen == view.cube) view.symmetries |= 1 << symmetry;
            }
            if (!repeated) views.push_back(view);
        }
    }
    return views;
}

/// When a search may end, as times since it began.
struct Patience {
    Clock::duration withShortSolution, withLongSolution, withNoSolution;
};

/// Runs the two-phase search on every view, with ever more turns before phase two, and keeps the shortest solution.
template <class Table>
class Race : TwoPhaseSearch<Table>::Client {
public:
    Race(const Table& table, const PhaseTwoTables& phaseTwo, const Pieces& cube, robot::FaceSet faces,
         const SolveOptions& options)
        : table_(table),
          phaseTwo_(phaseTwo),
          views_(distinctViews(cube, faces)),
          stop_(options.stop),
          inQuarters_(options.quarterTurns),
          dearest_(options.maxMoves.value_or(2 * kLongestPath)) {
        for (const auto& view : views_) {
            const auto turns = view.turnsOf(faces);
            starts_.push_back({packed::pack(view.cube), static_cast<int>(starts_.size()),
                               Search::distanceOf(table_, view.cube), view.symmetries, turns, turns});
        }
        // The view that is furthest from phase two has the fewest ways through phase one, and so the quickest proof.
        std::ranges::stable_sort(starts_, std::greater(), &Search::Start::distance);
    }

    const std::optional<Moves>& best() const { return best_; }
    /// Whether every solution shorter than the best, or within the limit if there is none, was ruled out.
    bool exhausted() const { return exhausted_; }

    /// The most that a better solution may cost.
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
                if (!search.finish() && stop_.stop_requested()) return;
            }
        }
        exhausted_ = true;
    }

    void run(int longest, const Patience& patience, int threads) {
        begin(longest, patience);
        // Phase one has nearly as many ways for the same cost without half turns, and its length is then its cost.
        constexpr TurnSet kQuarterTurns = 0b101'101'101'101'101'101;
        for (auto& start : starts_) start.early &= inQuarters_ ? kQuarterTurns : kEveryTurn;
        for (int length = 0; length <= longest; ++length) {
            for (int preMoves = 0; preMoves <= std::max(0, length - kShortestAfterPreMoves); ++preMoves) {
                for (const auto& start : starts_) tasks_.push_back({&start, preMoves, length});
            }
        }
        std::vector<std::future<void>> helpers;
        for (int k = 1; k < threads; ++k) helpers.push_back(std::async([this] { work(); }));
        work();
        for (auto& helper : helpers) helper.get();
        // One view that is searched to the end is proof enough, unless haste has cut its phase twos short.
        exhausted_ = !interrupted_ && !inQuarters_ &&
                     (longest < kGodsNumber || longest_ + 2 <= starts_.front().distance + kHastyPhaseTwo);
    }

private:
    using Search = TwoPhaseSearch<Table>;
    // After pre-moves, too few cubes are within fewer turns of phase two to pay for looking.
    static constexpr int kShortestAfterPreMoves = Table::kKnowsTurns ? 9 : 8;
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
            if (inQuarters_) spent_ = length;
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
        if (stop_.stop_requested() || Clock::now() - began_ >= (solved_ ? withSolution : patience_.withNoSolution))
            interrupted_ = true;
        int phaseTwo = longest >= kGodsNumber ? kHastyPhaseTwo : kLongestPath;
        // Even a cheap phase two takes seven quarters for five turns.
        if (const int spent = spent_; spent > 0) phaseTwo = std::min(kHastyPhaseTwo, (dearest_ - spent) * 5 / 7);
        return {interrupted_ ? -1 : longest, phaseTwo};
    }

    void found(int view, const Moves& moves) override {
        const std::scoped_lock lock(mutex_);
        const int cost = inQuarters_ ? quarterTurnLength(moves) : static_cast<int>(moves.size());
        if (cost > dearest_) return;
        dearest_ = cost - 1;
        longest_ = std::min<int>(longest_, dearest_);
        best_ = views_[view].toOriginal(moves);
        solved_ = true;
    }

    const Table& table_;
    const PhaseTwoTables& phaseTwo_;
    std::vector<View> views_;
    std::vector<typename Search::Start> starts_;
    std::vector<Task> tasks_;
    Patience patience_{};
    std::stop_token stop_;
    bool inQuarters_;
    std::atomic<int> dearest_;
    std::atomic<int> spent_ = 0;  ///< Before phase two, when quarters are counted.
    Clock::time_point began_;
    std::atomic<int> longest_ = 0;  ///< The longest solution that is still wanted.
    std::atomic<bool> solved_ = false, interrupted_ = false;
    std::mutex mutex_;
    std::optional<Moves> best_;
    bool exhausted_ = false;
};

Patience patienceFor(const SolveOptions& options, bool allFaces) {
    // Whoever makes do with the small tables is in a hurry.
    const auto usual = options.smallTables ? kUsualTime / 4 : kUsualTime;
    const Clock::duration time = options.time.value_or(allFaces || options.quarterTurns ? usual : kTimeForFewerFaces);
    return {time, options.time || options.maxMoves || options.quarterTurns || !allFaces ? time : kTimeToReachGodsNumber,
            std::max<Clock::duration>(time, kTimeToMeetLimit)};
}

template <class Table>
Result<Answer> solveWith(const Table& table, const PhaseTwoTables& phaseTwo, const Pieces& cube,
                         const SolveOptions& options) {
    const int longest = std::min(options.maxMoves.value_or(kLongestPath), kLongestPath);
    const auto faces = robot::parseFaces(options.faces).value();
    Race<Table> race(table, phaseTwo, cube, faces, options);
    race.prove(std::min(longest, kAlwaysShortestWithin));
    if (race.dearest() > kAlwaysShortestWithin) race.run(longest, patienceFor(options, faces.all()), options.threads);
    if (const auto& best = race.best()) return Answer{{{"Solve", *best}}, race.exhausted()};
    if (options.stop.stop_requested()) return fail(ErrorCode::Cancelled, say("The search was stopped."));
    if (!faces.all() || options.quarterTurns)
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
    if (options.smallTables) return solveWith(SmallTables::get(), SmallTables::get().phaseTwo, problem.cube, options);
    const auto& phaseTwo = storedTable<PhaseTwoTables>();
    return kLargeForFast.isWanted(options.megabytes)
               ? solveWith(storedTable<LargePhaseOneTable>(), phaseTwo, problem.cube, options)
               : solveWith(storedTable<PhaseOneTable>(), phaseTwo, problem.cube, options);
}

}  // namespace cubelens::method
