#include "solver/big/beam.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <ranges>
#include <utility>

#include "solver/big/pool.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::big {
namespace {

/// Parents are expanded this many at a time, so that their children's entries can be fetched together.
constexpr std::size_t kBatch = 32;
template <class T>
using PerChild = std::array<T, kBatch * kTurnCount>;

/// A coordinate in one view.
struct Track {
    const Coordinate* coordinate;
    View view;
    /// By the last turn: the columns of the turns that may follow it.
    std::array<Turns, kNoTurn + 1> columns;
    PerChild<std::uint32_t> values{}, sets{};
};

/// A guide, and the tracks that it reads.
struct Reader {
    Costs::Entries entries;
    int first, second;
    std::uint32_t secondMask;     ///< 0 when it has no second.
    std::array<int, 256> prices;  ///< By entry.
};

std::array<int, 256> pricesFor(const Costs::Entries& entries, int weight, float power) {
    // About the cost of a cube that is far from the goal, where the power changes nothing.
    constexpr float kFar = 100;
    std::array<int, 256> prices{};
    for (int entry = 1; entry < std::ssize(prices); ++entry)
        prices[entry] = static_cast<int>(std::ceil(weight * kFar * std::pow(entries.costOf(entry) / kFar, power)));
    return prices;
}

/// Unlike `std::popcount`, this is done for many sets at once on any processor.
int bitsIn(SlotSet set) {
    set -= set >> 1 & 0x555555;
    set = (set & 0x333333) + (set >> 2 & 0x333333);
    set = (set + (set >> 4)) & 0x0F0F0F;
    return static_cast<int>((set + (set >> 8) + (set >> 16)) & 31);
}

int broken(const Phase::Bond& bond, SlotSet first, SlotSet second) {
    return bond.weight * bitsIn(first ^ (bond.turned ? (second >> 1 & 0x777777) | (second << 3 & 0x888888) : second));
}

class Beam {
public:
    Beam(const std::vector<Way>& ways, const Phase& phase, int width)
        : ways_(ways), phase_(phase), width_(width), seen_(phase.keepsRepeats ? 1 : std::bit_ceil(8U * width)) {
        for (int last = 0; last <= kNoTurn; ++last) {
            std::ranges::copy_if(phase.turns, std::back_inserter(following_[last]),
                                 [&](int turn) { return mayFollow(last == kNoTurn ? -1 : last, turn); });
        }
        for (const auto& [costs, view, weight] : phase.guides) {
            const auto* const second = costs->second();
            const int first = trackOf(costs->first(), view);
            readers_.push_back({costs->entries(), first, second != nullptr ? trackOf(*second, view) : first,
                                second != nullptr ? ~0U : 0, pricesFor(costs->entries(), weight, phase.power)});
        }
        for (const auto& bond : phase.bonds) bonded_.push_back({trackOf(*bond.first, {}), trackOf(*bond.second, {})});
    }

    std::vector<Way> run(const std::function<bool()>& goesOn) {
        // Ways that are this much longer than the shortest may yet lead on better.
        constexpr int kSlack = 2;
        // Repeats soon fill the beam of a search that does not end in the usual time.
        constexpr int kLongest = 36, kLongestWithRepeats = 12;
        Pool pool(static_cast<int>(tracks_.size()));
        std::size_t waiting = 0;
        int levelsLeft = phase_.keepsRepeats ? kLongestWithRepeats : kLongest;
        for (auto length = ways_.front().turns.size(); levelsLeft-- > 0 && !isFull(); ++length) {
            if (!goesOn()) return {};
            const bool arrived = !found_.empty();
            pool.open(arrived ? width_ / 2 : width_);
            allowRepeats();
            for (std::size_t node = 0; node < costs_.size() && !isFull(); node += kBatch) expand(node, pool);
            for (; waiting < ways_.size() && ways_[waiting].turns.size() == length && !isFull(); ++waiting)
                enter(waiting, pool);
            pool.close(values_, history_.emplace_back(), costs_);
            if (!arrived && !found_.empty()) levelsLeft = kSlack;
        }
        return std::move(found_);
    }

private:
    bool isFull() const { return std::ssize(found_) >= phase_.wanted; }

    /// Cubes that are alike to this phase differ to the next, so some of the best may repeat what was seen.
    void allowRepeats() {
        constexpr std::size_t kOneIn = 20;
        repeatsLeft_ = width_ / 4;
        repeatBar_ = costs_.empty() ? 0 : costs_[std::min(width_ / kOneIn, costs_.size() - 1)];
    }

