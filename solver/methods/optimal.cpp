#include <atomic>
#include <mutex>
#include <thread>

#include "solver/cube/face_turns.hpp"
#include "solver/methods/methods.hpp"
#include "solver/tables/catalogue.hpp"
#include "solver/tables/two_phase_tables.hpp"

namespace cubelens::method {
namespace {

using Clock = std::chrono::steady_clock;

bool mayFollow(int turn, int lastTurn) {
    return turn / 3 != lastTurn / 3 && turn / 3 != lastTurn / 3 - 3;
}

/// Iterative deepening, bounded by one table read along each of the cube's three axes.
template <class Tables>
class Deepening {
public:
    Deepening(const Tables& tables, const Pieces& cube, const SolveOptions& options)
        : tables_(tables), cube_(cube), options_(options) {
        Pieces rotation;
        for (int axis = 0; axis < 3; ++axis, rotation = rotation * nextAxis()) {
            root_.axes[axis] = tables.nodeOf(afterRotation(cube, rotation));
            root_.distances[axis] = tables.distance(root_.axes[axis]);
            for (int turn = 0; turn < kFaceTurnCount; ++turn)
                turns_[axis][turn] = faceTurnNumber(afterRotation(faceTurnPieces()[turn], rotation));
        }
    }

    /// Looks for solutions of exactly this length, which is above 0. False when it was stopped.
    bool search(int length) {
        nextOpening_ = 0;
        const int threads =
            options_.threads > 0 ? options_.threads : static_cast<int>(std::thread::hardware_concurrency());
        std::vector<std::jthread> helpers;
        for (int k = 1; k < threads; ++k) helpers.emplace_back([=, this] { work(length); });
        work(length);
        helpers.clear();
        return !interrupted_;
    }

    const std::vector<Finding>& found() const { return found_; }

private:
    struct Node {
        std::array<AxisNode, 3> axes;
        std::array<int, 3> distances;
    };

    /// One thread's place in the search. It starts with two given turns.
    struct Walk {
        std::array<int, 2> opening;
        std::vector<int> path;
        unsigned nodes = 0;
    };

    void work(int length) {
        const int openings = length == 1 ? kFaceTurnCount : kFaceTurnCount * kFaceTurnCount;
        Walk walk;
        for (int opening = nextOpening_++; opening < openings && !over_; opening = nextOpening_++) {
            walk.opening = {opening % kFaceTurnCount, opening / kFaceTurnCount};
            expand(root_, length, walk);
        }
    }

    void expand(const Node& node, int left, Walk& walk) {
        if (left == 0) {
            test(walk.path);
            return;
        }
        if (++walk.nodes % 4096 == 0 &&
            (options_.stop.stop_requested() || (options_.time && Clock::now() - began_ > *options_.time))) {
            over_ = interrupted_ = true;
        }
        std::array<int, kFaceTurnCount> turns;
        std::array<Node, kFaceTurnCount> children;
        int count = 0;
        const auto depth = walk.path.size();
        for (int turn = 0; turn < kFaceTurnCount; ++turn) {
            if ((depth >= 2 || turn == walk.opening[depth]) && (depth == 0 || mayFollow(turn, walk.path.back())))
                turns[count++] = turn;
        }
        // Axis by axis, so that the reads for all the children overlap, and each axis sees only the survivors.
        for (int axis = 0; axis < 3; ++axis) {
            for (const int turn : std::span(turns).first(count)) {
                tables_.prefetch(children[turn].axes[axis] =
                                     tables_.after(node.axes[axis], turns_[axis][turn], symmetries_));
            }
            int survivors = 0;
            for (const int turn : std::span(turns).first(count)) {
                auto& child = children[turn];
                child.distances[axis] = tables_.distance(child.axes[axis], node.distances[axis]);
                turns[survivors] = turn;
                survivors += child.distances[axis] < left ? 1 : 0;
            }
            count = survivors;
        }
        for (const int turn : std::span(turns).first(count)) {
            // A solution's last turn leaves its own axis's goal undisturbed, so one axis gets there a turn sooner.
            const auto& [a, b, c] = children[turn].distances;
            if (over_ || (std::is_same_v<Tables, PhaseOneTables> && a == b && b == c && a > 0 && a + 1 >= left))
                continue;
            walk.path.push_back(turn);
            expand(children[turn], left - 1, walk);
            walk.path.pop_back();
        }
    }

    void test(const std::vector<int>& path) {
        auto end = cube_;
        for (const int turn : path) end = end * faceTurnPieces()[turn];
        if (end != Pieces()) return;
        const std::scoped_lock lock(mutex_);
        auto& finding =
            found_.emplace_back(Finding{{}, std::chrono::duration<double, std::milli>(Clock::now() - began_).count()});
        for (const int turn : path) finding.moves.push_back(faceTurn(turn));
        if (!options_.all) over_ = true;
    }

    const Tables& tables_;
    const Symmetries& symmetries_ = Symmetries::get();
    Pieces cube_;
    const SolveOptions& options_;
    Node root_{};
    std::array<std::array<int, kFaceTurnCount>, 3> turns_{};
    Clock::time_point began_ = Clock::now();
    std::atomic<int> nextOpening_ = 0;
    std::atomic<bool> over_ = false, interrupted_ = false;
    std::mutex mutex_;
    std::vector<Finding> found_;
};

template <class Tables>
Answer shorten(const Tables& tables, const Pieces& cube, Moves best, const SolveOptions& options) {
    Deepening search(tables, cube, options);
    const int longest = std::min<int>(std::ssize(best) - (options.all ? 0 : 1), options.maxMoves.value_or(INT32_MAX));
    for (int length = 1; length <= longest; ++length) {
        if (options.onProgress) options.onProgress({best, length - 1});
        const bool finished = search.search(length);
        if (!search.found().empty()) {
            return {
                {{"Solve", search.found().front().moves}}, true, options.all ? search.found() : std::vector<Finding>()};
        }
        if (!finished) return {{{"Solve", best}}, length == std::ssize(best)};
    }
    return {{{"Solve", best}}, longest + 1 >= std::ssize(best)};
}

}  // namespace

Result<Answer> optimal(const Problem& problem, const SolveOptions& options) {
    auto first = fast(problem, {.stop = options.stop});
    if (!first || problem.cube == Pieces()) return first;
    const auto& best = first->stages.front().moves;
    if (options.onProgress) options.onProgress({best, 0});
    if (options.megabytes ? *options.megabytes >= kLargeTableMegabytes : hasLargeAxisTables()) {
        return shorten(largeAxisTables(), problem.cube, best, options);
    }
    return shorten(TwoPhaseTables::verified().one, problem.cube, best, options);
}

}  // namespace cubelens::method
