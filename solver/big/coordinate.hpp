#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>

#include "solver/big/state.hpp"

namespace cubelens::big {

/// Of all the tables of this folder. Raise it whenever one's layout or meaning changes.
constexpr std::uint64_t kTablesVersion = 1;

/// Numbers the arrangements of some pieces, and tells where turns take each.
class Coordinate {
public:
    using Key = std::uint64_t;
    /// Equal for states that are the same to this coordinate. A phase may leave a choice open, such as which edges to
    /// pair first; it is 0 for the usual one.
    using KeyOf = std::function<Key(const State&, SlotSet choice)>;

    /// Of the `count` arrangements that these turns reach from the solved cube, which are listed in a stored table.
    Coordinate(std::string name, std::uint32_t count, Turns turns, KeyOf keyOf);
    /// Of all the places of this many pieces of one part. The key is their set of slots. There are too many to list,
    /// so turns are worked out.
    Coordinate(Part part, int pieces, Turns turns, KeyOf keyOf);

    /// Builds or loads the tables, which all that follows needs. Safe to call again, and from several threads.
    void prepare() const;

    std::uint32_t count() const { return count_; }
    const Turns& turns() const { return turns_; }
    /// None when the turns do not reach it.
    std::optional<std::uint32_t> of(const State& state, SlotSet choice = 0) const;
    /// For a set of slots.
    SlotSet slotsAt(std::uint32_t value) const { return sets_[value]; }

    /// Writes the values after those of `turns()` that have these numbers; for a set of slots, their sets too.
    void turn(std::uint32_t value, const Turns& columns, std::uint32_t* values, SlotSet* sets) const;
    using Row = std::array<std::uint32_t, kTurnCount>;
    /// The values after all of `turns()`.
    Row after(std::uint32_t value) const;
    /// For each of `turns()`, where it takes each value.
    std::vector<std::vector<std::uint32_t>> movesByTurn() const;
    void prefetch(std::uint32_t value) const;

private:
    void list(Key* keys, std::uint32_t* moves) const;
    void prepareSets() const;
    std::uint32_t rankOf(SlotSet set) const { return highRanks_[set >> kHalf] + lowRanks_[set & ((1 << kHalf) - 1)]; }

    static constexpr int kHalf = kSlots / 2;

    std::string name_;
    std::uint32_t count_;
    Turns turns_;
    KeyOf keyOf_;
    Turns allColumns_;
    Part part_ = X;
    int pieces_ = 0;

    mutable std::once_flag prepared_;
    mutable std::shared_ptr<const void> memory_;
    mutable std::span<const Key> keys_;  ///< In rising order.
    mutable const std::uint32_t* moves_ = nullptr;
    mutable std::span<const SlotSet> sets_;  ///< In rising order.
    mutable std::vector<std::uint32_t> lowRanks_, highRanks_;
    /// By a set's byte, its value and the turn: where those slots go.
    mutable std::vector<SlotSet> movedBytes_;
};

}  // namespace cubelens::big
