#include "solver/goals/plan.hpp"

#include <algorithm>

#include "solver/goals/deepening.hpp"

namespace cubelens::goals {
namespace {

class Follower {
public:
    Follower(const Algorithms& algorithms, bool storedTables) : algorithms_(algorithms), stored_(storedTables) {}

    /// Sorts out the children before their lists of steps are copied, which would take most of the time.
    std::vector<Attempt> through(const Step& step, const Step* next, const std::vector<Attempt>& attempts) {
        children_.clear();
        for (const auto& attempt : attempts) addChildren(step, attempt);
        const auto hasTurned = [](const Child& child) { return child.length > 0; };
        if (!std::ranges::all_of(children_, hasTurned)) std::erase_if(children_, hasTurned);
        std::vector<std::pair<int, std::size_t>> order;
        order.reserve(children_.size());
        for (const auto& child : children_)
            order.emplace_back(child.length + (next != nullptr ? leastFor(*next, child.cube) : 0), order.size());
        std::ranges::sort(order);
        order.resize(std::min(order.size(), step.kept));
        std::vector<Attempt> kept;
        for (const auto& [outlook, number] : order) {
            const auto& [parent, done, cube, length] = children_[number];
            kept.emplace_back(Attempt{parent->start, cube, parent->steps, length}).steps.push_back(done);
        }
        return kept;
    }

private:
    struct Child {
        const Attempt* parent;
        Attempt::Done done;
        Arrangement cube;
        int length;
    };

    int leastFor(const Step& step, const Arrangement& cube) const {
        if (step.cases) return halfTurnLength(algorithms_.usesFor(*step.cases, cube).front().moves);
        int least = GoalTables::kUnreachable;
        for (const auto& goal : step.goals) {
            const auto& tables = goal.tables(stored_);
            if (const auto values = tables.valuesOf(cube)) least = std::min(least, tables.bound(*values));
        }
        return least;
    }

    void addChildren(const Step& step, const Attempt& attempt) {
        const auto add = [&](const Attempt::Done& done, const Arrangement& cube) {
            children_.push_back({&attempt, done, cube, attempt.length + halfTurnLength(done.moves)});
        };
        if (step.cases) {
            for (const auto& use : algorithms_.usesFor(*step.cases, attempt.cube))
                add({use.moves, &use.name}, attempt.cube * use.effect);
        } else if (leastFor(step, attempt.cube) == 0) {
            add({}, attempt.cube);
        } else {
            for (const auto& goal : step.goals) {
                for (const auto& way : shortestWays(goal.tables(stored_), {&attempt.cube, 1}, step.ways))
                    add({way.moves}, way.end);
            }
        }
    }

    const Algorithms& algorithms_;
    bool stored_;
    std::vector<Child> children_;
};

}  // namespace

std::vector<Attempt> follow(std::span<const Step> plan, std::vector<Attempt> attempts, const Algorithms& algorithms,
                            bool storedTables) {
    Follower follower(algorithms, storedTables);
    for (const auto& step : plan)
        attempts = follower.through(step, &step == &plan.back() ? nullptr : &step + 1, attempts);
    return attempts;
}

}  // namespace cubelens::goals
