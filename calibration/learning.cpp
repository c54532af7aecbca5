#include "calibration/learning.hpp"

#include <algorithm>

namespace cubelens {
namespace {

// How far a range reaches beyond its samples. Hue hardly changes with the light; value does.
constexpr int kHueMargin = 3;
constexpr int kSaturationMargin = 35;
constexpr int kValueMargin = 70;
// Below this saturation, hue is mostly noise.
constexpr int kGreySaturation = 70;

/// The ends of the values, less the outer tenth, where a finger or a glint may be.
std::pair<int, int> extent(std::vector<int> values) {
    std::ranges::sort(values);
    const auto trimmed = (values.size() + 4) / 10;
    return {values[trimmed], values[values.size() - 1 - trimmed]};
}

Rgb median(std::vector<Rgb> samples) {
    Rgb middle;
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::sort(samples, {}, [&](const Rgb& sample) { return sample[channel]; });
        middle[channel] = samples[samples.size() / 2][channel];
    }
    return Rgb(cv::Vec3b(middle * 255)) / 255;
}

HsvRange rangeAround(const Hsv& middle, const std::vector<Rgb>& samples) {
    std::array<std::vector<int>, 3> values;
    for (const auto& sample : samples) {
        const auto hsv = toHsv(sample);
        values[0].push_back((hsv[0] - middle[0] + kHues * 3 / 2) % kHues - kHues / 2);
        values[1].push_back(hsv[1]);
        values[2].push_back(hsv[2]);
    }
    const auto hue = extent(values[0]);
    const auto saturation = extent(values[1]);
    const auto value = extent(values[2]);
    const bool anyHue = middle[1] < kGreySaturation || hue.second - hue.first + 2 * kHueMargin >= kHues;
    return {cv::Vec3i(anyHue ? 0 : (middle[0] + hue.first - kHueMargin + kHues) % kHues,
                      saturation.first - kSaturationMargin, value.first - kValueMargin),
            cv::Vec3i(anyHue ? kHues - 1 : (middle[0] + hue.second + kHueMargin + kHues) % kHues,
                      saturation.second + kSaturationMargin, value.second + kValueMargin)};
}

}  // namespace

Profile learnt(Profile profile, const PerColour<std::vector<Rgb>>& samples) {
    bool complete = true;
    for (int colour = 0; colour < kColourCount; ++colour) {
        if (samples[colour].size() < 2) {
            complete = false;
            continue;
        }
        profile.references[colour] = median(samples[colour]);
        profile.ranges[colour] = rangeAround(toHsv(profile.references[colour]), samples[colour]);
    }
    profile.measured = profile.measured || complete;
    return profile;
}

Profile learnt(const Profile& profile, Colour colour, const cv::Mat3b& patch) {
    PerColour<std::vector<Rgb>> picked;
    for (const auto& pixel : patch) picked[index(colour)].push_back(Rgb(pixel[2], pixel[1], pixel[0]) / 255);
    return learnt(profile, picked);
}

}  // namespace cubelens
