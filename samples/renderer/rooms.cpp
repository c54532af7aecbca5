#include "samples/renderer/rooms.hpp"

#include <algorithm>
#include <cmath>

#include <opencv2/imgcodecs.hpp>

namespace cubelens::render {
namespace {

constexpr float kCameraGamma = 2.2F;

cv::Vec3f bgr(const cv::Vec3f& rgb) {
    return {rgb[2], rgb[1], rgb[0]};
}

/// `Steps` samples of a power, from 0 to 1.
template <std::size_t Steps>
std::array<float, Steps> powers(float exponent) {
    std::array<float, Steps> table{};
    for (std::size_t k = 0; k < Steps; ++k) table[k] = std::pow(static_cast<float>(k) / (Steps - 1), exponent);
    return table;
}

}  // namespace

const std::array<Room, 5>& rooms() {
    static const std::array<Room, 5> kRooms{{
        {"office", 30, 0.006F},
        {"evening", 10, 0.03F, {1, 0.7F, 0.35F}, {1, 0.7F, 0.35F}},
        {"backlit", 15, 0.01F, cv::Vec3f::all(0.12F), {}, {0.9F, 1, 1.1F}, 0.008F},
        {"screen-lit", 8, 0.04F, {0.55F, 0.75F, 1}, {0.055F, 0.075F, 0.1F}},
        {.name = "flicker", .rate = 15, .grain = 0.012F, .bands = 0.25F},
    }};
    return kRooms;
}

cv::Mat3b RoomCamera::shoot(const cv::Mat3b& scene, cv::Point2f centre, float radius, double time) {
    constexpr float kDarkNoise = 0.002F;
    constexpr int kFineSteps = 8192;
    constexpr int kQuality = 75;
    static const auto kToLinear = powers<256>(kCameraGamma);
    static const auto kToStored = powers<kFineSteps>(1 / kCameraGamma);
    if (noise_.empty()) random_.fill(noise_ = cv::Mat3f(2 * scene.rows, scene.cols), cv::RNG::NORMAL, 0, room_.grain);
    const int firstRow = random_.uniform(0, scene.rows);
    cv::Mat3b shot(scene.size());
    cv::Vec3d sum;
    for (int y = 0; y < scene.rows; ++y) {
        const auto band = static_cast<float>(1 + room_.bands * std::sin(19.2 * y / scene.rows + 9 * time));
        for (int x = 0; x < scene.cols; ++x) {
            const auto offset = cv::Point2f(cv::Point(x, y)) - centre;
            const bool near = offset.dot(offset) < radius * radius;
            const auto gain = bgr(near ? room_.onCube : room_.beyond) * band;
            const auto added = (near ? cv::Vec3f() : bgr(room_.window)) + cv::Vec3f::all(room_.veil);
            for (int k = 0; k < 3; ++k) {
                const float light = kToLinear[scene(y, x)[k]] * gain[k] + added[k];
                const float sensed = light * balance_[k] + noise_(firstRow + y, x)[k] * std::sqrt(light + kDarkNoise);
                const auto step = static_cast<int>(std::clamp(sensed, 0.0F, 1.0F) * (kFineSteps - 1));
                shot(y, x)[k] = cv::saturate_cast<std::uint8_t>(255 * kToStored[step]);
                sum[k] += light;
            }
        }
    }
    // Half way to a grey world, in about half a second.
    for (int k = 0; k < 3; ++k)
        balance_[k] += static_cast<float>((std::sqrt(cv::sum(sum)[0] / 3 / sum[k]) - balance_[k]) * 2 / room_.rate);
    std::vector<std::uint8_t> jpeg;
    cv::imencode(".jpg", shot, jpeg, {cv::IMWRITE_JPEG_QUALITY, kQuality});
    return cv::imdecode(jpeg, cv::IMREAD_COLOR);
}

}  // namespace cubelens::render
