#include "scanner/follow/evenness.hpp"

#include <algorithm>

#include <opencv2/core.hpp>

namespace cubelens::following {
namespace {

/// The shares of blue, green and red in the middle of each cell. Shade does not change them.
std::vector<cv::Scalar> huesOf(const cv::Mat3b& picture, const Grid& grid) {
    const int reach = cvRound(0.12F * grid.pitch() * grid.frontality());
    std::vector<cv::Scalar> hues;
    for (int cell = 0; cell < grid.size * grid.size; ++cell) {
        const auto corner = cv::Point(grid.cellCentre(cell)) - cv::Point(reach, reach);
        const auto patch = cv::Rect(corner, cv::Size(2 * reach + 1, 2 * reach + 1)) & cv::Rect({}, picture.size());
        if (patch.empty()) return {};
        const auto colour = cv::mean(picture(patch));
        hues.push_back(colour / (colour[0] + colour[1] + colour[2] + 1));
    }
    return hues;
}

/// A finger or a glint changes one sticker, and a turn changes all along a seam.
bool hasSeamBetweenColours(const std::vector<cv::Scalar>& hues, int size, int along, int across) {
    // Red and orange are about 0.2 apart in good light, and a third of that against a window.
    constexpr double kOtherColour = 0.05;
    for (int line = 1; line < size; ++line) {
        double least = HUGE_VAL;
        for (int at = 0; at < size; ++at)
            least =
                std::min(least, cv::norm(hues[line * across + at * along] - hues[(line - 1) * across + at * along]));
        if (least > kOtherColour) return true;
    }
    return false;
}

}  // namespace

bool hasEvenSides(const cv::Mat3b& picture, const CubePose& pose) {
    // The cells of a steeper side cannot be placed well enough.
    constexpr float kSteepest = 0.2F;
    return std::ranges::none_of(kFaces, [&](Face face) {
        const auto grid = pose.grid(face);
        const auto hues = grid.frontality() > kSteepest ? huesOf(picture, grid) : std::vector<cv::Scalar>();
        return !hues.empty() && (hasSeamBetweenColours(hues, pose.size, 1, pose.size) ||
                                 hasSeamBetweenColours(hues, pose.size, pose.size, 1));
    });
}

}  // namespace cubelens::following
