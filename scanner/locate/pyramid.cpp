#include "scanner/locate/pyramid.hpp"

#include <algorithm>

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
    cv::Mat3b warped;
    cv::warpPerspective(in, warped, toLevel, {side, side}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                        cv::BORDER_REPLICATE);
    cv::Mat3f out(side, side);
    for (int y = 0; y < side; ++y) {
        const auto* const from = warped[y];
        auto* const to = out[y];
        for (int x = 0; x < side; ++x) to[x] = cv::Vec3f(from[x][2], from[x][1], from[x][0]) * (1.0F / 255);
    }
    return out;
}

}  // namespace cubelens
