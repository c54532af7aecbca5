#include "calibration/masks.hpp"

#include <opencv2/imgproc.hpp>

namespace cubelens {
namespace {

cv::Mat1b inside(const cv::Mat3b& hsv, const HsvRange& range) {
    cv::Mat1b mask;
    if (range.low[0] <= range.high[0]) {
        cv::inRange(hsv, range.low, range.high, mask);
        return mask;
    }
    return inside(hsv, {range.low, {kHues - 1, range.high[1], range.high[2]}}) |
           inside(hsv, {{0, range.low[1], range.low[2]}, range.high});
}

}  // namespace

PerColour<cv::Mat1b> colourMasks(const cv::Mat3b& picture, const Profile& profile) {
    cv::Mat3b hsv;
    cv::GaussianBlur(picture, hsv, {5, 5}, 0);
    cv::cvtColor(hsv, hsv, cv::COLOR_BGR2HSV);
    PerColour<cv::Mat1b> masks;
    cv::Mat1b taken(picture.size(), 0);
    for (auto colour = profile.precedence.rbegin(); colour != profile.precedence.rend(); ++colour) {
        const cv::Mat1b own = inside(hsv, profile.ranges[index(*colour)]) & ~taken;
        taken |= own;
        cv::dilate(own, masks[index(*colour)], cv::Mat());
    }
    return masks;
}

std::optional<Colour> dominantColour(const PerColour<cv::Mat1b>& masks, const cv::Rect& patch) {
    std::optional<Colour> dominant;
    int most = patch.area() / 3;
    for (const auto colour : kColours) {
        const int covered = cv::countNonZero(masks[index(colour)](patch));
        if (covered <= most) continue;
        most = covered;
        dominant = colour;
    }
    return dominant;
}

}  // namespace cubelens
