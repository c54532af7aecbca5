#pragma once

#include "samples/renderer/chance.hpp"

namespace cubelens::render {

/// A camera drawn at random: its white balance, exposure, colour matrix, tone curve and noise.
class Sensor {
public:
    /// It exposes, well or badly, for a light of `brightest`.
    Sensor(const Dice& dice, float brightest, bool backlit);

    /// From linear RGB to stored BGR.
    cv::Mat3b develop(const cv::Mat3f& light) const;

private:
    static constexpr int kStepsToWhite = 200;
    static constexpr int kSteps = 320;

    Dice dice_;
    cv::Matx33f matrix_;
    std::array<float, kSteps> curve_{};  ///< By the root of the light.
    float bleach_, noise_;
};

}  // namespace cubelens::render
