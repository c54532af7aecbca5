#include "samples/renderer/sensor.hpp"

namespace cubelens::render {

Sensor::Sensor(const Dice& dice, float brightest, bool backlit) : dice_(dice) {
    const float kind = dice.between(0, 1);
    const float exposure = kind < (backlit ? 0.8F : 0.05F) ? dice.factor(0.015F, 0.25F)
                           : kind < 0.84F                  ? dice.factor(0.25F, 1.3F)
                                                           : dice.factor(1.1F, 3.2F);
    const Rgb gain = dice.tint(dice.chance(0.3F) ? 0.32F : 0.12F, backlit ? -0.12F : 0) * (exposure / brightest);
    bleach_ = dice.chance(0.5F) ? dice.between(0, 0.4F) : 0;
    const float saturation =
        dice.chance(0.2F) ? dice.between(0.78F, 1) : dice.factor(0.97F, dice.chance(0.3F) ? 1.35F : 1.1F);
    matrix_ =
        cv::Matx33f::eye() * saturation + cv::Matx31f::ones() * cv::Matx13f(0.3F, 0.55F, 0.15F) * (1 - saturation);
    for (int row = 0; row < 3; ++row) {
        const float leak = dice.normal(0.02F);
        matrix_(row, (row + dice.random.uniform(1, 3)) % 3) += leak;
        matrix_(row, row) -= leak;
    }
    matrix_ = matrix_ * cv::Matx33f::diag(gain);
    const float gamma = dice.around(1.7F, 2.7F);
    const float contrast = dice.between(-0.1F, 0.45F);
    const float knee = dice.between(0.6F, 1);
    const float black = dice.normal(0.02F) * std::min(1.0F, std::sqrt(exposure));
    for (int step = 0; step < std::ssize(curve_); ++step) {
        float value = std::pow(static_cast<float>(step) / kStepsToWhite, 2 / gamma);
        if (value > knee) value = knee + (1.001F - knee) * std::tanh((value - knee) / (1.001F - knee));
        value = std::min(value, 1.0F);
        const float steep = value * value * (3 - 2 * value);
        curve_[step] = 255 * (black + (1 - black) * (value + (exposure > 0.1F ? contrast : 0) * (steep - value)));
    }
    noise_ = dice.factor(0.3F, 3);
}

cv::Mat3b Sensor::develop(const cv::Mat3f& light) const {
    constexpr int kGrains = 1 << 16;
    static const auto kGrain = [] {
        cv::Mat1f grain(1, kGrains);
        cv::RNG(1).fill(grain, cv::RNG::NORMAL, 0, 1);
        return grain;
    }();
    cv::Mat3b picture(light.size());
    int grain = dice_.whole(0, kGrains);
    for (int y = 0; y < light.rows; ++y) {
        for (int x = 0; x < light.cols; ++x) {
            Rgb sensed = matrix_ * light(y, x);
            // Many cameras turn what is too bright towards white.
            sensed += Rgb::all(bleach_ * std::max(0.0F, strongest(sensed) - 1));
            for (int k = 0; k < 3; ++k) {
                const int step = std::min(cvRound(std::sqrt(std::max(0.0F, sensed[k])) * kStepsToWhite), kSteps - 1);
                picture(y, x)[2 - k] =
                    cv::saturate_cast<std::uint8_t>(curve_[step] + noise_ * kGrain(0, ++grain % kGrains));
            }
        }
    }
    return picture;
}

}  // namespace cubelens::render