    int trackOf(const Coordinate& coordinate, View view) {
        for (std::size_t k = 0; k < tracks_.size(); ++k) {
            if (tracks_[k].coordinate == &coordinate && tracks_[k].view == view) return static_cast<int>(k);
        }
        coordinate.prepare();
        auto& track = tracks_.emplace_back(Track{&coordinate, view});
        const auto& known = coordinate.turns();
        for (int last = 0; last <= kNoTurn; ++last) {
            for (const int turn : following_[last])
                track.columns[last].push_back(std::ranges::find(known, view.seen(turn)) - known.begin());
        }
        return static_cast<int>(tracks_.size()) - 1;
    }

    /// Sets the values, unless it is clear on the way that the cost is not below the bar.
    int costOf(std::span<const State> seen, SlotSet choice, int bar, Values& values) const {
        int cost = 0;
        int known = 0;
        const auto learnUpTo = [&](int last) {
            for (; known <= last; ++known) {
                const auto value = tracks_[known].coordinate->of(seen[known], choice);
                if (!value) return false;
                values[known] = *value;
            }
            return true;
        };
        for (const auto& [entries, first, second, secondMask, prices] : readers_) {
            if (cost >= bar || !learnUpTo(std::max(first, second))) return bar;
            cost += prices[entries.at(values[first], values[second] & secondMask)];
        }
        if (!learnUpTo(static_cast<int>(tracks_.size()) - 1)) return bar;
        const auto setOf = [&](int track) { return tracks_[track].coordinate->slotsAt(values[track]); };
        for (std::size_t k = 0; k < bonded_.size(); ++k)
            cost += broken(phase_.bonds[k], setOf(bonded_[k][0]), setOf(bonded_[k][1]));
        return cost;
    }

    void enter(std::uint32_t way, Pool& pool) {
        const auto& state = ways_[way].state;
        std::vector<State> seen;
        seen.reserve(tracks_.size());
        for (const auto& track : tracks_) seen.push_back(state.seenIn(track.view));
        for (const auto choice : phase_.choices ? phase_.choices(state) : std::vector<SlotSet>{0}) {
            Values values{};
            const int cost = costOf(seen, choice, pool.bar(), values);
            if (cost < pool.bar()) offer(values, hashOf(values), {way, kNoTurn}, cost, pool);
            if (cost == 0) return;
        }
    }

    /// Writes the values of the children of a batch into the tracks, and gives their number.
    std::size_t bear(std::size_t first, PerChild<Link>& links) {
        const auto last = std::min(first + kBatch, costs_.size());
        const auto& parents = history_.back();
        const auto stride = tracks_.size();
        for (auto node = last; node < std::min(last + kBatch, costs_.size()); ++node) {
            for (std::size_t k = 0; k < stride; ++k) tracks_[k].coordinate->prefetch(values_[node * stride + k]);
        }
        std::size_t count = 0;
        for (auto node = first; node < last; ++node) {
            for (std::size_t k = 0; k < stride; ++k) {
                auto& track = tracks_[k];
                track.coordinate->turn(values_[node * stride + k], track.columns[parents[node].turn],
                                       &track.values[count], &track.sets[count]);
            }
            for (const auto turn : following_[parents[node].turn])
                links[count++] = {static_cast<std::uint32_t>(node), turn};
        }
        return count;
    }

    void expand(std::size_t first, Pool& pool) {
        PerChild<Link> links;
        PerChild<int> costs;
        PerChild<std::uint16_t> hopeful;
        auto count = bear(first, links);
        std::fill_n(costs.begin(), count, 0);
        std::iota(hopeful.begin(), hopeful.begin() + count, 0);
        for (std::size_t k = 0; k < bonded_.size(); ++k) {
            const auto bond = phase_.bonds[k];
            const auto& one = tracks_[bonded_[k][0]].sets;
            const auto& other = tracks_[bonded_[k][1]].sets;
            for (std::size_t child = 0; child < count; ++child) costs[child] += broken(bond, one[child], other[child]);
        }
        const auto isOut = [&](int child) { return costs[child] >= pool.bar(); };
        if (readers_.empty()) count = std::remove_if(hopeful.begin(), hopeful.begin() + count, isOut) - hopeful.begin();
        for (const auto& reader : readers_) count = price(reader, std::span(hopeful).first(count), pool.bar(), costs);

        const auto valuesOf = [&](std::size_t child) {
            Values values;
            for (std::size_t at = 0; at < tracks_.size(); ++at) values[at] = tracks_[at].values[child];
            return values;
        };
        PerChild<std::uint64_t> hashes;
        for (const auto child : std::span(hopeful).first(count))
            __builtin_prefetch(&markOf(hashes[child] = hashOf(valuesOf(child))));
        for (const auto child : std::span(hopeful).first(count)) {
            // What the next phase may do from the goal is left to it.
            const bool idle = costs_[links[child].from] == 0 && std::ranges::count(phase_.kept, links[child].turn) > 0;
            if (!isOut(child) && !idle) offer(valuesOf(child), hashes[child], links[child], costs[child], pool);
        }
    }

