#include "scanner/session/likeness.hpp"

#include <algorithm>

#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

// How far the camera may change its exposure and white balance between two views, as factors.
constexpr float kMostExposure = 1.6F;
constexpr float kMostTint = 1.12F;
// As a share of the stickers' brightness. Red and orange lie about twice as far apart.
constexpr float kTolerance = 0.15F;
// The same for most of a face, with no tint allowed: a tint could make a whole red face of an orange one.
constexpr float kToleranceAllOver = 0.11F;

// Added to a brightness, so that the noise of a dark sticker is no change.
constexpr float kDark = 0.05F;

/// Shade moves a colour along its own direction, and counts for half.
double squaredGap(const Rgb& first, const Rgb& second) {
    const double brighter = std::max(cv::norm(first), cv::norm(second)) + kDark;
    const double shade = std::abs(cv::norm(first) - cv::norm(second)) / brighter;
    const double whole = cv::norm(first - second) / brighter;
    return whole * whole - shade * shade + (shade / 2) * (shade / 2);
}

/// How much two views that match differ. Unless `inEverySticker`, a few may be hidden in one of them.
std::optional<double> difference(const FaceView& a, const FaceView& b, int turns, bool inEverySticker = false) {
    if (a.size != b.size) return std::nullopt;
    const int cells = a.size * a.size;
    const auto other = [&](int cell) { return b.samples[cellBeforeTurning(cell, turns, b.size)].rgb; };
    std::vector<int> shared;
    for (int cell = 0; cell < cells; ++cell) {
        if (a.samples[cell].seen && b.samples[cellBeforeTurning(cell, turns, b.size)].seen) shared.push_back(cell);
    }
    if (2 * std::ssize(shared) <= cells) return std::nullopt;
    Rgb sumA = Rgb::all(kDark);
    Rgb sumB = sumA;
    for (const int cell : shared) {
        sumA += a.samples[cell].rgb;
        sumB += other(cell);
    }
    const float exposure =
        std::clamp(static_cast<float>(cv::norm(sumA) / cv::norm(sumB)), 1 / kMostExposure, kMostExposure);
    Rgb gain;
    for (int k = 0; k < 3; ++k) gain[k] = std::clamp(sumA[k] / sumB[k], exposure / kMostTint, exposure * kMostTint);

    int different = 0;
    int shifted = 0;
    double total = 0;
    for (const int cell : shared) {
        const double apart = squaredGap(a.samples[cell].rgb, other(cell).mul(gain));
        total += apart;
        if (squaredGap(a.samples[cell].rgb, other(cell) * exposure) > kToleranceAllOver * kToleranceAllOver) ++shifted;
        if (apart < kTolerance * kTolerance) continue;
        // No two faces share a centre, and on a 2x2x2 one sticker may be all that tells two faces apart.
        different += cell == Puzzle::of(a.size).fixedCell() || a.size == Puzzle::kSmallest ? cells : 1;
    }
    return different <= (inEverySticker ? 0 : (cells + 5) / 9) && 2 * shifted <= cells ? std::optional(total)
                                                                                       : std::nullopt;
}

}  // namespace

bool looksUnchanged(const FaceView& a, const FaceView& b) {
    return difference(a, b, 0).has_value();
}

bool isSameFace(const FaceView& a, const FaceView& b, bool inEverySticker) {
    return std::ranges::any_of(std::array{0, 1, 2, 3},
                               [&](int turns) { return difference(a, b, turns, inEverySticker).has_value(); });
}

void takePlacings(FaceView& kept, const FaceView& repeat) {
    constexpr std::size_t kMostPlacings = 12;
    const int offset = std::ranges::min({0, 1, 2, 3}, {},
                                        [&](int turns) { return difference(kept, repeat, turns).value_or(HUGE_VAL); });
    for (const auto& [run, face, turns] : repeat.placings) {
        if (std::ranges::count(kept.placings, run, &Placing::run) > 0) continue;
        kept.placings.push_back({run, face, (turns + 4 - offset) % 4});
    }
    std::ranges::sort(kept.placings, std::greater(), &Placing::run);
    if (kept.placings.size() > kMostPlacings) kept.placings.resize(kMostPlacings);
}

}  // namespace cubelens
