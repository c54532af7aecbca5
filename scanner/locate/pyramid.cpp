#include "scanner/locate/pyramid.hpp"

#include <algorithm>
#include <span>

#include <opencv2/imgproc.hpp>

namespace cubelens {
namespace {

float brightEnd(const cv::Mat3b& picture) {
    std::vector<std::uint8_t> values;
    for (const auto& pixel : picture) values.push_back(std::max({pixel[0], pixel[1], pixel[2]}));
    const auto bright = values.begin() + std::ssize(values) * 98 / 100;
    std::ranges::nth_element(values, bright);
    return static_cast<float>(*bright) / 255;
}

/// In RGB from 0 to 1. On patches this small, cv::warpPerspective and a conversion are slower.
cv::Vec3f interpolated(const cv::Mat3b& picture, float x, float y) {
    // In this order the limits also catch a NaN.
    x = std::max(0.0F, std::min(x, static_cast<float>(picture.cols - 1)));
    y = std::max(0.0F, std::min(y, static_cast<float>(picture.rows - 1)));
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const int right = std::min(left + 1, picture.cols - 1);
    const auto* const upper = picture[top];
    const auto* const lower = picture[std::min(top + 1, picture.rows - 1)];
    // Weights in 256ths let all three channels be mixed in one integer.
    const auto mixed = [](std::uint64_t a, std::uint64_t b, std::uint64_t share) {
        return a * (256 - share) + b * share;
    };
    const auto spread = [](const cv::Vec3b& p) { return p[2] | std::uint64_t{p[1]} << 21 | std::uint64_t{p[0]} << 42; };
    constexpr std::uint64_t kField = (1 << 21) - 1;
    constexpr std::uint64_t kThirteenBits = 0x1FFF | 0x1FFFULL << 21 | 0x1FFFULL << 42;
    const auto along = static_cast<int>((x - static_cast<float>(left)) * 256);
    const auto row = [&](const cv::Vec3b* line) {
        return mixed(spread(line[left]), spread(line[right]), along) >> 3 & kThirteenBits;
    };
    const auto sum = mixed(row(upper), row(lower), static_cast<int>((y - static_cast<float>(top)) * 256));
    const cv::Vec3i rgb(sum & kField, sum >> 21 & kField, sum >> 42);
    return cv::Vec3f(rgb) * (1.0F / (255 * 256 * 32));
}

}  // namespace

Pyramid::Pyramid(const cv::Mat3b& picture) : levels_{{picture, 1}} {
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

cv::Mat3f Pyramid::straightened(const Grid& grid, int pixelsPerCell, int margin) const {
    // The smallest level that still has nearly a pixel for each one wanted.
    const float leastScale = 0.8F * static_cast<float>(pixelsPerCell) / grid.pitch();
    auto level = levels_.begin();
    while (level + 1 != levels_.end() && level[1].scale >= leastScale) ++level;
    const auto& in = level->picture;

    const float step = 1.0F / static_cast<float>(pixelsPerCell);
    const float start = (0.5F - static_cast<float>(margin)) * step;
    const auto toLevel = cv::Matx33f(level->scale, 0, -0.5F, 0, level->scale, -0.5F, 0, 0, 1) * grid.toPicture *
                         cv::Matx33f(step, 0, start, 0, step, start, 0, 0, 1);
    const int side = grid.size * pixelsPerCell + 2 * margin;
    cv::Mat3f out(side, side);
    const cv::Vec3f across(toLevel(0, 0), toLevel(1, 0), toLevel(2, 0));
    for (int y = 0; y < side; ++y) {
        auto at = toLevel * cv::Vec3f(0, static_cast<float>(y), 1);
        for (auto& pixel : std::span(out[y], side)) {
            pixel = interpolated(in, at[0] / at[2], at[1] / at[2]);
            at += across;
        }
    }
    return out;
}

}  // namespace cubelens
