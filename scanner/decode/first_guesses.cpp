#include "scanner/decode/first_guesses.hpp"

#include <algorithm>

#include "scanner/decode/matching.hpp"
#include "scanner/decode/pattern.hpp"
#include "scanner/locate/pose.hpp"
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

/// 1 or -1 by the way round that three faces meet at a corner, and 0 when they do not.
float handedness(Face a, Face b, Face c) {
    return outwardOf(a).cross(outwardOf(b)).dot(outwardOf(c));
}

/// Photos of a few faces are often of a solved cube, and that is mostly in the usual scheme. This is on the scale of
/// `patternCost`.
Cost costAsSolved(const Observations& observations, const Labels& labels) {
    constexpr Cost kUncommon = 3;  // For being solved, and again for another scheme.
    const int cells = observations.cellCount();
    std::vector<Face> homes;
    for (auto first = labels.begin(); first != labels.end(); first += cells) {
        if (std::count(first, first + cells, *first) < cells || std::ranges::count(labels, *first) > cells)
            return kImpossible;
        homes.push_back(kFaces[index(first->value_or(Colour::White))]);
    }
    if (homes.size() < 2) return kImpossible;
    const auto& names = observations.names();
    const bool isOther = homes.size() == 3 && names.size() == 3 &&
                         handedness(homes[0], homes[1], homes[2]) != handedness(names[0], names[1], names[2]);
    return (isOther ? 2 : 1) * kUncommon -
           static_cast<Cost>(labels.size() - homes.size()) * std::log(Cost{kColourCount});
}

FreeReading weighed(const Observations& observations, ColourModel model, const Labels& labels) {
    Cost cost =
        model.fit(labels) + std::min(patternCost(labels, observations.cellCount()), costAsSolved(observations, labels));
    // With no pieces to insist on both, red and orange that look alike are one colour.
    constexpr Cost kRedLikeOrange = 4;
    constexpr float kClearlyApart = 0.2F;
    if (std::ranges::count(labels, Colour::Red) > 0 && std::ranges::count(labels, Colour::Orange) > 0) {
        cost += kRedLikeOrange * std::clamp(1 - model.orangeBeyondRed() / kClearlyApart, 0.0F, 1.0F);
    }
    return {std::move(model), labels, cost};
}

/// Clustering finds the groups more surely than their names, and may split a colour that glare makes uneven.
FreeReading bestNamed(const Observations& observations, const FreeReading& start) {
    auto best = start;
    PerColour<float> odds{};
    const auto consider = [&](Colour from, Colour to, bool exchange) {
        auto labels = start.labels;
        for (auto& label : labels) {
            if (label == from || (exchange && label == to)) label = label == from ? to : from;
        }
        auto model = start.model;
        if (exchange) model.swapColours(from, to);
        auto other = weighed(observations, model, labels);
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
            if (isSeen(to) && observations.viewCount() == 1) consider(from, to, false);
        }
    }
    if (best.cost < start.cost) return bestNamed(observations, best);
    std::ranges::transform(odds, best.nameChances.begin(), [](float against) { return 1 / (1 + against); });
    return best;
}

/// Glare or shade may split a face of one colour in two, so the faces are also tried as their commonest colours alone.
FreeReading plainIfLikelier(const Observations& observations, const FreeReading& reading) {
    const int cells = observations.cellCount();
    auto labels = reading.labels;
    for (auto first = labels.begin(); first != labels.end(); first += cells) {
        const std::span face(first, cells);
        std::ranges::fill(face,
                          std::ranges::max(face, {}, [&](auto label) { return std::ranges::count(face, label); }));
    }
    auto best = std::ranges::min(reading, weighed(observations, reading.model, labels), {}, &FreeReading::cost);
    const bool isPlain = best.labels == labels;
    // Each view has its own tint, so two plain faces may have been given one colour.
    for (std::size_t first = 0; first < labels.size() && isPlain; first += cells) {
        if (std::ranges::count(labels, labels[first]) == cells) continue;
        for (const auto colour : kColours) {
            auto other = labels;
            std::ranges::fill(std::span(other).subspan(first, cells), colour);
            best = std::ranges::min(best, weighed(observations, reading.model, other), {}, &FreeReading::cost);
        }
    }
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
    for (const auto drift : {ColourModel::Amber, ColourModel::Age})
        models.emplace_back(underTints(observations, {Rgb::all(1)})).startWith(drift);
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
        readings.push_back(weighed(observations, model, model.likeliestLabels()));
    return bestNamed(observations, plainIfLikelier(observations, std::ranges::min(readings, {}, &FreeReading::cost)));
}

}  // namespace cubelens::decoding
