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
    /// Of all the places of these pieces of one part, less those chosen and with the other chosen ones. There are too
    /// many to list, so turns are worked out.
    Coordinate(Part part, SlotSet pieces, Turns turns);

    /// Builds or loads the tables, which all that follows needs. Safe to call again, and from several threads.
    void prepare() const;

    std::uint32_t count() const { return count_; }
    const Turns& turns() const { return turns_; }
    /// None when the turns do not reach it.
    std::optional<std::uint32_t> of(const State& state, SlotSet choice = 0) const;
    /// The same for each choice, with `count()` for none.
    std::vector<std::uint32_t> ofEach(const State& state, std::span<const SlotSet> choices) const;
    /// Where the turns take one value, by their numbers in `turns()`.
    struct Moved {
        /// The values; or, for a set of slots, where its three bytes go.
        const std::uint32_t *low, *middle, *high;

        SlotSet setAfter(int column) const { return low[column] | middle[column] | high[column]; }
    };
    Moved moved(std::uint32_t value) const;
    Moved movedSet(SlotSet set) const;
    bool isOfSets() const { return pieces_ != 0; }
    SlotSet slotsIn(const State& state) const { return keyOf_(state, 0); }
    std::uint32_t rankOf(SlotSet set) const { return highRanks_[set >> kHalf] + lowRanks_[set & ((1 << kHalf) - 1)]; }
    std::uint32_t after(const Moved& from, int column) const {
        return isOfSets() ? rankOf(from.setAfter(column)) : from.low[column];
    }

    using Row = std::array<std::uint32_t, kTurnCount>;
    /// The values after all of `turns()`.
    Row after(std::uint32_t value) const;
    /// For each of `turns()`, where it takes each value.
    std::vector<std::vector<std::uint32_t>> movesByTurn() const;
    void prefetch(std::uint32_t value) const;

private:
    void list(Key* keys, std::uint32_t* moves) const;
    void prepareSets() const;

    static constexpr int kHalf = kSlots / 2;

    std::string name_;
    std::uint32_t count_;
    Turns turns_;
    KeyOf keyOf_;
    Part part_ = X;
    SlotSet pieces_ = 0;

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
