#include "scanner/locate/blobs.hpp"

#include <algorithm>
#include <optional>

#include <opencv2/imgproc.hpp>

namespace cubelens {
namespace {

// Colour change over two pixels, in 255ths of the local brightness, below which a pixel counts as flat.
constexpr std::array kFlatThresholds{28, 14, 7, 56};
constexpr int kFewestPixels = 14;
// The edge itself is not flat, so a blob falls short of its sticker by about this many pixels across.
constexpr float kLostToEdges = 2;

cv::Mat1b relativeGradient(const cv::Mat3b& picture, float exposure) {
    constexpr double kBlur = 0.6;  // Pixels.
    cv::Mat3b smooth;
    cv::GaussianBlur(picture, smooth, {3, 3}, kBlur);
    std::array<cv::Mat1b, 3> planes;
    cv::split(smooth, planes.data());
    const cv::Rect inner(1, 1, picture.cols - 2, picture.rows - 2);
    cv::Mat1b change(inner.size(), 0);
    cv::Mat1b brightness(inner.size(), 0);
    cv::Mat1b across;
    cv::Mat1b down;
    for (const auto& plane : planes) {
        cv::absdiff(plane(inner + cv::Point(1, 0)), plane(inner - cv::Point(1, 0)), across);
        cv::absdiff(plane(inner + cv::Point(0, 1)), plane(inner - cv::Point(0, 1)), down);
        cv::add(across, down, across);
        change = cv::max(change, across);
        brightness = cv::max(brightness, plane(inner));
    }
    brightness.convertTo(brightness, CV_8U, Pyramid::kOwnBrightness,
                         255 * (1 - Pyramid::kOwnBrightness) * exposure + 1);
    cv::Mat1b gradient(picture.size(), 255);
    cv::divide(change, brightness, gradient(inner), 255);
    return gradient;
}

struct Moments {
    double n = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;

    void addRun(int row, int begin, int end) {
        const double count = end - begin;
        const double middle = (begin + end) / 2.0;
        const double height = row + 0.5;
        n += count;
        x += count * middle;
        y += count * height;
        xx += count * (middle * middle + count * count / 12);
        xy += count * middle * height;
        yy += count * (height * height + 1.0 / 12);
    }
};

std::vector<Moments> regionsOf(const cv::Mat1b& flat) {
    cv::Mat1i labels;
    // The default algorithm crashes in OpenCV 4.5.5.
    std::vector<Moments> regions(cv::connectedComponents(flat, labels, 4, CV_32S, cv::CCL_WU));
    for (int row = 0; row < labels.rows; ++row) {
        const int* const line = labels[row];
        for (int begin = 0, end = 0; begin < labels.cols; begin = end) {
            while (end < labels.cols && line[end] == line[begin]) ++end;
            if (line[begin] != 0) regions[line[begin]].addRun(row, begin, end);
        }
    }
    return regions;
}

std::optional<Blob> blobOf(const Moments& m, float scale) {
    // A square fills the parallelogram of its second moments; a logo or a glint takes some of that away.
    constexpr double kLeastFill = 0.72;
    constexpr double kLongestAspect = 2.3;
    if (m.n < kFewestPixels) return std::nullopt;
    const cv::Point2d centre(m.x / m.n, m.y / m.n);
    const double shear = m.xy / m.n - centre.x * centre.y;
    const auto spread =
        12 * cv::Matx22d(m.xx / m.n - centre.x * centre.x, shear, shear, m.yy / m.n - centre.y * centre.y);
    const double area = std::sqrt(cv::determinant(spread));
    const double trace = cv::trace(spread);
    if (m.n < kLeastFill * area || trace > (kLongestAspect + 1 / kLongestAspect) * area) return std::nullopt;

    const auto root = (spread + area * cv::Matx22d::eye()) * (1 / std::sqrt(trace + 2 * area));
    const cv::Matx22f shape = (cv::Matx22f(root) + kLostToEdges * cv::Matx22f::eye()) * (1 / scale);
    return Blob{centre / scale, shape, static_cast<float>(std::sqrt(cv::determinant(shape)))};
}

bool isSame(const Blob& a, const Blob& b) {
    // As shares of a side.
    constexpr float kApart = 0.2F;
    constexpr float kLarger = 0.25F;
    const auto offset = a.centre - b.centre;
    return offset.dot(offset) < kApart * kApart * a.side * a.side && std::abs(a.side - b.side) < kLarger * a.side;
}

}  // namespace

std::vector<Pyramid::Level> searchedLevels(const Pyramid& pyramid) {
    // Enough for a face that spans a twentieth of the picture.
    constexpr int kLongestSide = 700;
    std::vector<Pyramid::Level> levels(pyramid.levels().rbegin(), pyramid.levels().rend());
    std::erase_if(levels, [](const Pyramid::Level& level) {
        return std::max(level.picture.cols, level.picture.rows) > kLongestSide;
    });
    return levels;
}

void addBlobs(const Pyramid::Level& level, float exposure, std::vector<Blob>& blobs) {
    if (std::min(level.picture.cols, level.picture.rows) < 3) return;
    const auto gradient = relativeGradient(level.picture, exposure);
    for (const int threshold : kFlatThresholds) {
        for (const auto& region : regionsOf(gradient < threshold)) {
            const auto blob = blobOf(region, level.scale);
            if (!blob || std::ranges::any_of(blobs, [&](const Blob& known) { return isSame(known, *blob); })) continue;
            blobs.push_back(*blob);
        }
    }
}

}  // namespace cubelens
