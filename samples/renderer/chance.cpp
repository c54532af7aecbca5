#include "samples/renderer/chance.hpp"

#include <opencv2/imgproc.hpp>

namespace cubelens::render {

Rgb paint(float hue, float saturation, float value) {
    Rgb rgb;
    for (int k = 0; k < 3; ++k) {
        const float phase = std::fmod(static_cast<float>(11 - 2 * k) + hue / 60, 6.0F);
        const float drop = std::min(saturation, 1.0F) * std::clamp(std::min(phase, 4 - phase), 0.0F, 1.0F);
        rgb[k] = std::pow(value * (1 - drop), 2.2F);
    }
    return rgb;
}

Rgb anyPaint(const Dice& dice) {
    return paint(dice.between(0, 360), dice.between(0, 1), dice.between(0.1F, 1));
}

Rgb dullPaint(const Dice& dice) {
    const float hue = dice.chance(0.5F) ? dice.between(15, 55) : dice.between(0, 360);
    const float saturation = std::abs(dice.normal(0.25F));
    return paint(hue, saturation, dice.between(0.04F, 1));
}

Rgb skinPaint(const Dice& dice) {
    return paint(dice.between(6, 28), dice.between(0.22F, 0.55F), dice.between(0.45F, 0.92F));
}

std::array<Rgb, kColourCount> cubePaints(const Dice& dice) {
    const float vivid = dice.between(0.76F, 1);
    const auto saturation = [&](float offset) { return vivid + offset + dice.normal(0.06F); };
    const float orange = dice.between(11, 40);
    const float red = std::min(dice.around(-12, 17), orange - dice.between(9, 24));
    const float yellow = std::max(dice.around(45, 74), orange + dice.between(12, 22));
    // Fluorescent dyes give back more of their own colour than falls on them.
    const float orangeValue = dice.chance(0.25F) ? dice.between(1.05F, 1.4F) : dice.between(0.85F, 1.1F);
    const float deep = dice.between(0.6F, 1);
    const bool cream = dice.chance(0.55F);
    return {paint(cream ? dice.between(35, 65) : dice.between(200, 260), std::abs(dice.normal(0.07F)),
                  dice.between(0.82F, 1)),
            paint(red, saturation(0), std::min(orangeValue, 1.05F) * deep * dice.between(0.8F, 1.08F)),
            paint(dice.around(95, 178), saturation(-0.08F), deep * dice.between(0.55F, 1.05F)),
            paint(yellow, saturation(dice.chance(0.25F) ? -0.25F : -0.03F), dice.between(0.78F, 1.05F)),
            paint(orange, saturation(0), orangeValue),
            paint(dice.around(194, 236), saturation(0), deep * dice.between(0.55F, 1.05F))};
}

const cv::Mat1f& clouds() {
    static const auto kClouds = [] {
        constexpr int kSide = 256;
        cv::RNG random(1);
        cv::Mat1f sum(kSide, kSide, 0.0F);
        for (int side = 8; side <= kSide; side *= 2) {
            cv::Mat1f octave(side, side);
            random.fill(octave, cv::RNG::NORMAL, 0, 0.45);
            cv::resize(cv::repeat(octave, 3, 3), octave, {3 * kSide, 3 * kSide}, 0, 0, cv::INTER_CUBIC);
            sum += octave(cv::Rect(kSide, kSide, kSide, kSide));
        }
        return sum;
    }();
    return kClouds;
}

}  // namespace cubelens::render
