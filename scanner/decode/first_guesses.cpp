#include "scanner/decode/first_guesses.hpp"

#include <algorithm>

#include "scanner/decode/matching.hpp"
#include "scanner/decode/pattern.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::decoding {
namespace {

// The gains of red, green and blue under a filament lamp, and in the shade under a blue sky.
const Rgb kWarmLight(1.15F, 1, 0.75F);
const Rgb kColdLight(0.78F, 1, 1.15F);

float usualLevel(const Observations& observations) {
    float sum = 0.01F;
    for (const auto& reference : observations.typical()) sum += strongest(reference);
    return sum / kColourCount;
}

/// The tint that makes these stickers average to what a whole cube does: the grey-world method of white balance.
Rgb greyWorld(const Observations& observations, int firstView, int viewCount) {
    Rgb seen = Rgb::all(0.05F);
    Rgb usual = Rgb::all(0.05F);
    for (const auto& sticker : observations.all()) {
        if (sticker.view < firstView || sticker.view >= firstView + viewCount) continue;
        seen += sticker.sample.rgb / observations.level(sticker.view);
    }
    for (const auto& reference : observations.typical()) usual += reference;
    const Rgb tint(seen.div(usual).val);
    return tint * (3 / (tint[0] + tint[1] + tint[2]));
}

ColourModel underTints(const Observations& observations, const std::vector<Rgb>& tints) {
    std::vector<Rgb> gains;
    gains.reserve(observations.viewCount());
    for (int view = 0; view < observations.viewCount(); ++view) {
        gains.push_back(tints[view % tints.size()] * (observations.level(view) / usualLevel(observations)));
    }
    return {observations, gains};
}

/// A robot's camera may keep one exposure, so that a dark face is one of dark colours.
ColourModel underOneLamp(const Observations& observations, const Rgb& tint) {
    float level = 0;
    for (int view = 0; view < observations.viewCount(); ++view) level += observations.level(view);
    level /= static_cast<float>(observations.viewCount());
    return {observations, std::vector(observations.viewCount(), tint * (level / usualLevel(observations)))};
}

/// The centres are one of each colour, however odd the colours are.
ColourModel fromCentres(const Observations& observations, ColourModel model) {
    const auto table = model.costs();
    const auto& centres = Puzzle::of(observations.size()).landmarks();
    CostMatrix costs{};
    for (int view = 0; view < kFaceCount; ++view) std::ranges::copy(table[centres[view]], costs[view].begin());
    const auto matching = cheapestMatching(costs, kColourCount);
    for (const auto colour : kColours) {
        const int centre = centres[matching.rowOfColumn[index(colour)]];
        if (observations.all()[centre].sample.seen) model.takeColourFrom(colour, centre);
    }
    return model;
}

FreeReading weighed(ColourModel model, const Labels& labels, int cells) {
    Cost cost = model.fit(labels) + patternCost(labels, cells);
    // With no pieces to insist on both, red and orange that look alike are one colour.
    constexpr Cost kRedLikeOrange = 4;
    constexpr float kClearlyApart = 0.2F;
    if (std::ranges::count(labels, Colour::Red) > 0 && std::ranges::count(labels, Colour::Orange) > 0) {
        cost += kRedLikeOrange * std::clamp(1 - model.orangeBeyondRed() / kClearlyApart, 0.0F, 1.0F);
    }
    return {std::move(model), labels, cost};
}

/// Clustering finds the groups more surely than their names, and may split a colour that glare makes uneven.
FreeReading bestNamed(const FreeReading& start, int cells) {
    auto best = start;
    PerColour<float> odds{};
    const auto consider = [&](Colour from, Colour to, bool exchange) {
        auto labels = start.labels;
        for (auto& label : labels) {
            if (label == from || (exchange && label == to)) label = label == from ? to : from;
        }
        auto model = start.model;
        if (exchange) model.swapColours(from, to);
        auto other = weighed(model, labels, cells);
        odds[index(from)] += std::exp(std::min<Cost>(0, start.cost - other.cost));
        // Merging two colours writes the rarer one off as a finger, so it must be clearly better.
        constexpr Cost kToExchange = 0.05F;
        constexpr Cost kToMerge = 1;
        if (other.cost < best.cost - (exchange ? kToExchange : kToMerge)) best = std::move(other);
    };
    const auto isSeen = [&](Colour colour) { return std::ranges::count(start.labels, colour) > 0; };
    for (const auto from : kColours) {
        for (const auto to : kColours) {
            if (from == to || !isSeen(from)) continue;
            consider(from, to, true);
            if (isSeen(to) && std::ssize(start.labels) == cells) consider(from, to, false);
        }
    }
    if (best.cost < start.cost) return bestNamed(best, cells);
    std::ranges::transform(odds, best.nameChances.begin(), [](float against) { return 1 / (1 + against); });
    return best;
}

}  // namespace

std::vector<ColourModel> firstGuesses(const Observations& observations) {
    const int views = observations.viewCount();
    const auto roomTint = greyWorld(observations, 0, views);
    std::vector<Rgb> ownTints;
    ownTints.reserve(views);
    for (int view = 0; view < views; ++view) ownTints.push_back((greyWorld(observations, view, 1) + roomTint) / 2);

    std::vector<ColourModel> models{underTints(observations, {roomTint}), underTints(observations, {Rgb::all(1)})};
    models.push_back(underTints(observations, {Rgb::all(1)}));
    models.back().startAmber();
    if (views > 1) models.push_back(underTints(observations, ownTints));
    if (views == kFaceCount && Puzzle::of(observations.size()).fixedCell())
        models.push_back(fromCentres(observations, models.front()));
    if (views < kFaceCount - 1) {
        // A few faces do not average to a whole cube, so warm and cold light are tried as well.
        models.push_back(underTints(observations, {kWarmLight}));
        models.push_back(underTints(observations, {kColdLight}));
    }
    if (views > 1) models.push_back(underOneLamp(observations, roomTint));
    auto nearlySolved = models.back();
    for (auto& model : models) model.cluster(false);
    nearlySolved.cluster(true);
    models.push_back(nearlySolved);
    return models;
}

Cost roughCost(const Observations& observations) {
    Cost least = kImpossible;
    for (const auto& tint : {greyWorld(observations, 0, observations.viewCount()), Rgb::all(1)}) {
        auto model = underTints(observations, {tint});
        model.cluster(false);
        least = std::min(least, model.fit(model.likeliestLabels()));
    }
    return least;
}

FreeReading readFreely(const Observations& observations) {
    std::vector<FreeReading> readings;
    for (const auto& model : firstGuesses(observations))
        readings.push_back(weighed(model, model.likeliestLabels(), observations.cellCount()));
    return bestNamed(std::ranges::min(readings, {}, &FreeReading::cost), observations.cellCount());
}

}  // namespace cubelens::decoding