    /// Adds one table's prices to the children's costs. Moves those still below the bar to the front, and counts them.
    std::size_t price(const Reader& reader, std::span<std::uint16_t> children, int bar, PerChild<int>& costs) const {
        const auto& rows = tracks_[reader.first].values;
        const auto& columns = tracks_[reader.second].values;
        const auto table = reader.entries;
        const auto mask = reader.secondMask;
        PerChild<std::uint8_t> entries;
        for (std::size_t k = 0; k < children.size(); ++k)
            entries[k] = table.at(rows[children[k]], columns[children[k]] & mask);
        std::size_t kept = 0;
        for (std::size_t k = 0; k < children.size(); ++k) {
            const auto child = children[kept] = children[k];
            costs[child] += reader.prices[entries[k]];
            kept += costs[child] < bar ? 1 : 0;
        }
        return kept;
    }

    std::uint64_t hashOf(const Values& values) const {
        constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
        std::uint64_t hash = 0;
        for (std::size_t at = 0; at < tracks_.size(); ++at)
            hash = ((hash + values[at] + 1) * kGoldenRatio) ^ hash >> 29;
        return hash;
    }

    std::uint16_t& markOf(std::uint64_t hash) { return seen_[hash >> 32 & (seen_.size() - 1)]; }

    void offer(const Values& values, std::uint64_t hash, Link link, int cost, Pool& pool) {
        if (cost == 0) arrive(link);
        const auto mark = static_cast<std::uint16_t>(hash >> 16 | 1);
        const bool repeats = !phase_.keepsRepeats && std::exchange(markOf(hash), mark) == mark;
        if (!repeats || (cost <= repeatBar_ && repeatsLeft_-- > 0)) pool.add(values, link, cost);
    }

    void arrive(Link link) {
        Turns backwards;
        for (auto level = history_.size(); link.turn != kNoTurn; link = history_[--level][link.from])
            backwards.push_back(link.turn);
        auto& way = found_.emplace_back(ways_[link.from]);
        for (const auto turn : backwards | std::views::reverse) way.turn(turn);
    }

    const std::vector<Way>& ways_;
    const Phase& phase_;
    int width_;
    std::array<Turns, kNoTurn + 1> following_;  ///< By the last turn.
    std::vector<Track> tracks_;
    std::vector<Reader> readers_;
    std::vector<std::array<int, 2>> bonded_;  ///< The tracks of each bond.

    std::vector<std::uint32_t> values_;  ///< Of each node of the beam, for each track.
    std::vector<int> costs_;
    std::vector<std::vector<Link>> history_;
    std::vector<std::uint16_t> seen_;  ///< Part of each node's hash. Later nodes overwrite earlier ones.
    int repeatsLeft_ = 0, repeatBar_ = 0;
    std::vector<Way> found_;
};

}  // namespace

Way Way::heldIn(int grip) const {
    Way held{state.heldIn(grip), turns};
    std::ranges::transform(Puzzle::of(1).gripSources()[grip], held.faces.begin(),
                           [&](int from) { return faces[from]; });
    return held;
}

void Way::turn(int turn) {
    state = state.turned(turn);
    const int face = turn % kFaceTurnCount / 3;
    turns.push_back(turn + 3 * (index(faces[face]) - face));
}

std::vector<Way> advance(const std::vector<Way>& ways, const Phase& phase, float effort,
                         const std::function<bool()>& goesOn) {
    std::vector<Way> starts;
    for (const auto& way : ways) {
        for (const int grip : phase.grips) starts.push_back(way.heldIn(grip));
    }
    // A narrower beam often loses its way.
    constexpr int kNarrowest = 10'000;
    const int width = std::max(kNarrowest, static_cast<int>(effort * static_cast<float>(phase.width)));
    auto found = Beam(starts, phase, width).run(goesOn);
    if (!found.empty() || !phase.keepsRepeats) return found;
    auto careful = phase;
    careful.keepsRepeats = false;
    return Beam(starts, careful, width).run(goesOn);
}

}  // namespace cubelens::big
