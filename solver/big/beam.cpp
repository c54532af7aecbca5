#include "solver/big/beam.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <random>
#include <utility>

#include "solver/big/pool.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::big {
namespace {

/// Parents are expanded this many at a time, so that their children's entries can be fetched together.
constexpr std::size_t kBatch = 32;
template <class T>
using PerChild = std::array<T, kBatch * kMostTurns>;

using Floors = std::array<int, kBatch>;

/// A coordinate in one view.
struct Track {
    const Coordinate* coordinate;
    View view;
    bool isBonded;                                   ///< Its value is its set of slots, for no table is read by it.
    std::array<std::uint8_t, kMostTurns> columns{};  ///< By turn.
    std::array<Coordinate::Moved, kBatch> parents{};
};

struct Child {
    std::uint8_t parent, turn;  ///< The parent's place is in the batch.
    int cost;                   ///< With its parent's floor for each price that has not been looked up yet.
};

/// A guide, and the tracks that it reads.
struct Reader {
    Costs::Entries entries;
    int first, second;
    std::uint32_t secondMask;     ///< 0 when it has no second.
    std::array<int, 256> prices;  ///< By entry.
    /// By parent: what its children cost at least, but for a few. So most of them are ruled out by the first guide.
    Floors floors{};
};

/// A bond, and its tracks.
struct Bonded {
    Phase::Bond bond;
    int first, second;
    Floors costs{};  ///< By parent.
};

/// Moves the children that are still below the bar to the front, once one more price is known, and gives those.
std::span<Child> sift(std::span<Child> children, const Floors& floors, int bar, const auto& priceOf) {
    std::size_t kept = 0;
    for (std::size_t k = 0; k < children.size(); ++k) {
        auto child = children[k];
        child.cost += priceOf(k) - floors[child.parent];
        children[kept] = child;
        kept += child.cost < bar ? 1 : 0;
    }
    return children.first(kept);
}

std::array<int, 256> pricesFor(const Costs::Entries& entries, int weight, float power) {
    // About the cost of a cube that is far from the goal, where the power changes nothing.
    constexpr float kFar = 100;
    std::array<int, 256> prices{};
    for (int entry = 1; entry < std::ssize(prices); ++entry)
        prices[entry] = static_cast<int>(std::ceil(weight * kFar * std::pow(entries.costOf(entry) / kFar, power)));
    return prices;
}

/// `std::popcount` is a call into a library, unless the processor is known to have it.
int bitsIn(SlotSet set) {
    set -= set >> 1 & 0x555555;
    set = (set & 0x333333) + (set >> 2 & 0x333333);
    set = (set + (set >> 4)) & 0x0F0F0F;
    return static_cast<int>((set + (set >> 8) + (set >> 16)) & 31);
}

int broken(const Phase::Bond& bond, SlotSet first, SlotSet second) {
    // The last pair is the hardest to mend.
    const int slots = bitsIn(first ^ (bond.turned ? (second >> 1 & 0x777777) | (second << 3 & 0x888888) : second));
    return bond.weight * (slots + (slots > 0 ? 1 : 0));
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
            const int first = trackOf(costs->first(), view, false);
            readers_.push_back({costs->entries(), first, second != nullptr ? trackOf(*second, view, false) : first,
                                second != nullptr ? ~0U : 0, pricesFor(costs->entries(), weight, phase.power)});
        }
        for (const auto& bond : phase.bonds) {
            bonded_[bond.cut].push_back({bond, trackOf(*bond.first.coordinate, bond.first.view, true),
                                         trackOf(*bond.second.coordinate, bond.second.view, true)});
        }
    }

    std::vector<Way> run(const std::function<bool()>& goesOn) {
        // Repeats soon fill the beam of a search that does not end in the usual time.
        constexpr int kLongest = 36, kLongestWithRepeats = 14;
        Pool pool(static_cast<int>(tracks_.size()));
        std::size_t waiting = 0;
        int levelsLeft =
            phase_.keepsRepeats ? kLongestWithRepeats : kLongest + kLongest / 4 * static_cast<int>(phase_.bonds.size());
        for (auto length = ways_.front().turns.size(); levelsLeft-- > 0 && !isFull(); ++length) {
            if (!goesOn()) return {};
            const bool arrived = !found_.empty();
            pool.open(arrived ? width_ / 2 : width_);
            allowRepeats();
            for (std::size_t node = 0; node < costs_.size() && !isFull(); node += kBatch) expand(node, pool);
            for (; waiting < ways_.size() && ways_[waiting].turns.size() == length && !isFull(); ++waiting)
                enter(waiting, pool);
            pool.close(values_, history_.emplace_back(), costs_);
            if (!arrived && !found_.empty()) levelsLeft = phase_.slack;
        }
        return std::move(found_);
    }

