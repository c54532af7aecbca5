#include "scanner/decode/ranking.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "scanner/decode/first_guesses.hpp"
#include "scanner/decode/mishaps.hpp"
#include "scanner/decode/pattern.hpp"
#include "scanner/decode/schemes.hpp"
#include "scanner/decode/slips.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::decoding {
namespace {

// A model fitted to one cube favours it, so rivals are gathered from well beyond the range in which they matter.
constexpr Cost kRivalWindow = 13;
// Six faces of no one cube can be forced into one for about this much, on a 3x3x3.
constexpr Cost kCeiling = 48;
// A mishap has a high price of its own, and is looked for only as far as it could cast doubt on the best.
constexpr Cost kMishapWindow = 7;
constexpr std::size_t kMostRefits = 12;
constexpr int kMostRounds = 3;
constexpr int kNoiseRounds = 5;

class Ranker {
public:
    Ranker(Observations& observations, std::span<const FaceView> views, bool inLayout, const std::stop_token& stop)
        : observations_(observations), views_(views), inLayout_(inLayout), joints_(views), stop_(stop) {}

    Ranking run() {
        const auto guesses = firstGuesses(observations_);
        explore(guesses);
        if (entries_.empty()) {
            const auto free = readFreely(observations_).model;
            const auto slipped = slips(free.costs(), ceiling_);
            if (slipped.empty()) return {{}, free};
            weigh(std::ranges::min(slipped, {}, &Assembly::cost), free);
        }
        tryOtherNames();
        tuneNoise();
        bool complete = true;
        for (int round = 0; round < kMostRounds; ++round) {
            const auto leader = best();
            const auto table = leader.model.costs();
            // After a mishap the plain cubes may all be far dearer than the leader, and then need not be found.
            const Cost least =
                leader.assembly.lacksFace
                    ? ceiling_
                    : std::min(ceiling_, tableCost(table, leader.assembly.labels()) + leader.assembly.oddness);
            const auto rivals =
                assemble(table, observations_.size(), {kRivalWindow, least + kRivalWindow, inLayout_, joints_, stop_});
            complete = rivals.complete;
            weighAll(rivals.found, leader, table);
            weighMishaps(rivals.found, leader, table, least);
            const auto next = best().assembly;
            if (next.cube == leader.assembly.cube && next.lacksFace == leader.assembly.lacksFace) break;
        }
        return ranking(complete);
    }

private:
    struct Entry {
        Assembly assembly;
        ColourModel model;
    };
    struct Fit {
        ColourModel model;
        Cost cost;
    };

    Entry best() const {
        return std::ranges::min_element(entries_, {}, [](const auto& entry) { return entry.second.assembly.cost(); })
            ->second;
    }

    /// The best cube under each different first guess.
    void explore(const std::vector<ColourModel>& guesses) {
        std::vector<Labels> tried;
        Cost ceiling = ceiling_;
        for (const auto& model : guesses) {
            const auto labels = model.likeliestLabels();
            if (std::ranges::count(tried, labels) > 0) continue;
            tried.push_back(labels);
            const auto found =
                assemble(model.costs(), observations_.size(), {0, ceiling, inLayout_, joints_, stop_}).found;
            if (found.empty()) continue;
            ceiling = std::min(ceiling, found.front().cost() + kRivalWindow);
            weigh(found.front(), model);
        }
    }

    /// The pieces fit just as well with two colours' names exchanged, under another scheme.
    void tryOtherNames() {
        const auto leader = best();
        const auto scheme = schemeOf(leader.assembly.cube);
        if (schemeCost(scheme) == 0) return;
        for (int a = 0; a < kColourCount; ++a) {
            for (int b = a + 1; b < kColourCount; ++b) {
                Scheme names = kColours;
                std::swap(names[a], names[b]);
                auto other = leader;
                other.assembly.cube = repainted(other.assembly.cube, kColours, names);
                other.assembly.oddness += schemeCost(schemeOf(other.assembly.cube)) - schemeCost(scheme);
                if (!inLayout_) holdInStandardGrip(other.assembly);
                other.model.swapColours(kColours[a], kColours[b]);
                weigh(other.assembly, other.model);
            }
        }
    }

