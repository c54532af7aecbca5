#include "scanner/follow/palette.hpp"

#include <algorithm>
#include <cmath>

#include <opencv2/core.hpp>

#include "calibration/appearance.hpp"

namespace cubelens::following {

Tint tintOf(const Rgb& rgb) {
    // The dark has no hue, and leans to grey.
    constexpr float kLift = 0.04F;
    const float sum = rgb[0] + rgb[1] + rgb[2] + 3 * kLift;
    return {(rgb[0] - rgb[1]) / sum, (rgb[2] + kLift) / sum, std::log(sum / 3)};
}

void Palette::Moments::add(const Tint& tint, float share) {
    weight += share;
    sum += tint * share;
    squares += tint * tint.t() * share;
}

void Palette::Moments::scale(float share) {
    weight *= share;
    sum *= share;
    squares *= share;
}

Palette::Palette(const Profile& profile) {
    // The logarithm of the blue that a light lacks. It has this share as much red to spare.
    constexpr std::array kWarmths{-0.2F, 0.05F, 0.3F};
    constexpr float kRedShare = 0.6F;
    constexpr std::array kExposures{0.5F, 0.9F, 1.3F};
    // Glare and blur add white.
    constexpr std::array kVeils{0.0F, 0.2F};
    // Colours that were measured on this cube, as a scan's are, have most of the light in them already.
    const float doubt = profile.measured ? 0.5F : 1;
    // A dark cube is brightened before it is read.
    constexpr float kUsualWhite = 0.8F;
    auto typical = typicalColours(profile);
    const float gain = std::max(1.0F, kUsualWhite / std::max(strongest(typical[index(Colour::White)]), 0.1F));
    for (auto& rgb : typical) rgb *= gain;
    for (int colour = 0; colour < kColourCount; ++colour) {
        for (const float warmth : kWarmths) {
            const Rgb light(std::exp(kRedShare * doubt * warmth), 1, std::exp(-doubt * warmth));
            for (const float exposure : kExposures) {
                for (const float veil : kVeils) {
                    Rgb rgb = (typical[colour] * (1 - doubt * veil) + Rgb::all(doubt * veil)).mul(light) * exposure;
                    for (auto& channel : rgb.val) channel = std::min(channel, 1.0F);
                    swatches_[colour].guessed.add(tintOf(rgb), 1);
                }
            }
        }
    }
    settle();
}

PerColour<float> Palette::densities(const Tint& tint) const {
    PerColour<float> densities{};
    for (int colour = 0; colour < kColourCount; ++colour) {
        const auto& swatch = swatches_[colour];
        const Tint offset = tint - swatch.mean;
        densities[colour] = swatch.peak * scatter::falloff(offset.dot(swatch.precision * offset));
    }
    // Shade, and a camera that clips, turn orange into red, and a lamp now and then turns red into orange.
    constexpr float kOrangeForRed = 0.8F;
    constexpr float kRedForOrange = 0.4F;
    auto& red = densities[index(Colour::Red)];
    auto& orange = densities[index(Colour::Orange)];
    orange = std::max(orange, kOrangeForRed * red);
    red = std::max(red, kRedForOrange * orange);
    return densities;
}

void Palette::learn(Colour colour, const Tint& tint, float weight) {
    swatches_[index(colour)].seen.add(tint, weight);
}

void Palette::fade(float share) {
    for (auto& swatch : swatches_) swatch.seen.scale(share);
}

void Palette::settle() {
    // In the weights of `learn`: what the first guess counts for, and how much is remembered.
    constexpr float kFirstGuess = 0.5F;
    constexpr float kMemory = 8;
    // Makes of cube differ by this much in hue, and no colour is ever known better than by the other two.
    constexpr float kMakes = 0.04F;
    constexpr float kLeastHueSpread = 0.022F;
    constexpr float kLeastShadeSpread = 0.3F;
    // Of a density with five degrees of freedom in three dimensions, whose scale is 1.
    constexpr float kPeak = 0.0725F;
    // Its scale's square, as a share of its variance.
    constexpr float kScale = (scatter::kFreedom - 2) / scatter::kFreedom;
    const auto squares = [](float hue, float shade) {
        return cv::Matx33f::diag({hue * hue, hue * hue, shade * shade});
    };
    for (auto& [guessed, seen, mean, precision, peak] : swatches_) {
        if (seen.weight > kMemory) seen.scale(kMemory / seen.weight);
        mean = guessed.mean();
        cv::Matx33f covariance = guessed.covariance() + squares(kMakes, 0);
        if (const float share = seen.weight / (seen.weight + kFirstGuess); share > 1e-3F) {
            mean += (seen.mean() - mean) * share;
            covariance += (seen.covariance() - covariance) * share;
        }
        covariance = covariance * kScale + squares(kLeastHueSpread, kLeastShadeSpread);
        precision = covariance.inv();
        peak = kPeak / std::sqrt(static_cast<float>(cv::determinant(covariance)));
    }
}

}  // namespace cubelens::following
