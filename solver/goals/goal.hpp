#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "solver/goals/mask.hpp"

namespace cubelens::goals {

/// A mask to meet, and the turns that may be made for it. A turn may be a sequence, and its inverse must be a turn too.
struct Goal {
    Mask mask;
    std::vector<Moves> turns = turnsOf(kEveryFace);
    /// All that these turns make of the goal counts as the goal too. They are among `turns`.
    std::vector<Moves> free;
    /// Rotations that may have been made before the search, which the mask does not go along with.
    std::vector<Moves> grips{{}};
};

/// The distances from a goal. Each part's ways to lie are numbered, and each two parts get a table, if that is small
/// enough. So the greatest of a cube's distances is a lower bound, and with two parts it is exact.
class GoalTables {
public:
    enum class Keeping : std::uint8_t {
        Stored,
        InMemory,
        ForOnce,  ///< In memory, and only tables that take milliseconds to build.
    };
    /// One number for each part.
    using Values = std::array<std::uint16_t, kCornerCount + kEdgeCount>;
    static constexpr int kUnreachable = UINT8_MAX;

    GoalTables(Goal goal, Keeping keeping);

    const std::vector<Moves>& turns() const { return goal_.turns; }
    const Arrangement& effectOf(int turn) const { return effects_[turn]; }
    /// The turns that a shortest way may make after this one, or first if it is -1.
    const std::vector<int>& followersOf(int turn) const { return followers_[turn + 1]; }

    /// None when the turns cannot take the cube to the goal.
    std::optional<Values> valuesOf(const Arrangement& cube) const;
    void turn(const Values& from, int turn, Values& to) const {
        for (std::size_t part = 0; part < parts_.size(); ++part)
            to[part] = parts_[part].moves[from[part] * effects_.size() + turn];
    }
    /// The lower bound, or any distance above `enough` that is met first.
    int bound(const Values& values, int enough = kUnreachable) const {
        int most = 0;
        for (const auto& table : tables_) {
            most = std::max<int>(most, table.bytes.get()[values[table.rows] * table.width + values[table.columns]]);
            if (most > enough) break;
        }
        return most;
    }
    /// How many entries of the first table lie at each distance.
    std::vector<std::size_t> census() const;

private:
    struct Numbering {
        std::unordered_map<std::uint64_t, std::uint16_t> values;  ///< By key.
        std::vector<std::uint16_t> moves;                         ///< By value and turn.
        std::vector<std::uint16_t> met;
    };
    /// A part that is alone in its table is both, and its width is 0.
    struct Table {
        std::size_t rows, columns, width, size;
        std::shared_ptr<const std::uint8_t> bytes;
    };

    void findFollowers();
    Numbering numbered(const Part& part) const;
    void addTable(std::size_t first, std::size_t second, Keeping keeping);
    std::vector<std::pair<int, int>> goalsIn(const Table& table) const;
    void fill(const Table& table, std::uint8_t* bytes) const;

    Goal goal_;
    std::vector<Arrangement> effects_;
    std::vector<std::vector<int>> followers_;
    std::vector<Numbering> parts_;
    std::vector<Table> tables_;
};

/// A goal of a method, whose tables are built or loaded when they are first needed. Copies share them.
class LastingGoal {
public:
    LastingGoal(Mask mask, std::vector<Moves> turns = turnsOf(kEveryFace), std::vector<Moves> free = {})
        : shared_(std::make_shared<Shared>()) {
        shared_->goal = {std::move(mask), std::move(turns), std::move(free)};
    }

    /// Safe to call from several threads. The first call decides whether the table store is used.
    const GoalTables& tables(bool stored = true) const;

private:
    struct Shared {
        Goal goal;
        std::once_flag built;
        std::unique_ptr<GoalTables> tables;
    };
    std::shared_ptr<Shared> shared_;
};

}  // namespace cubelens::goals