    /// Costs under different noise levels do not compare, so the close entries are weighed again.
    void tuneNoise() {
        auto leader = best();
        const auto labels = leader.assembly.labels();
        for (int round = 0; round < kNoiseRounds; ++round) {
            const auto [noise, glare] = leader.model.measureNoise(labels);
            observations_.setNoise(noise, glare);
            leader.model.fit(labels);
        }
        fits_.clear();
        for (const auto& [cube, entry] : std::exchange(entries_, {})) {
            if (entry.assembly.cost() < leader.assembly.cost() + 2 * kRivalWindow) weigh(entry.assembly, entry.model);
        }
    }

    std::vector<Assembly> slips(const CostTable& table, Cost ceiling) const {
        return inLayout_ ? std::vector<Assembly>()
                         : assembleWithSlip(table, views_, {kMishapWindow, ceiling, false, joints_, stop_});
    }

    /// What may have befallen the `cubes` that the leader's `table` has found, or their pictures. The best so far costs
    /// `least`.
    void weighMishaps(const std::vector<Assembly>& cubes, const Entry& leader, const CostTable& table, Cost least) {
        const Cost ceiling = std::min(least, cubes.empty() ? least : cubes.front().cost()) + kMishapWindow;
        auto found = slips(table, ceiling);
        const auto add = [&](const std::vector<Assembly>& more) {
            found.insert(found.end(), more.begin(), more.end());
        };
        if (views_.size() >= kFaceCount)
            add(assembleWithStickersExchanged(table, observations_.size(),
                                              {kMishapWindow, ceiling, inLayout_, joints_, stop_}));
        for (const auto& cube : cubes) {
            add(withViewMirrored(cube, table, views_));
            // The rivals gain as much from a spare view as the best, and must stay its rivals.
            if (cube.cost() < cubes.front().cost() + kMishapWindow) add(withSlipToSpareViews(cube, table, views_));
        }
        std::ranges::stable_sort(found, {}, &Assembly::cost);
        std::erase_if(found, [&](const Assembly& one) { return one.cost() > ceiling; });
        weighAll(found, leader, table);
    }

    void weighAll(const std::vector<Assembly>& rivals, const Entry& leader, const CostTable& table) {
        const auto labels = leader.assembly.labels();
        const Cost offset = leader.assembly.misfit - tableCost(table, labels, kAnyColour);
        const auto fitsBefore = fits_.size();
        for (auto rival : rivals) {
            if (fits_.size() < fitsBefore + kMostRefits || fits_.contains(rival.labels())) {
                weigh(rival, leader.model);
            } else {
                rival.misfit = offset + tableCost(table, rival.labels(), kAnyColour);
                keep({rival, leader.model});
            }
        }
    }

    void weigh(Assembly assembly, ColourModel model) {
        const auto labels = assembly.labels();
        auto fit = fits_.find(labels);
        if (fit == fits_.end()) {
            const Cost cost = model.fit(labels) + patternCost(labels, observations_.cellCount());
            fit = fits_.emplace(labels, Fit{std::move(model), cost}).first;
        }
        assembly.misfit = fit->second.cost;
        keep({std::move(assembly), fit->second.model});
    }

    void keep(const Entry& entry) {
        const auto [known, fresh] = entries_.try_emplace(entry.assembly.cube, entry);
        if (!fresh && entry.assembly.cost() < known->second.assembly.cost()) known->second = entry;
    }

    static Cost tableCost(const CostTable& table, const Labels& labels, Cost leftOut = 0) {
        Cost cost = 0;
        for (std::size_t sticker = 0; sticker < table.size(); ++sticker) {
            cost += labels[sticker] ? table[sticker][index(*labels[sticker])] : leftOut;
        }
        return cost;
    }

    Ranking ranking(bool complete) const {
        const auto leader = best();
        Ranking result{{}, leader.model, tableCost(leader.model.costs(), leader.assembly.labels()), complete};
        for (const auto& [cube, entry] : entries_) result.cubes.push_back(entry.assembly);
        std::ranges::stable_sort(result.cubes, {}, &Assembly::cost);
        return result;
    }

    Observations& observations_;
    std::span<const FaceView> views_;
    Cost ceiling_ = kCeiling * finenessOf(observations_.size());
    bool inLayout_;
    Joints joints_;
    const std::stop_token& stop_;
    std::map<Labels, Fit> fits_;
    std::map<Cube, Entry> entries_;
};

}  // namespace

Ranking rankCubes(Observations& observations, std::span<const FaceView> views, bool inLayout,
                  const std::stop_token& stop) {
    return Ranker(observations, views, inLayout, stop).run();
}

}  // namespace cubelens::decoding
