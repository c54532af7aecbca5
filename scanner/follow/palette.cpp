#include "scanner/follow/palette.hpp"

#include <algorithm>
#include <cmath>

#include "calibration/appearance.hpp"

namespace cubelens::following {
namespace {

// How far a sticker's hue lies from its colour's, in radians in RGB: before that colour was seen, and after.
constexpr float kFirstSpread = 0.147F;
constexpr float kLearntSpread = 0.085F;
constexpr float kHalfLearnt = 10;  // Samples.
// The solid angle over which all other things' hues scatter, over 2 pi.
constexpr float kChanceSpread = 0.45F;
// Of the logarithm of a sticker's brightness, about its face's.
constexpr float kShadeSpread = 0.51F;
// Shade turns orange into red, and a lamp now and then turns red into orange, so neither is ever ruled out by more.
constexpr float kOrangeForRed = 1.5F;
constexpr float kRedForOrange = 3;

float lengthOf(const Rgb& rgb) {
    return std::sqrt(rgb.dot(rgb));
}

/// The dark has no hue, and leans to grey.
Rgb hueOf(const Rgb& rgb) {
    const Rgb lifted = rgb + Rgb::all(kDarkest);
    return lifted / lengthOf(lifted);
}

}  // namespace

std::vector<Clue> cluesOf(const MeasuredCube& cube) {
    // Trust grows with a face's frontality between these two, and with a cell's likeness to a sticker, but is never
    // full.
    constexpr float kEdgeOn = 0.15F;
    constexpr float kSquareOn = 0.4F;
    constexpr float kLeastTrust = 0.15F;
    constexpr float kMostTrust = 0.96F;
    constexpr float kSureLikeness = 0.54F;
    std::vector<Clue> clues;
    for (const auto& [face, grid, cells] : cube.faces) {
        const float squareness = ramp(grid.frontality(), kEdgeOn, kSquareOn);
        for (int at = 0; at < std::ssize(cells); ++at) {
            if (!cells[at].visible) continue;
            const float trust =
                std::lerp(kLeastTrust, kMostTrust, ramp(stickerLikeness(cells[at], cube.reach), 0, kSureLikeness));
            clues.push_back({index(face) * grid.size * grid.size + at, cells[at].colour, trust * squareness});
        }
    }
    return clues;
}

std::vector<Palette> Palette::firstGuesses(const Profile& profile) {
    // The logarithm of the blue that a light lacks. It has this share as much red to spare.
    constexpr std::array kWarmths{0.0F, 0.15F, 0.3F, 0.5F, -0.15F, -0.3F};
    constexpr float kRedShare = 0.6F;
    const auto typical = typicalColours(profile);
    std::vector<Palette> palettes;
    for (const float warmth : kWarmths) {
        const Rgb light(std::exp(kRedShare * warmth), 1, std::exp(-warmth));
        auto& palette = palettes.emplace_back();
        for (int colour = 0; colour < kColourCount; ++colour) palette.swatches_[colour] = {typical[colour].mul(light)};
    }
    return palettes;
}

void Palette::weigh(std::vector<Clue>& clues) const {
    float level = 1e-3F;
    float weights = 1e-3F;
    for (const auto& clue : clues) {
        level += clue.trust * lengthOf(clue.rgb);
        weights += clue.trust;
    }
    float usual = 0;
    for (const auto& swatch : swatches_) usual += lengthOf(swatch.rgb) / kColourCount;

    for (int colour = 0; colour < kColourCount; ++colour) {
        const auto& [rgb, seen] = swatches_[colour];
        const Rgb hue = hueOf(rgb);
        const float spread = kLearntSpread + (kFirstSpread - kLearntSpread) / (1 + seen / kHalfLearnt);
        const float expected = lengthOf(rgb) / usual * level / weights;
        for (auto& clue : clues) {
            const Rgb offset = hueOf(clue.rgb) - hue;
            const float shade = std::log((lengthOf(clue.rgb) + 2 * kDarkest) / expected) / kShadeSpread;
            const float ratio = kChanceSpread * kChanceSpread / (spread * spread) *
                                scatter::falloff(offset.dot(offset) / (spread * spread) + shade * shade);
            clue.support[colour] = std::log(clue.trust * ratio + 1 - clue.trust);
        }
    }
    for (auto& clue : clues) {
        auto& red = clue.support[index(Colour::Red)];
        auto& orange = clue.support[index(Colour::Orange)];
        orange = std::max(orange, red - kOrangeForRed);
        red = std::max(red, orange - kRedForOrange);
    }
}

void Palette::learn(const Clue& clue, Colour colour) {
    // A running mean. The first guess counts for a few samples, and the oldest are forgotten.
    constexpr float kFirstGuess = 6;
    constexpr float kMemory = 150;
    // A sticker that looks more like another colour may be one, and must not drag this one towards it.
    constexpr float kLeastTrust = 0.8F;
    constexpr float kMostBehind = 0.5F;
    constexpr float kLeastSupport = -1.5F;
    const float support = clue.support[index(colour)];
    if (clue.trust < kLeastTrust || support < std::max(kLeastSupport, std::ranges::max(clue.support) - kMostBehind))
        return;
    auto& [rgb, seen] = swatches_[index(colour)];
    seen = std::min(seen + 1, kMemory);
    rgb += (clue.rgb - rgb) / (seen + kFirstGuess);
}

}  // namespace cubelens::following
