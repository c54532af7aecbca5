#include "scanner/decode/observations.hpp"

#include <algorithm>

#include <opencv2/core.hpp>

#include "calibration/appearance.hpp"
#include "scanner/decode/namer.hpp"
#include "scanner/locate/sampling.hpp"

namespace cubelens::decoding {
namespace {

// How often a sample shows something else than its sticker.
constexpr float kStrayShare = 0.002F;
// The most that it costs to go against what the network takes a sticker for.
constexpr Cost kAgainstLooks = 12;
// The same for a sticker that is hidden.
constexpr Cost kAgainstGuess = 0.5F;
// How much a shadow or a lamp changes one sticker, as a share of its brightness.
constexpr float kDeepShade = 0.4F;
// Rounding and compression, whatever the light.
constexpr float kNoiseFloor = 0.005F;
// Cameras bend their response as a channel nears the top of its range.
constexpr float kShoulderStart = 0.88F;
constexpr float kShoulderNoise = 0.3F;

// Added to a brightness, so that black has one to divide by.
constexpr float kNearlyBlack = 0.02F;
// A white sheen lifts a channel by kSheenLift / (channel + kSheenKnee), all as shares of the brightness.
constexpr float kSheenLift = 0.35F;
constexpr float kSheenKnee = 0.25F;
// Strays scatter evenly up to this many times the stickers' brightness.
constexpr float kBrightestStray = 1.2F;
// As many are black plastic, where a sticker has come off. That is no brighter than this.
constexpr float kBrightestPlastic = 0.3F;

float levelOf(const FaceView& view) {
    float sum = kNearlyBlack;
    float count = 0.1F;  // So that a face with no sticker in sight has a level.
    for (const auto& sample : view.samples) {
        sum += sample.seen ? strongest(sample.rgb) : 0;
        count += sample.seen ? 1 : 0;
    }
    return sum / count;
}

Observation observe(const Sample& sample, int view, const cv::Vec2f& place, float level) {
    Observation seen{sample, view, place};
    const float own = strongest(sample.rgb) + kNearlyBlack;
    const float local = std::sqrt(level * own);
    const Rgb shade = sample.rgb * (local / own);
    // Stored values grow about as the root of the light, so added white lifts the weak channels most.
    Rgb sheen;
    Rgb shoulder;
    for (int k = 0; k < 3; ++k) {
        sheen[k] = local * kSheenLift / (sample.rgb[k] / local + kSheenKnee);
        shoulder[k] = kShoulderNoise * std::max(0.0F, sample.rgb[k] - kShoulderStart);
    }
    seen.noiseShapes = {cv::Matx33f::eye() * (local * local), cv::Matx33f::diag(sheen.mul(sheen)), shade * shade.t(),
                        sheen * sheen.t()};
    seen.fixedNoise =
        sample.spread + cv::Matx33f::diag(shoulder.mul(shoulder)) + cv::Matx33f::eye() * (kNoiseFloor * kNoiseFloor);
    seen.strayDensity =
        kStrayShare / std::pow((own < kBrightestPlastic * level ? kBrightestPlastic : kBrightestStray) * level, 3.0F);
    return seen;
}

PerColour<Cost> biasTowards(Colour colour, Cost others) {
    PerColour<Cost> bias{};
    bias.fill(others);
    bias[index(colour)] = 0;
    return bias;
}

}  // namespace

Scatter::Scatter(const cv::Matx33f& covariance) : precision(cv::Matx33d(covariance).inv()) {
    // The height of a three-dimensional bell curve of unit spread.
    constexpr double kUnitPeak = 0.07;
    peak = static_cast<float>(kUnitPeak / std::sqrt(cv::determinant(cv::Matx33d(covariance))));
}

Observations::Observations(std::span<const FaceView> views, const Profile& profile)
    : profile_(&profile), typical_(typicalColours(profile)), size_(views.front().size) {
    const float middle = static_cast<float>(size_ - 1) / 2;
    // The network knows the usual colours, and a profile that the user has made knows better.
    const bool hasOwnRanges = profile.locked || profile.ranges != defaultProfile().ranges;
    const auto looks = profile.measured || hasOwnRanges ? CostTable() : naming::nameStickers(views);
    for (const auto& view : views) {
        const int number = viewCount();
        levels_.push_back(levelOf(view));
        if (view.placings.size() == 1 && view.source == views.front().source)
            names_.push_back(view.placings.front().face);
        const auto masked = hasOwnRanges ? maskColours(view, profile) : Labels(cellCount());
        const auto usual = hasOwnRanges ? maskColours(view, defaultProfile()) : masked;
        for (int cell = 0; cell < cellCount(); ++cell) {
            const cv::Vec2f place =
                (cv::Point2f(cv::Point(cell % size_, cell / size_)) - cv::Point2f(middle, middle)) / finenessOf(size_);
            auto& seen = all_.emplace_back(observe(view.samples[cell], number, place, levels_.back()));
            if (!looks.empty()) {
                const Cost most = seen.sample.seen ? kAgainstLooks : kAgainstGuess;
                std::ranges::transform(looks[all_.size() - 1], seen.bias.begin(),
                                       [&](Cost cost) { return std::min(cost, most); });
            }
            if (const auto colour = masked[cell])
                seen.bias = biasTowards(*colour, evidenceOfMask(profile, *colour, usual[cell]));
            if (const auto colour = seen.sample.corrected) seen.bias = biasTowards(*colour, kImpossible);
        }
    }
    setNoise(usualNoise(), usualGlare());
}

NoiseLevels Observations::usualNoise() {
    // Standard deviations, as shares of the stickers' brightness.
    constexpr float kEveryChannel = 0.012F;
    constexpr float kWeakChannels = 0.03F;
    constexpr float kLightShade = 0.032F;
    constexpr float kSheen = 0.06F;
    return {kEveryChannel * kEveryChannel, kWeakChannels * kWeakChannels, kLightShade * kLightShade, kSheen * kSheen};
}

GlareShares Observations::usualGlare() {
    constexpr float kShare = 0.003F;
    return GlareShares::all(kShare);
}

void Observations::setNoise(const NoiseLevels& variances, const GlareShares& glare) {
    glare_ = glare;
    noise_ = variances;
    for (auto& seen : all_) {
        seen.covariance = seen.fixedNoise;
        for (int kind = 0; kind < kNoiseKinds; ++kind) seen.covariance += seen.noiseShapes[kind] * variances[kind];
        seen.usual = Scatter(seen.covariance);
        seen.shaded = Scatter(2 * seen.covariance + seen.noiseShapes[kShade] * (kDeepShade * kDeepShade));
    }
}

}  // namespace cubelens::decoding
