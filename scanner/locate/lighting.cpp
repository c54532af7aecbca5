#include "scanner/locate/lighting.hpp"

#include <algorithm>

#include <opencv2/core.hpp>

namespace cubelens {

Lighting lightingOf(const Pyramid& pyramid, const FaceView* face) {
    constexpr int kNearlyWhite = 230;
    const auto& picture = pyramid.levels().back().picture;
    cv::Mat1b levels;
    cv::reduce(picture.clone().reshape(1, static_cast<int>(picture.total())), levels, 1, cv::REDUCE_MAX);
    levels = levels.reshape(1, picture.rows);
    Lighting light{0, face != nullptr, 1.0F * cv::countNonZero(levels >= kNearlyWhite) / levels.total()};
    if (face != nullptr) {
        for (const auto& sample : face->samples)
            light.level += cv::norm(sample.rgb, cv::NORM_INF) / face->samples.size();
        return light;
    }
    // People hold a cube in the middle third, and stickers are about its brighter half.
    const auto middle =
        levels(cv::Rect(picture.cols / 3, picture.rows / 3, (picture.cols + 2) / 3, (picture.rows + 2) / 3));
    std::vector<std::uint8_t> values(middle.begin(), middle.end());
    const auto typical = values.begin() + std::ssize(values) * 2 / 3;
    std::ranges::nth_element(values, typical);
    light.level = static_cast<float>(*typical) / 255;
    return light;
}

}  // namespace cubelens
