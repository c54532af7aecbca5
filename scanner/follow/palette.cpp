#include "scanner/follow/palette.hpp"

#include <algorithm>
#include <cmath>

namespace cubelens::following {
namespace {

// How far a sticker's hue lies from its colour's, as an angle in RGB: before that colour was seen, and after.
constexpr float kFirstSpread = 0.13F;
constexpr float kLearntSpread = 0.075F;
// The solid angle over which all other things' hues scatter, over 2 pi.
constexpr float kChanceSpread = 0.4F;
// Of the logarithm of a sticker's brightness, about its face's.
constexpr float kShadeSpread = 0.45F;
// Shade turns orange into red, and a lamp now and then turns red into orange, so neither is ever ruled out by more.
constexpr float kOrangeForRed = 1.5F;
constexpr float kRedForOrange = 3;
constexpr float kMemory = 150;  // Samples.

float lengthOf(const Rgb& rgb) {
    return std::sqrt(rgb.dot(rgb));
}

/// The dark has no hue, and leans to grey.
Rgb hueOf(const Rgb& rgb) {
    const Rgb lifted = rgb + Rgb::all(0.01F);
    return lifted / lengthOf(lifted);
}

}  // namespace

std::vector<Clue> cluesOf(const MeasuredCube& cube) {
    std::vector<Clue> clues;
    for (const auto& [face, grid, cells] : cube.sides) {
        const float squareness = std::clamp((grid.frontality() - 0.15F) / 0.25F, 0.0F, 1.0F);
        for (int at = 0; at < std::ssize(cells); ++at) {
            if (!cells[at].visible) continue;
            const float trust = std::clamp(0.15F + 1.5F * stickerLikeness(cells[at], cube.reach), 0.0F, 0.96F);
            clues.push_back({index(face) * grid.size * grid.size + at, cells[at].colour, trust * squareness});
        }
    }
    return clues;
}

std::vector<Palette> Palette::firstGuesses(const Profile& profile) {
    std::vector<Palette> palettes;
    for (const float warmth : {0.0F, 0.15F, 0.3F, 0.5F, -0.15F, -0.3F}) {
        const Rgb light(std::exp(0.6F * warmth), 1, std::exp(-warmth));
        auto& palette = palettes.emplace_back();
        for (int colour = 0; colour < kColourCount; ++colour)
            palette.swatches_[colour] = {profile.references[colour].mul(light)};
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
        const float spread = kLearntSpread + (kFirstSpread - kLearntSpread) / (1 + seen / 10);
        const float expected = lengthOf(rgb) / usual * level / weights;
        for (auto& clue : clues) {
            const Rgb offset = hueOf(clue.rgb) - hue;
            const float shade = std::log((lengthOf(clue.rgb) + 0.02F) / expected) / kShadeSpread;
            const float tail = 1 + (offset.dot(offset) / (spread * spread) + shade * shade) / 8;
            const float ratio = kChanceSpread * kChanceSpread / (spread * spread) / std::pow(tail, 5.0F);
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
    // A sticker that looks more like another colour may be one, and must not drag this one towards it.
    if (clue.trust < 0.8F || clue.support[index(colour)] < std::ranges::max(clue.support) - 0.5F ||
        clue.support[index(colour)] < -1.5F)
        return;
    auto& [rgb, seen] = swatches_[index(colour)];
    seen = std::min(seen + 1, kMemory);
    rgb += (clue.rgb - rgb) / (seen + 6);
}

}  // namespace cubelens::following
