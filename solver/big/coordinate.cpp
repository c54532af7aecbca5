#include "solver/big/coordinate.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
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
    : name_(std::move(name)),
      count_(count),
      turns_(std::move(turns)),
      keyOf_(std::move(keyOf)),
      allColumns_(turns_.size()) {
    std::iota(allColumns_.begin(), allColumns_.end(), 0);
}

Coordinate::Coordinate(Part part, int pieces, Turns turns, KeyOf keyOf)
    : Coordinate(fmt::format("sets-of-{}", pieces), choose(pieces), std::move(turns), std::move(keyOf)) {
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
    memory_ = tableStore().load({"big-" + name_, kTablesVersion}, count_ * sizeof(SlotSet), [&](void* memory) {
        auto* next = static_cast<SlotSet*>(memory);
        for (SlotSet set = 0; set < 1 << kSlots; ++set) {
            if (std::popcount(set) == pieces_) *next++ = set;
        }
    });
    sets_ = {static_cast<const SlotSet*>(memory_.get()), count_};
    std::array<std::uint32_t, kHalf + 1> counts{};
    for (unsigned low = 0; low < 1 << kHalf; ++low) lowRanks_.push_back(counts[std::popcount(low)]++);
    for (unsigned high = 0, rank = 0; high < 1 << kHalf; ++high) {
        highRanks_.push_back(rank);
        if (std::popcount(high) <= pieces_) rank += counts[pieces_ - std::popcount(high)];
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

void Coordinate::turn(std::uint32_t value, const Turns& columns, std::uint32_t* values, SlotSet* sets) const {
    const auto width = turns_.size();
    if (pieces_ == 0) {
        const auto* const row = moves_ + value * width;
        for (const int column : columns) *values++ = row[column];
        return;
    }
    const auto set = sets_[value];
    const auto rowOf = [&](int byte) { return &movedBytes_[(byte * kByteValues + (set >> 8 * byte & 255)) * width]; };
    const auto *const low = rowOf(0), *const middle = rowOf(1), *const high = rowOf(2);
    for (const int column : columns) *values++ = rankOf(*sets++ = low[column] | middle[column] | high[column]);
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
    Row sets;
    turn(value, allColumns_, values.data(), sets.data());
    return values;
}

void Coordinate::prefetch(std::uint32_t value) const {
    if (pieces_ > 0) return __builtin_prefetch(&sets_[value]);
    __builtin_prefetch(moves_ + value * turns_.size());
    __builtin_prefetch(moves_ + (value + 1) * turns_.size() - 1);
}

}  // namespace cubelens::big
