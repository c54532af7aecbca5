#include "scanner/locate/window.hpp"

#include <algorithm>

#include "scanner/maths/geometry.hpp"

namespace cubelens::finding {

bool isConvex(const Quad& quad) {
    // Beyond this ratio of the areas at its corners, the horizon would cross the window.
    constexpr double kLargestRatio = 3.5;
    std::array<double, 4> areas{};
    for (int k = 0; k < 4; ++k) areas[k] = (quad[(k + 1) % 4] - quad[k]).cross(quad[(k + 3) % 4] - quad[k]);
    const auto [least, most] = std::ranges::minmax(areas);
    return least > 0 && most < kLargestRatio * least;
}

cv::Matx33f windowAround(const Quad& face) {
    constexpr float kStep = 1.0F / kFaceInWindow;
    constexpr float kStart = (1 - kWindow * kStep) / 2;
    return Grid::through(face, 1).toPicture * cv::Matx33f(kStep, 0, kStart, 0, kStep, kStart, 0, 0, 1);
}

cv::Mat3b windowOn(const Pyramid& pyramid, const cv::Matx33f& toPicture, cv::Size size) {
    // The network takes this for 0, as it does whatever lies beyond the window.
    constexpr int kBeyond = 58;
    const Grid middlePixel{1, toPicture * cv::Matx33f(1, 0, size.width / 2.0F, 0, 1, size.height / 2.0F, 0, 0, 1)};
    const auto& [picture, scale] = pyramid.levelFor(1 / middlePixel.pitch());
    const auto toLevel = cv::Matx33f(scale, 0, -0.5F, 0, scale, -0.5F, 0, 0, 1) * toPicture *
                         cv::Matx33f(1, 0, 0.5F, 0, 1, 0.5F, 0, 0, 1);
    cv::Mat3b window;
    cv::warpPerspective(picture, window, toLevel, size, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_CONSTANT,
                        cv::Scalar::all(kBeyond));
    return window;
}

}  // namespace cubelens::finding
