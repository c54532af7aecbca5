#pragma once

#include <algorithm>

#include <opencv2/core/matx.hpp>

namespace cubelens {

/// Red, green and blue as a picture stores them, from 0 to 1.
using Rgb = cv::Vec3f;

inline float strongest(const Rgb& colour) {
    return std::max({colour[0], colour[1], colour[2]});
}

/// On OpenCV's scales: hue from 0 to 179, saturation and value from 0 to 255.
using Hsv = cv::Vec3b;
constexpr int kHues = 180;

Hsv toHsv(const Rgb& colour);
Rgb toRgb(const Hsv& colour);

/// A box of colours, ends included. Where the low hue is above the high one it wraps through 0, as red's does.
struct HsvRange {
    Hsv low, high;

    bool holdsHue(int hue) const;
    bool contains(const Hsv& colour) const;
    bool overlaps(const HsvRange& other) const;
    Hsv middle() const;

    bool operator==(const HsvRange&) const = default;
};

}  // namespace cubelens
