#include "scanner/decode/colour_model.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "calibration/appearance.hpp"
#include "scanner/maths/least_squares.hpp"

namespace cubelens::decoding {
namespace {

// Standard deviations. Gains are logarithms of stored values, which grow about as the root of the light.
constexpr float kRoomExposure = 0.6F;
constexpr float kRoomTint = 0.13F;
constexpr float kViewExposure = 0.17F;
constexpr float kViewTint = 0.036F;
constexpr float kViewSlope = 0.06F;           // Per cell.
const cv::Vec3f kDrifts(0.2F, 0.09F, 0.16F);  // In the order of `Drift`.
// How far a cube's colours lie from the profile's: in any direction, in brightness, and in paleness.
constexpr float kColourScatter = 0.065F;
constexpr float kColourBrightness = 0.1F;
constexpr float kColourPaleness = 0.12F;
// The same in any direction, for a colour that has yet to be fitted.
constexpr float kLooseScatter = 1.3F * kColourScatter;
// The share of these that is left, for a profile that was measured on this cube.
constexpr float kMeasuredShare = 0.45F;

// The share of stickers that a shadow or a lamp has to itself.
constexpr float kShadedShare = 0.05F;
// What a mirrored lamp adds at most, and a screen or the sky, as multiples of the face's own level.
const std::array<Rgb, kGlareKinds> kGlareTints{Rgb::all(1), Rgb(0.2F, 0.85F, 1.1F)};

float squaredDistance(const Rgb& offset, const cv::Matx33f& precision) {
    return offset.dot(precision * offset);
}

float densityAt(const Rgb& offset, const Scatter& bell) {
    return bell.peak * scatter::falloff(squaredDistance(offset, bell.precision));
}

/// How far added light moves a colour. Stored values grow about as the root of the light, up to their limit.
Rgb liftOf(const Rgb& colour, const Rgb& glare) {
    Rgb lift;
    for (int k = 0; k < 3; ++k)
        lift[k] = std::min(1.0F, std::sqrt(colour[k] * colour[k] + glare[k] * glare[k])) - std::min(1.0F, colour[k]);
    return lift;
}

/// The density of a sample that is anywhere along this way from its colour.
float densityAlong(const Rgb& offset, const Rgb& way, const Scatter& bell) {
    constexpr float kWidthOfBell = 2.5F;  // The root of 2π.
    const float length = squaredDistance(way, bell.precision) + kWidthOfBell * kWidthOfBell;
    const float share = std::clamp(offset.dot(bell.precision * way) / length, 0.0F, 1.0F);
    return densityAt(offset - way * share, bell) * kWidthOfBell / std::sqrt(length);
}

/// How hard a sample pulls on the fit: little when it is far out, and only in hue when it seems to be in shade.
cv::Matx33f pullOf(const Rgb& offset, const Observation& seen) {
    const float usual = densityAt(offset, seen.usual);
    const float shaded = kShadedShare * densityAt(offset, seen.shaded);
    // Strays keep some pull, or a fit that starts far off would never move.
    const float total = usual + shaded + 1e-20F;
    const auto part = [&](const Scatter& bell, float density) {
        return bell.precision * (density / total * scatter::weight(squaredDistance(offset, bell.precision)));
    };
    return part(seen.usual, usual) + part(seen.shaded, shaded);
}

cv::Matx33f gainPrecision(float exposure, float tint) {
    return cv::Matx33d(cv::Matx33f::ones() * (exposure * exposure) + cv::Matx33f::eye() * (tint * tint)).inv();
}

const cv::Matx33f& roomPrecision() {
    static const auto kPrecision = gainPrecision(kRoomExposure, kRoomTint);
    return kPrecision;
}

const cv::Matx33f& viewPrecision() {
    static const auto kPrecision = gainPrecision(kViewExposure, kViewTint);
    return kPrecision;
}

const cv::Matx33f& driftPrecision() {
    static const cv::Matx33f kPrecision = cv::Matx33d(cv::Matx33f::diag(kDrifts.mul(kDrifts))).inv();
    return kPrecision;
}

/// From a colour to the grey of its strongest channel.
Rgb towardsGrey(const Rgb& colour) {
    return Rgb::all(strongest(colour)) - colour;
}

/// How each drift moves a colour: a column for each.
cv::Matx33f driftsOf(int colour, const Rgb& typical) {
    const auto ofWarm = [&](const Rgb& red, const Rgb& orange) {
        return kColours[colour] == Colour::Red ? red : kColours[colour] == Colour::Orange ? orange : Rgb();
    };
    const Rgb wash = towardsGrey(typical);
    const Rgb amber = ofWarm({0.55F, 0.6F, -0.15F}, {0.1F, 1, -0.15F});
    const Rgb age = ofWarm({-0.1F, 1, 0.45F}, {0.35F, -0.15F, 0.85F});
    return {wash[0], amber[0], age[0], wash[1], amber[1], age[1], wash[2], amber[2], age[2]};
}

Rgb exponential(const Rgb& logarithm) {
    return {std::exp(logarithm[0]), std::exp(logarithm[1]), std::exp(logarithm[2])};
}

void normalise(PerColour<float>& shares) {
    const float sum = std::reduce(shares.begin(), shares.end());
    for (auto& share : shares) share /= sum;
}

/// Draws each sticker towards the colours that its face has most of.
void favourFellows(ColourModel::Shares& shares, int cells) {
    constexpr float kUnseenCount = 0.1F;  // Stickers, of a colour that the face lacks.
    for (auto face = shares.begin(); face != shares.end(); face += cells) {
        PerColour<float> totals{};
        for (const auto& row : std::span(face, cells)) std::ranges::transform(totals, row, totals.begin(), std::plus());
        for (auto& row : std::span(face, cells)) {
            for (int colour = 0; colour < kColourCount; ++colour)
                row[colour] *= (kUnseenCount + totals[colour]) * (kUnseenCount + totals[colour]);
            normalise(row);
        }
    }
}

/// Scales the colours' shares until each colour has as many stickers: Sinkhorn's balancing.
void balance(ColourModel::Shares& shares) {
    constexpr int kRounds = 8;
    for (int round = 0; round < kRounds; ++round) {
        PerColour<float> totals{};
        for (const auto& row : shares) std::ranges::transform(totals, row, totals.begin(), std::plus());
        for (auto& row : shares) {
            std::ranges::transform(row, totals, row.begin(),
                                   [](float share, float total) { return share / (total + 1e-3F); });
            normalise(row);
        }
    }
}

}  // namespace

ColourModel::ColourModel(const Observations& observations, const std::vector<Rgb>& gains)
    : observations_(&observations), colours_(observations.typical()) {
    for (const auto& gain : gains) {
        lights_.push_back({{std::log(gain[0]), std::log(gain[1]), std::log(gain[2])}, {}});
        roomLogGain_ += lights_.back().logGain / static_cast<float>(gains.size());
    }
    const float share = observations.profile().measured ? kMeasuredShare : 1;
    for (int colour = 0; colour < kColourCount; ++colour) {
        const Rgb brighter = colours_[colour] * kColourBrightness;
        const Rgb paler = towardsGrey(colours_[colour]) * kColourPaleness;
        const auto covariance =
            cv::Matx33f::eye() * (kColourScatter * kColourScatter) + brighter * brighter.t() + paler * paler.t();
        colourPrecisions_[colour] = cv::Matx33d(covariance * (share * share)).inv();
    }
}

Rgb ColourModel::gainAt(const Observation& seen) const {
    const auto& light = lights_[seen.view];
    return exponential(light.logGain + Rgb::all(light.slope.dot(seen.place)));
}

Rgb ColourModel::residual(const Observation& seen, const Rgb& gain, int colour) const {
    constexpr float kClipped = 0.97F;
    Rgb offset = seen.sample.rgb - gain.mul(colours_[colour]);
    // A clipped channel says only that the light was at least this strong.
    for (int k = 0; k < 3; ++k) offset[k] = seen.sample.rgb[k] >= kClipped ? std::max(0.0F, offset[k]) : offset[k];
    return offset;
}

Rgb ColourModel::expectedColour(int colour) const {
    const auto& reference = observations_->typical()[colour];
    return reference + driftsOf(colour, reference) * drifts_;
}

/// Each is weighed by its share.
GlareShares ColourModel::glaredDensities(const Observation& seen, const Rgb& gain, int colour) const {
    // A reading with no spread is a sensor's, which shades the sticker.
    if (cv::trace(seen.sample.spread) == 0) return {};
    auto densities = observations_->glare();
    for (int kind = 0; kind < kGlareKinds; ++kind) {
        const auto lift = liftOf(gain.mul(colours_[colour]), kGlareTints[kind] * observations_->level(seen.view));
        densities[kind] *= densityAlong(residual(seen, gain, colour), lift, seen.usual);
    }
    return densities;
}

/// `blur` widens every colour's scatter by that many times its usual distance from the profile's.
PerColour<float> ColourModel::densities(const Observation& seen, float blur) const {
    constexpr Cost kLargestExponent = 60;  // That leaves a float above zero.
    PerColour<float> density{};
    const auto gain = gainAt(seen);
    const float level = observations_->level(seen.view);
    for (int colour = 0; colour < kColourCount; ++colour) {
        const auto offset = residual(seen, gain, colour);
        // A colour that rests on few stickers may yet move.
        const float doubt = blur * blur + std::max(0.0F, 1 - support_[colour]);
        const float width = kLooseScatter * level;
        const auto usual =
            doubt > 0 ? Scatter(seen.covariance + cv::Matx33f::eye() * (doubt * width * width)) : seen.usual;
        const float own = densityAt(offset, usual) + kShadedShare * densityAt(offset, seen.shaded) +
                          glaredDensities(seen, gain, colour).dot(GlareShares::all(1));
        const float likelihood = seen.sample.seen ? own + seen.strayDensity : 1;
        density[colour] =
            seen.bias[colour] > 0 ? likelihood * std::exp(-std::min(seen.bias[colour], kLargestExponent)) : likelihood;
    }
    return density;
}

/// Expectation-maximisation with deterministic annealing: the colours start blurred, and sharpen in each round.
void ColourModel::cluster(bool fewColoursToAFace) {
    constexpr std::array kBlurs{1.2F, 1.0F, 0.8F, 0.6F, 0.45F, 0.3F, 0.15F, 0.0F, 0.0F};
    const auto& all = observations_->all();
    Shares shares(all.size());
    for (const float blur : kBlurs) {
        for (std::size_t sticker = 0; sticker < all.size(); ++sticker) {
            shares[sticker] = densities(all[sticker], blur);
            normalise(shares[sticker]);
        }
        if (fewColoursToAFace) favourFellows(shares, observations_->cellCount());
        if (observations_->viewCount() == kFaceCount) balance(shares);
        improve(shares);
    }
}

ColourModel::Shares ColourModel::sharesOf(const Labels& labels) const {
    Shares shares(labels.size());
    for (std::size_t sticker = 0; sticker < labels.size(); ++sticker) {
        auto label = labels[sticker];
        if (!label) {
            const auto density = densities(observations_->all()[sticker], 0);
            label = kColours[std::ranges::max_element(density) - density.begin()];
        }
        shares[sticker][index(*label)] = 1;
    }
    return shares;
}

/// One Gauss-Newton step on all the unknowns together. Gives the cost of their fine tuning: the Occam factor of
/// Laplace's approximation.
Cost ColourModel::improve(const Shares& shares) {
    // The unknowns: each view's gain and slope, then the colours, the room's gain and the drifts.
    constexpr int kPerView = 5;
    constexpr float kNegligibleShare = 0.03F;
    const int firstColour = kPerView * observations_->viewCount();
    const int room = firstColour + 3 * kColourCount;
    const int drift = room + 3;
    LeastSquares<double> equations(drift + 3);

    support_ = {};
    for (std::size_t sticker = 0; sticker < shares.size(); ++sticker) {
        const auto& seen = observations_->all()[sticker];
        const auto gain = gainAt(seen);
        for (int colour = 0; colour < kColourCount && seen.sample.seen; ++colour) {
            if (shares[sticker][colour] < kNegligibleShare) continue;
            const auto offset = residual(seen, gain, colour);
            const Rgb m = gain.mul(colours_[colour]);
            const float x = seen.place[0];
            const float y = seen.place[1];
            const cv::Matx<float, 3, 8> slopes{m[0], 0,    0,    m[0] * x, m[0] * y, gain[0], 0,       0,  //
                                               0,    m[1], 0,    m[1] * x, m[1] * y, 0,       gain[1], 0,  //
                                               0,    0,    m[2], m[2] * x, m[2] * y, 0,       0,       gain[2]};
            const int v = kPerView * seen.view;
            const int c = firstColour + 3 * colour;
            equations.add<3, 8>({v, v + 1, v + 2, v + 3, v + 4, c, c + 1, c + 2}, slopes,
                                pullOf(offset, seen) * shares[sticker][colour], offset);
            support_[colour] += shares[sticker][colour];
        }
    }
    for (int view = 0; view < observations_->viewCount(); ++view) {
        const int v = kPerView * view;
        const Rgb offset = roomLogGain_ - lights_[view].logGain;
        equations.add<3, 6>({v, v + 1, v + 2, room, room + 1, room + 2},
                            {1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1},
                            viewPrecision() * scatter::weight(squaredDistance(offset, viewPrecision())), offset);
        equations.add<2, 2>({v + 3, v + 4}, cv::Matx22f::eye(), cv::Matx22f::eye() * (1 / (kViewSlope * kViewSlope)),
                            -lights_[view].slope);
    }
    for (int colour = 0; colour < kColourCount; ++colour) {
        const int c = firstColour + 3 * colour;
        const Rgb offset = expectedColour(colour) - colours_[colour];
        const auto& precision = colourPrecisions_[colour];
        const auto d = -driftsOf(colour, observations_->typical()[colour]);
        equations.add<3, 6>({c, c + 1, c + 2, drift, drift + 1, drift + 2},
                            {1, 0, 0, d(0, 0), d(0, 1), d(0, 2), 0, 1, 0, d(1, 0), d(1, 1), d(1, 2), 0, 0, 1, d(2, 0),
                             d(2, 1), d(2, 2)},
                            precision * scatter::weight(squaredDistance(offset, precision)), offset);
    }
    equations.add<3, 3>({room, room + 1, room + 2}, cv::Matx33f::eye(), roomPrecision(), -roomLogGain_);
    equations.add<3, 3>({drift, drift + 1, drift + 2}, cv::Matx33f::eye(), driftPrecision(), -drifts_);
    if (!equations.solve()) return kImpossible;

    // A gain's step is a linear guess at an exponential, and is not trusted far.
    constexpr float kLongestStep = 0.4F;
    const auto stepAt = [&](int at) {
        const auto limited = [&](int k) { return std::clamp(equations[at + k], -kLongestStep, kLongestStep); };
        return Rgb(limited(0), limited(1), limited(2));
    };
    for (int view = 0; view < observations_->viewCount(); ++view) {
        lights_[view].logGain += stepAt(kPerView * view);
        lights_[view].slope += cv::Vec2f(equations[kPerView * view + 3], equations[kPerView * view + 4]);
    }
    for (int colour = 0; colour < kColourCount; ++colour) colours_[colour] += stepAt(firstColour + 3 * colour);
    roomLogGain_ += stepAt(room);
    drifts_ += stepAt(drift);
    return equations.halfLogDeterminant();
}

Cost ColourModel::misfit(const Labels& labels) const {
    Cost cost = 0;
    for (std::size_t sticker = 0; sticker < labels.size(); ++sticker) {
        const auto density = densities(observations_->all()[sticker], 0);
        const auto label = labels[sticker];
        cost -= std::log(label ? density[index(*label)] : std::reduce(density.begin(), density.end()) / kColourCount);
    }
    return cost;
}

Cost ColourModel::oddness() const {
    Cost cost = squaredDistance(roomLogGain_, roomPrecision()) / 2 + squaredDistance(drifts_, driftPrecision()) / 2;
    for (const auto& light : lights_) {
        cost -= std::log(scatter::falloff(squaredDistance(light.logGain - roomLogGain_, viewPrecision())));
        cost += light.slope.dot(light.slope) / (2 * kViewSlope * kViewSlope);
    }
    for (int colour = 0; colour < kColourCount; ++colour) {
        cost -= std::log(
            scatter::falloff(squaredDistance(colours_[colour] - expectedColour(colour), colourPrecisions_[colour])));
    }
    // Cameras move red and orange far, but together: they do not change places. Taking one for the other would
    // pass a mirrored picture off as a true one.
    constexpr Cost kRedAndOrangeSwapped = 12;
    constexpr float kClearlySwapped = 0.06F;
    return cost + kRedAndOrangeSwapped * std::clamp(-orangeBeyondRed() / kClearlySwapped, 0.0F, 1.0F);
}

float ColourModel::orangeBeyondRed() const {
    // Orange is yellower than red, or else lighter, as a pink one is.
    constexpr float kHueShare = 0.4F;
    const auto yellowness = [](const Rgb& colour) { return (colour[1] - colour[2]) / std::max(colour[0], 0.1F); };
    const auto& references = observations_->typical();
    const int red = index(Colour::Red);
    const int orange = index(Colour::Orange);
    const float usualWay = yellowness(references[orange]) >= yellowness(references[red]) ? 1 : -1;
    return kHueShare * usualWay * (yellowness(colours_[orange]) - yellowness(colours_[red])) +
           (1 - kHueShare) *
               (colours_[orange] - colours_[red]).dot(cv::normalize(references[orange] - references[red]));
}

Cost ColourModel::fit(const Labels& labels) {
    constexpr int kMostSteps = 12;
    constexpr Cost kSettled = 0.1F;
    Cost last = kImpossible;
    Cost tuning = 0;
    for (int step = 0; step < kMostSteps; ++step) {
        tuning = improve(sharesOf(labels));
        const Cost cost = misfit(labels) + oddness();
        if (std::abs(std::exchange(last, cost) - cost) < kSettled) break;
    }
    return last + tuning;
}

CostTable ColourModel::costs() const {
    CostTable table;
    for (const auto& seen : observations_->all()) {
        const auto density = densities(seen, 0);
        const float best = std::ranges::max(density);
        auto& row = table.emplace_back();
        for (int colour = 0; colour < kColourCount; ++colour) {
            row[colour] = seen.bias[colour] >= kImpossible ? kImpossible : std::log(best / density[colour]);
        }
    }
    return table;
}

Labels ColourModel::likeliestLabels() const {
    Labels labels;
    for (const auto& row : costs()) labels.emplace_back(likeliest(row));
    return labels;
}

std::pair<NoiseLevels, GlareShares> ColourModel::measureNoise(const Labels& labels) const {
    // The usual levels count for this many samples.
    constexpr float kPriorWeight = 10;
    NoiseLevels observed{};
    NoiseLevels expected{};
    GlareShares glared = Observations::usualGlare() * kPriorWeight;
    const auto shares = sharesOf(labels);
    const auto& noise = observations_->noise();
    for (std::size_t sticker = 0; sticker < shares.size(); ++sticker) {
        const auto& seen = observations_->all()[sticker];
        if (!seen.sample.seen) continue;
        const auto colour = std::ranges::max_element(shares[sticker]) - shares[sticker].begin();
        const auto offset = residual(seen, gainAt(seen), static_cast<int>(colour));
        const Rgb pull = seen.usual.precision * offset;
        const float usual = densityAt(offset, seen.usual);
        const auto underGlare = glaredDensities(seen, gainAt(seen), static_cast<int>(colour));
        const float total = usual + kShadedShare * densityAt(offset, seen.shaded) +
                            underGlare.dot(GlareShares::all(1)) + seen.strayDensity;
        const float share = usual / total;
        glared += underGlare / total;
        for (int kind = 0; kind < kNoiseKinds; ++kind) {
            // Deep shade says nothing about the other kinds of noise.
            const float weight = noise[kind] * (kind == kShade ? 1 : share);
            observed[kind] +=
                weight * scatter::weight(offset.dot(pull)) * squaredDistance(pull, seen.noiseShapes[kind]);
            expected[kind] += weight * seen.usual.precision.dot(seen.noiseShapes[kind]);
        }
    }
    auto levels = Observations::usualNoise();
    for (int kind = 0; kind < kNoiseKinds; ++kind) {
        levels[kind] = (kPriorWeight * levels[kind] + observed[kind] * noise[kind]) / (kPriorWeight + expected[kind]);
    }
    return {levels, glared / (kPriorWeight + static_cast<float>(shares.size()))};
}

void ColourModel::swapColours(Colour a, Colour b) {
    std::swap(colours_[index(a)], colours_[index(b)]);
    std::swap(support_[index(a)], support_[index(b)]);
}

void ColourModel::startWith(Drift drift) {
    constexpr float kTypical = 0.2F;  // The green that such a colour has over the usual one, from 0 to 1.
    drifts_[drift] = kTypical;
    for (int colour = 0; colour < kColourCount; ++colour) colours_[colour] = expectedColour(colour);
}

void ColourModel::takeColourFrom(Colour colour, int sticker) {
    const auto& seen = observations_->all()[sticker];
    colours_[index(colour)] = Rgb(seen.sample.rgb.div(gainAt(seen)).val);
    support_[index(colour)] = 1;
}

}  // namespace cubelens::decoding
