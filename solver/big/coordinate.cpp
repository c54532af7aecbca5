#include "solver/big/coordinate.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <unordered_set>

#include <fmt/format.h>

#include "solver/tables/table_store.hpp"

namespace cubelens::big {
namespace {

constexpr int kByteValues = 256;

constexpr std::uint32_t choose(int chosen) {
    std::uint64_t count = 1;
    for (int k = 1; k <= chosen; ++k) count = count * (kSlots + 1 - k) / k;
    return count;
}

}  // namespace

Coordinate::Coordinate(std::string name, std::uint32_t count, Turns turns, KeyOf keyOf)
    : name_(std::move(name)), count_(count), turns_(std::move(turns)), keyOf_(std::move(keyOf)) {}

Coordinate::Coordinate(Part part, SlotSet pieces, Turns turns)
    : Coordinate(fmt::format("sets-of-{}", std::popcount(pieces)), choose(std::popcount(pieces)), std::move(turns),
                 [=](const State& state, SlotSet choice) { return state.slotsOf(part, pieces ^ choice); }) {
    part_ = part;
    pieces_ = pieces;
}

void Coordinate::list(Key* keys, std::uint32_t* moves) const {
    std::vector reached{State::solved()};
    std::unordered_set known{keyOf_(reached.front(), 0)};
    std::vector<Key> neighbours;
    for (std::size_t at = 0; at < reached.size(); ++at) {
        for (const int turn : turns_) {
            const auto next = reached[at].turned(turn);
            if (known.insert(neighbours.emplace_back(keyOf_(next, 0))).second) reached.push_back(next);
        }
    }
    if (known.size() != count_) throw std::logic_error(fmt::format("{} has {} values", name_, known.size()));
    std::ranges::copy(known, keys);
    std::sort(keys, keys + count_);
    const auto valueOf = [&](Key key) { return std::lower_bound(keys, keys + count_, key) - keys; };
    for (std::size_t at = 0; at < count_; ++at) {
        std::ranges::transform(std::span(neighbours).subspan(at * turns_.size(), turns_.size()),
                               moves + valueOf(keyOf_(reached[at], 0)) * turns_.size(), valueOf);
    }
}

void Coordinate::prepareSets() const {
    const int pieces = std::popcount(pieces_);
    memory_ = tableStore().load({"big-" + name_, kTablesVersion}, count_ * sizeof(SlotSet), [&](void* memory) {
        auto* next = static_cast<SlotSet*>(memory);
        for (SlotSet set = 0; set < 1 << kSlots; ++set) {
            if (std::popcount(set) == pieces) *next++ = set;
        }
    });
    sets_ = {static_cast<const SlotSet*>(memory_.get()), count_};
    std::array<std::uint32_t, kHalf + 1> counts{};
    for (unsigned low = 0; low < 1 << kHalf; ++low) lowRanks_.push_back(counts[std::popcount(low)]++);
    for (unsigned high = 0, rank = 0; high < 1 << kHalf; ++high) {
        highRanks_.push_back(rank);
        if (std::popcount(high) <= pieces) rank += counts[pieces - std::popcount(high)];
    }
    movedBytes_.resize(turns_.size() * 3 * kByteValues);
    for (std::size_t column = 0; column < turns_.size(); ++column) {
        for (int slot = 0; slot < kSlots; ++slot) {
            const int source = sourcesOf(part_, turns_[column])[slot];
            for (unsigned byte = 0; byte < kByteValues; ++byte)
                movedBytes_[(source / 8 * kByteValues + byte) * turns_.size() + column] |= (byte >> source % 8 & 1)
                                                                                           << slot;
        }
    }
}

void Coordinate::prepare() const {
    std::call_once(prepared_, [&] {
        if (pieces_ > 0) return prepareSets();
        const auto bytes = count_ * (sizeof(Key) + turns_.size() * sizeof(std::uint32_t));
        memory_ = tableStore().load({"big-" + name_, kTablesVersion}, bytes, [&](void* memory) {
            list(static_cast<Key*>(memory), reinterpret_cast<std::uint32_t*>(static_cast<Key*>(memory) + count_));
        });
        keys_ = {static_cast<const Key*>(memory_.get()), count_};
        moves_ = reinterpret_cast<const std::uint32_t*>(keys_.data() + count_);
    });
}

std::optional<std::uint32_t> Coordinate::of(const State& state, SlotSet choice) const {
    const auto key = keyOf_(state, choice);
    if (pieces_ > 0) return rankOf(key);
    const auto found = std::ranges::lower_bound(keys_, key);
    return found != keys_.end() && *found == key ? std::optional<std::uint32_t>(found - keys_.begin()) : std::nullopt;
}

std::vector<std::uint32_t> Coordinate::ofEach(const State& state, std::span<const SlotSet> choices) const {
    std::vector<std::uint32_t> values(choices.size());
    if (pieces_ == 0 || choices.size() < kByteValues) {
        std::ranges::transform(choices, values.begin(),
                               [&](SlotSet choice) { return of(state, choice).value_or(count_); });
        return values;
    }
    // By a byte of a set of pieces, and its value: where those pieces are.
    std::array<std::array<SlotSet, kByteValues>, 3> places{};
    for (int slot = 0; slot < kSlots; ++slot)
        places[state.pieces[part_][slot] / 8][1 << state.pieces[part_][slot] % 8] = 1U << slot;
    for (auto& sets : places) {
        for (unsigned byte = 1; byte < kByteValues; ++byte) sets[byte] = sets[byte & -byte] | sets[byte & (byte - 1)];
    }
    std::ranges::transform(choices, values.begin(), [&](SlotSet choice) {
        const auto pieces = pieces_ ^ choice;
        return rankOf(places[0][pieces & 255] | places[1][pieces >> 8 & 255] | places[2][pieces >> 16]);
    });
    return values;
}

Coordinate::Moved Coordinate::moved(std::uint32_t value) const {
    return isOfSets() ? movedSet(sets_[value]) : Moved{moves_ + value * turns_.size()};
}

Coordinate::Moved Coordinate::movedSet(SlotSet set) const {
    const auto width = turns_.size();
    const auto rowOf = [&](int byte) { return &movedBytes_[(byte * kByteValues + (set >> 8 * byte & 255)) * width]; };
    return {rowOf(0), rowOf(1), rowOf(2)};
}

std::vector<std::vector<std::uint32_t>> Coordinate::movesByTurn() const {
    std::vector moves(turns_.size(), std::vector<std::uint32_t>(count_));
    for (std::uint32_t value = 0; value < count_; ++value) {
        const auto row = after(value);
        for (std::size_t column = 0; column < turns_.size(); ++column) moves[column][value] = row[column];
    }
    return moves;
}

Coordinate::Row Coordinate::after(std::uint32_t value) const {
    Row values;
    const auto from = moved(value);
    for (int column = 0; column < std::ssize(turns_); ++column) values[column] = after(from, column);
    return values;
}

void Coordinate::prefetch(std::uint32_t value) const {
    if (pieces_ > 0) return __builtin_prefetch(&sets_[value]);
    __builtin_prefetch(moves_ + value * turns_.size());
    __builtin_prefetch(moves_ + (value + 1) * turns_.size() - 1);
}

}  // namespace cubelens::big
