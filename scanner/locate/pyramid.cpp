#include "scanner/locate/pyramid.hpp"

#include <algorithm>

#include <opencv2/core.hpp>
#include <opencv2/core/hal/intrin.hpp>
#include <opencv2/imgproc.hpp>

namespace cubelens {
namespace {

float brightEnd(const cv::Mat3b& picture) {
    constexpr int kPercentile = 98;
    std::vector<std::uint8_t> values;
    for (const auto& pixel : picture) values.push_back(std::max({pixel[0], pixel[1], pixel[2]}));
    const auto bright = values.begin() + std::ssize(values) * kPercentile / 100;
    std::ranges::nth_element(values, bright);
    return static_cast<float>(*bright) / 255;
}

/// Where the pixels of one straightened row come from: the top left of four, and how far towards the others.
struct Taps {
    std::vector<int> left, top;
    std::vector<float> across, down;

    explicit Taps(int count) : left(count), top(count), across(count), down(count) {}

    /// `pointAt` gives each pixel's place in the picture, in homogeneous coordinates.
    void follow(const auto& pointAt, cv::Size picture) {
        // Just short of the last pixel, so that each has a neighbour.
        const float lastX = static_cast<float>(picture.width) - 1.01F;
        const float lastY = static_cast<float>(picture.height) - 1.01F;
        const int count = static_cast<int>(left.size());
        for (int k = 0; k < count; ++k) {
            const auto point = pointAt(static_cast<float>(k));
            const float nearness = 1 / point.z;
            // In this order the limits also catch a NaN.
            across[k] = std::max(0.0F, std::min(point.x * nearness, lastX));
            down[k] = std::max(0.0F, std::min(point.y * nearness, lastY));
        }
        for (int k = 0; k < count; ++k) across[k] -= static_cast<float>(left[k] = static_cast<int>(across[k]));
        for (int k = 0; k < count; ++k) down[k] -= static_cast<float>(top[k] = static_cast<int>(down[k]));
    }
};

/// Bilinear interpolation, in RGB from 0 to 1 and a fourth number that means nothing. A search spends most of its time
/// here, and on patches this small cv::warpPerspective and a conversion are slower.
cv::v_float32x4 interpolated(const std::uint8_t* upper, std::size_t rowStep, float across, float down) {
    const auto column = [&](const std::uint8_t* bytes, float share) {
        const auto load = [](const std::uint8_t* at) {
            return cv::v_cvt_f32(cv::v_reinterpret_as_s32(cv::v_load_expand_q(at)));
        };
        const auto lower = cv::v_muladd(load(bytes + rowStep), cv::v_setall_f32(share * down), cv::v_setzero_f32());
        return cv::v_muladd(load(bytes), cv::v_setall_f32(share - share * down), lower);
    };
    // The two pixels' six bytes are read as the first four and the last four.
    const auto left = cv::v_rotate_left<1>(column(upper, (1 - across) * (1.0F / 255)));
    return cv::v_reverse(cv::v_muladd(left, cv::v_setall_f32(1), column(upper + 2, across * (1.0F / 255))));
}

}  // namespace

Pyramid::Pyramid(const cv::Mat3b& picture) : levels_{{picture, 1}} {
    if (std::min(picture.cols, picture.rows) < 2) levels_.front().picture = cv::repeat(picture, 2, 2);
    constexpr int kSmallestLongSide = 60;
    while (true) {
        const auto [larger, scale] = levels_.back();
        const cv::Size half = larger.size() / 2;
        if (std::max(half.width, half.height) < kSmallestLongSide || std::min(half.width, half.height) < 2) break;
        cv::Mat3b smaller;
        cv::resize(larger(cv::Rect({}, half * 2)), smaller, half, 0, 0, cv::INTER_AREA);
        levels_.push_back({smaller, scale / 2});
    }
    exposure_ = brightEnd(levels_.back().picture);
}

bool Pyramid::contains(const cv::Point2f& point) const {
    return cv::Rect2f({}, cv::Size2f(size())).contains(point);
}

const Pyramid::Level& Pyramid::levelFor(float scale) const {
    constexpr float kNearly = 0.8F;
    auto level = levels_.begin();
    while (level + 1 != levels_.end() && level[1].scale >= kNearly * scale) ++level;
    return *level;
}

cv::Mat3f Pyramid::straightened(const Grid& grid, int pixelsPerCell, int margin) const {
    const auto& [in, scale] = levelFor(static_cast<float>(pixelsPerCell) / grid.pitch());

    const float step = 1.0F / static_cast<float>(pixelsPerCell);
    const float start = (0.5F - static_cast<float>(margin)) * step;
    const auto fromGrid = cv::Matx33f(scale, 0, -0.5F, 0, scale, -0.5F, 0, 0, 1) * grid.toPicture;
    const auto toLevel = fromGrid * cv::Matx33f(step, 0, start, 0, step, start, 0, 0, 1);
    const int side = grid.size * pixelsPerCell + 2 * margin;
    // The spare row takes the last pixel's fourth number.
    cv::Mat3f out(side + 1, side);
    Taps taps(side);
    for (int y = 0; y < side; ++y) {
        const auto down = static_cast<float>(y);
        // These take copies, since references might lie in the arrays that are written, and be read again each time.
        const auto even = [first = cv::Point3f(toLevel * cv::Vec3f(0, down, 1)),
                           next = cv::Point3f(toLevel * cv::Vec3f(1, 0, 0))](float along) {
            return cv::Point3f(first.x + along * next.x, first.y + along * next.y, first.z + along * next.z);
        };
        const auto bent = [=](float along) {
            return fromGrid * grid.bend.apply({start + along * step, start + down * step}, grid.size);
        };
        grid.bend == Bend() ? taps.follow(even, in.size()) : taps.follow(bent, in.size());
        auto* const row = out.ptr<float>(y);
        const auto* const pixels = in.data;
        const std::size_t rowStep = in.step;
        for (int x = 0; x < side; ++x)
            cv::v_store(row + 3 * x, interpolated(pixels + taps.top[x] * rowStep + 3 * taps.left[x], rowStep,
                                                  taps.across[x], taps.down[x]));
    }
    return out.rowRange(0, side);
}

}  // namespace cubelens