private:
    bool isFull() const { return std::ssize(found_) >= phase_.wanted; }

    /// Cubes that are alike to this phase differ to the next, so some of the best may repeat what was seen.
    void allowRepeats() {
        constexpr std::size_t kOneIn = 20;
        // Those of a long search for bars would crowd out much else, and so they are kept only near its end.
        constexpr int kNearBars = 100;
        repeatsLeft_ = phase_.bonds.size() <= 2 || (!costs_.empty() && costs_.front() < kNearBars) ? width_ / 4 : 0;
        repeatBar_ = costs_.empty() ? 0 : costs_[std::min(width_ / kOneIn, costs_.size() - 1)];
    }

    int trackOf(const Coordinate& coordinate, View view, bool isBonded) {
        for (std::size_t k = 0; k < tracks_.size(); ++k) {
            if (tracks_[k].coordinate == &coordinate && tracks_[k].view == view && tracks_[k].isBonded == isBonded)
                return static_cast<int>(k);
        }
        coordinate.prepare();
        auto& track = tracks_.emplace_back(Track{&coordinate, view, isBonded});
        const auto& known = coordinate.turns();
        for (const int turn : phase_.turns)
            track.columns[turn] = std::ranges::find(known, view.seen(turn)) - known.begin();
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
        for (const auto& [entries, first, second, secondMask, prices, floors] : readers_) {
            if (cost >= bar || !learnUpTo(std::max(first, second))) return bar;
            cost += prices[entries.at(entries.placeOf(values[first], values[second] & secondMask))];
        }
        for (; known < std::ssize(tracks_); ++known) values[known] = tracks_[known].coordinate->slotsIn(seen[known]);
        for (const auto& bonds : bonded_) {
            for (const auto& bonded : bonds) cost += broken(bonded.bond, values[bonded.first], values[bonded.second]);
        }
        return cost;
    }

    void enter(std::uint32_t way, Pool& pool) {
        std::vector<State> seen;
        seen.reserve(tracks_.size());
        for (std::size_t k = 0; k < tracks_.size(); ++k) {
            const bool isKnown = k > 0 && tracks_[k].view == tracks_[k - 1].view;
            seen.push_back(isKnown ? seen.back() : State::of(ways_[way].cube, tracks_[k].view));
        }
        const auto choices = phase_.choices ? phase_.choices(seen.front()) : std::vector<SlotSet>{0};
        // Of thousands of choices, most are ruled out by the first guide alone.
        std::vector<int> firstCosts(choices.size());
        if (choices.size() > 1 && readers_.front().secondMask == 0) {
            const auto& first = *tracks_.front().coordinate;
            std::ranges::transform(first.ofEach(seen.front(), choices), firstCosts.begin(), [&](std::uint32_t value) {
                return value < first.count() ? readers_.front().prices[readers_.front().entries.at(value)] : INT32_MAX;
            });
        }
        for (std::size_t number = 0; number < choices.size(); ++number) {
            if (firstCosts[number] >= pool.bar()) continue;
            const auto choice = choices[number];
            Values values{};
            const int cost = costOf(seen, choice, pool.bar(), values);
            if (cost < pool.bar()) offer(values, hashOf(values), {way, kNoTurn}, cost, pool);
            if (cost == 0) return;
        }
    }

    void prefetch(std::size_t node) const {
        const auto* const values = &values_[node * tracks_.size()];
        for (std::size_t k = 0; k < tracks_.size() && !tracks_[k].isBonded; ++k)
            tracks_[k].coordinate->prefetch(values[k]);
        for (const auto& reader : readers_)
            reader.entries.prefetch(
                reader.entries.placeOf(values[reader.first], values[reader.second] & reader.secondMask));
    }

    /// Makes a node a parent of the batch, and gives the sum of its floors.
    int admit(std::size_t node, std::size_t parent) {
        // How much a turn may be expected to gain at best, in a weighed table's entry.
        constexpr int kWeighedGain = 20;
        const auto* const values = &values_[node * tracks_.size()];
        for (std::size_t k = 0; k < tracks_.size(); ++k) {
            const auto& coordinate = *tracks_[k].coordinate;
            tracks_[k].parents[parent] =
                tracks_[k].isBonded ? coordinate.movedSet(values[k]) : coordinate.moved(values[k]);
        }
        int least = 0;
        for (auto& [entries, first, second, secondMask, prices, floors] : readers_) {
            const int entry = entries.at(entries.placeOf(values[first], values[second] & secondMask));
            least += floors[parent] = prices[std::max(0, entry - (entries.packed != 0 ? 1 : kWeighedGain))];
        }
        for (auto& bonds : bonded_) {
            for (auto& [bond, first, second, costs] : bonds)
                least += costs[parent] = broken(bond, values[first], values[second]);
        }
        return least;
    }

    static SlotSet setOf(const Track& track, Child child) {
        return track.parents[child.parent].setAfter(track.columns[child.turn]);
    }
    static std::uint32_t valueOf(const Track& track, Child child) {
        return track.coordinate->after(track.parents[child.parent], track.columns[child.turn]);
    }

    /// With what its turn does to the bonds across its cut, which are all that it can change.
    Child withBonds(Child child) const {
        for (const auto& [bond, first, second, costs] : bonded_[child.turn / kFaceTurnCount])
            child.cost +=
                broken(bond, setOf(tracks_[first], child), setOf(tracks_[second], child)) - costs[child.parent];
        return child;
    }

    std::span<Child> hopefulOf(std::span<Child> children, int bar) const {
        for (const auto& reader : readers_) {
            const auto& rows = tracks_[reader.first];
            const auto& columns = tracks_[reader.second];
            const auto table = reader.entries;
            // The search waits on memory, so all the entries are asked for before any is read.
            PerChild<std::uint32_t> places;
            for (std::size_t k = 0; k < children.size(); ++k) {
                places[k] = table.placeOf(valueOf(rows, children[k]),
                                          reader.secondMask != 0 ? valueOf(columns, children[k]) : 0);
                table.prefetch(places[k]);
            }
            children =
                sift(children, reader.floors, bar, [&](std::size_t k) { return reader.prices[table.at(places[k])]; });
        }
        return children;
    }

    void expand(std::size_t first, Pool& pool) {
        const auto last = std::min(first + kBatch, costs_.size());
        for (auto node = last; node < std::min(last + kBatch, costs_.size()); ++node) prefetch(node);
        PerChild<Child> children;
        std::size_t count = 0;
        for (auto node = first; node < last; ++node) {
            const auto parent = static_cast<std::uint8_t>(node - first);
            const int least = admit(node, parent);
            const auto& turns = following_[history_.back()[node].turn];
            if (!phase_.bonds.empty()) {
                for (const auto turn : turns) {
                    children[count] = withBonds({parent, turn, least});
                    count += children[count].cost < pool.bar() ? 1 : 0;
                }
            } else if (least < pool.bar()) {
                for (const auto turn : turns) children[count++] = {parent, turn, least};
            }
        }
        const auto hopeful = hopefulOf(std::span(children).first(count), pool.bar());
        for (std::size_t k = 0; k < hopeful.size(); ++k) {
            for (std::size_t at = 0; at < tracks_.size(); ++at)
                offers_[k].values[at] =
                    tracks_[at].isBonded ? setOf(tracks_[at], hopeful[k]) : valueOf(tracks_[at], hopeful[k]);
            if (!phase_.keepsRepeats) __builtin_prefetch(&markOf(offers_[k].hash = hashOf(offers_[k].values)));
        }
        for (std::size_t k = 0; k < hopeful.size(); ++k) {
            const auto [parent, turn, cost] = hopeful[k];
            const Link link{static_cast<std::uint32_t>(first + parent), turn};
            // What the next phase may do from the goal is left to it.
            const bool idle = costs_[link.from] == 0 && std::ranges::count(phase_.kept, turn) > 0;
            if (cost < pool.bar() && !idle) offer(offers_[k].values, offers_[k].hash, link, cost, pool);
        }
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

    /// The turns themselves, and some with deeper ones in place of a face's.
    std::vector<Turns> formsOf(const Turns& turns) {
        constexpr int kForms = 200;
        std::vector<Turns> forms{turns};
        for (int drawn = 0; drawn < kForms && !phase_.deeper.empty(); ++drawn) {
            auto form = turns;
            for (auto& turn : form) {
                Turns alike{turn};
                std::ranges::copy_if(phase_.deeper, std::back_inserter(alike),
                                     [&](int other) { return other % kFaceTurnCount == turn; });
                turn = alike[random_() % alike.size()];
            }
            if (std::ranges::count(forms, form) == 0) forms.push_back(form);
        }
        return forms;
    }

    void arrive(Link link) {
        Turns backwards;
        for (auto level = history_.size(); link.turn != kNoTurn; link = history_[--level][link.from])
            backwards.push_back(link.turn);
        std::ranges::reverse(backwards);
        for (const auto& form : formsOf(backwards)) {
            auto& way = found_.emplace_back(ways_[link.from]);
            for (const auto turn : form) way.turn(moveOf(turn));
        }
    }

    const std::vector<Way>& ways_;
    const Phase& phase_;
    int width_;
    std::array<Turns, kNoTurn + 1> following_;  ///< By the last turn.
    std::vector<Track> tracks_;
    std::vector<Reader> readers_;
    std::array<std::vector<Bonded>, kMostTurns / kFaceTurnCount> bonded_;  ///< By cut.
    struct Offer {
        Values values;
        std::uint64_t hash;
    };
    std::vector<Offer> offers_{kBatch * kMostTurns};

    std::vector<std::uint32_t> values_;  ///< Of each node of the beam, for each track.
    std::vector<int> costs_;
    std::vector<std::vector<Link>> history_;
    std::vector<std::uint16_t> seen_;  ///< Part of each node's hash. Later nodes overwrite earlier ones.
    int repeatsLeft_ = 0, repeatBar_ = 0;
    std::vector<Way> found_;
    std::minstd_rand random_;
};

}  // namespace

Way Way::heldIn(int grip) const {
    const auto& sources = Puzzle::of(1).gripSources()[grip];
    Way held{repainted(permuted(cube, cube.puzzle().gripSources()[grip]), permuted(Cube(1), sources).centres(),
                       kWesternScheme),
             turns};
    std::ranges::transform(sources, held.faces.begin(), [&](int from) { return faces[from]; });
    return held;
}

void Way::turn(Move move) {
    cube *= move;
    turns.emplace_back(move).face = faces[index(move.face)];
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
    auto careful = phase;
    // The next phase would spend its time on taking them in.
    if (effort < 1) careful.wanted = 1 + static_cast<int>(effort * static_cast<float>(phase.wanted));
    auto found = Beam(starts, careful, width).run(goesOn);
    careful.keepsRepeats = false;
    for (int wider = 1; wider <= 16 && found.empty(); wider *= 4)
        found = Beam(starts, careful, wider * std::min(width, 4 * kNarrowest)).run(goesOn);
    return found;
}

}  // namespace cubelens::big
