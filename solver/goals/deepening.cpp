#include "solver/goals/deepening.hpp"

namespace cubelens::goals {
namespace {

class Deepening {
public:
    Deepening(const GoalTables& goal, std::span<const Arrangement> starts, std::size_t most, const GoesOn& goesOn)
        : goal_(goal), starts_(starts), most_(most), goesOn_(goesOn) {}

    std::vector<Way> run() && {
        std::vector<std::pair<std::size_t, GoalTables::Values>> hopeful;
        for (std::size_t start = 0; start < starts_.size(); ++start) {
            if (const auto values = goal_.valuesOf(starts_[start])) hopeful.emplace_back(start, *values);
        }
        for (; !hopeful.empty() && found_.empty() && !ended_ && (!goesOn_ || goesOn_(length_)); ++length_) {
            for (const auto& [start, values] : hopeful) {
                start_ = start;
                if (!ended_ && goal_.bound(values) <= length_) descend(values, length_);
            }
        }
        return std::move(found_);
    }

private:
    void descend(const GoalTables::Values& values, int left) {
        constexpr unsigned kNodesBetweenChecks = 1024;
        if (left == 0) return arrive();
        if (goesOn_ && ++nodes_ % kNodesBetweenChecks == 0) ended_ = !goesOn_(length_);
        GoalTables::Values next;
        for (const int turn : goal_.followersOf(path_.empty() ? -1 : path_.back())) {
            if (ended_) return;
            goal_.turn(values, turn, next);
            if (goal_.bound(next, left - 1) >= left) continue;
            path_.push_back(turn);
            descend(next, left - 1);
            path_.pop_back();
        }
    }

    void arrive() {
        auto& way = found_.emplace_back(Way{start_, {}, starts_[start_]});
        for (const int turn : path_) {
            way.moves.insert(way.moves.end(), goal_.turns()[turn].begin(), goal_.turns()[turn].end());
            way.end = way.end * goal_.effectOf(turn);
        }
        way.moves = merged(way.moves);
        ended_ = found_.size() >= most_;
    }

    const GoalTables& goal_;
    std::span<const Arrangement> starts_;
    std::size_t most_, start_ = 0;
    const GoesOn& goesOn_;
    int length_ = 0;
    unsigned nodes_ = 0;
    bool ended_ = false;
    std::vector<int> path_;
    std::vector<Way> found_;
};

}  // namespace

std::vector<Way> shortestWays(const GoalTables& goal, std::span<const Arrangement> starts, std::size_t most,
                              const GoesOn& goesOn) {
    return Deepening(goal, starts, most, goesOn).run();
}

}  // namespace cubelens::goals
