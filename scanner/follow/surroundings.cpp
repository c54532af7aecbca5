#include "scanner/follow/surroundings.hpp"

#include <algorithm>

namespace cubelens::following {
namespace {

// Coarse in brightness, since a finger on the cube is better lit than the hand behind it.
constexpr std::array kBins{48, 32, 8};
constexpr std::array kLowest{-1.0F, 0.0F, -3.3F};
constexpr std::array kWidths{2.0F / 47, 1.0F / 31, 3.4F / 7};

/// Visits the eight bins around a tint, with the share that each has of it.
void forBinsAround(const Tint& tint, const auto& visit) {
    int first = 0;
    std::array<float, 3> beyond{};
    for (int axis = 0; axis < 3; ++axis) {
        const float at =
            std::clamp((tint[axis] - kLowest[axis]) / kWidths[axis], 0.0F, static_cast<float>(kBins[axis]) - 1.001F);
        first = first * kBins[axis] + static_cast<int>(at);
        beyond[axis] = at - static_cast<float>(static_cast<int>(at));
    }
    const auto share = [&](int axis, int step) { return step == 0 ? 1 - beyond[axis] : beyond[axis]; };
    for (int a = 0; a < 2; ++a) {
        for (int b = 0; b < 2; ++b) {
            for (int c = 0; c < 2; ++c)
                visit(first + (a * kBins[1] + b) * kBins[2] + c, share(0, a) * share(1, b) * share(2, c));
        }
    }
}

}  // namespace

Surroundings::Surroundings() : bins_(std::size_t{1} * kBins[0] * kBins[1] * kBins[2]) {}

void Surroundings::add(const Tint& tint) {
    forBinsAround(tint, [&](int bin, float share) { bins_[bin] += share; });
    ++count_;
}

float Surroundings::density(const Tint& tint) const {
    // Of things that have not been seen yet.
    constexpr float kAnything = 0.15F;
    float count = 0;
    forBinsAround(tint, [&](int bin, float share) { count += bins_[bin] * share; });
    return kAnything + count / (std::max(count_, 1.0F) * kWidths[0] * kWidths[1] * kWidths[2]);
}

}  // namespace cubelens::following
