#include "calibration/hsv_range.hpp"

#include <algorithm>
#include <array>

#include <opencv2/imgproc.hpp>

namespace cubelens {
namespace {

cv::Vec3b converted(const cv::Vec3b& colour, cv::ColorConversionCodes code) {
    cv::Mat3b pixel(1, 1, colour);
    cv::cvtColor(pixel, pixel, code);
    return pixel(0, 0);
}

int huesAbove(int low, int hue) {
    return (hue - low + kHues) % kHues;
}

}  // namespace

Hsv toHsv(const Rgb& colour) {
    return converted(colour * 255, cv::COLOR_RGB2HSV);
}

Rgb toRgb(const Hsv& colour) {
    return Rgb(converted(colour, cv::COLOR_HSV2RGB)) / 255;
}

bool HsvRange::holdsHue(int hue) const {
    return huesAbove(low[0], hue) <= huesAbove(low[0], high[0]);
}

bool HsvRange::contains(const Hsv& colour) const {
    return holdsHue(colour[0]) && low[1] <= colour[1] && colour[1] <= high[1] && low[2] <= colour[2] &&
           colour[2] <= high[2];
}

bool HsvRange::overlaps(const HsvRange& other) const {
    // Two boxes that share a colour share the one made of their later lower ends.
    return std::ranges::any_of(std::array{low[0], other.low[0]}, [&](std::uint8_t hue) {
        const Hsv corner(hue, std::max(low[1], other.low[1]), std::max(low[2], other.low[2]));
        return contains(corner) && other.contains(corner);
    });
}

Hsv HsvRange::middle() const {
    return cv::Vec3i((low[0] + huesAbove(low[0], high[0]) / 2) % kHues, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2);
}

}  // namespace cubelens
