#include "scanner/locate/haze.hpp"

#include <algorithm>

#include <opencv2/imgproc.hpp>

namespace cubelens {
namespace {

constexpr float kGamma = 2.2F;
// Stickers that reach further, in cells, leave no gap that the lens resolves.
constexpr float kWidestReach = 0.45F;
// The plastic gives back some light of its own, and the gaps catch some of the stickers'.
constexpr float kVeilShare = 0.9F;
// The veil on a sticker is at most this many times that in the gaps beside it, and leaves this share of its light.
constexpr float kThickestVeil = 1.15F;
constexpr double kLeastLeft = 0.1;

/// Whether the plastic is clearly darker than the stickers, in no channel brighter, and at least this share as bright.
bool hasBlackBody(const cv::Mat3f& face, int size, double least) {
    constexpr double kMostBrightness = 0.8;
    constexpr double kMostInAnyChannel = 1.1;
    const int cell = face.rows / size;
    cv::Scalar stickers;
    for (int at = 0; at < size * size; ++at)
        stickers +=
            cv::mean(face(cv::Rect(at % size * cell + cell / 4, at / size * cell + cell / 4, cell / 2, cell / 2))) /
            (size * size);
    const cv::Range inner(cell / 4, face.rows - cell / 4);
    cv::Scalar gaps;
    for (int line = 1; line < size; ++line) {
        const cv::Range gap(line * cell - cell / 16, line * cell + cell / 16);
        gaps += (cv::mean(face(gap, inner)) + cv::mean(face(inner, gap))) / (2 * size - 2);
    }
    return cv::norm(gaps) >= least * cv::norm(stickers) && cv::norm(gaps) < kMostBrightness * cv::norm(stickers) &&
           std::ranges::all_of(std::array{0, 1, 2}, [&](int k) { return gaps[k] < kMostInAnyChannel * stickers[k]; });
}

/// The colour of the gap at this line between two rows, beside each column: the darkest strip near the line.
std::vector<cv::Vec3f> alongGap(const cv::Mat3f& face, int size, int line) {
    const int cell = face.rows / size;
    std::vector<cv::Vec3f> gap;
    for (int half = 1; half < 2 * size; ++half) {
        cv::Vec3f darkest = cv::Vec3f::all(1);
        for (int top = line * cell - cell / 8; top < line * cell + cell / 8 - 1; ++top) {
            const cv::Vec3f strip =
                cv::Vec3d(cv::mean(face(cv::Rect(half * cell / 2 - cell / 4, top, cell / 2, 2))).val);
            if (cv::norm(strip) < cv::norm(darkest)) darkest = strip;
        }
        gap.push_back(darkest);
    }
    return gap;
}

/// The veil at each sticker's middle, from the gaps beside it: that of the gap in its column, changed as much as the
/// gap in its row differs from where the two cross.
cv::Mat3f veilOn(const cv::Mat3f& face, int size) {
    const cv::Mat3f transposed = face.t();
    cv::Mat3f sums(size, size, cv::Vec3f());
    cv::Mat3f counts = sums.clone();
    for (int row = 1; row < size; ++row) {
        const auto across = alongGap(face, size, row);
        for (int column = 1; column < size; ++column) {
            const auto down = alongGap(transposed, size, column);
            const cv::Vec3f crossing = (across[2 * column - 1] + down[2 * row - 1]) / 2;
            for (int corner = 0; corner < 4; ++corner) {
                const cv::Point at(column - corner % 2, row - corner / 2);
                const auto &beside = across[2 * at.x], &above = down[2 * at.y];
                for (int k = 0; k < 3; ++k)
                    sums(at)[k] += std::clamp(beside[k] + above[k] - crossing[k], 0.0F,
                                              kThickestVeil * std::max(beside[k], above[k]));
                counts(at) += cv::Vec3f::all(1);
            }
        }
    }
    return sums / counts;
}

}  // namespace

void removeHaze(cv::Mat3f& face, int size, float reach, bool backlit) {
    // Black plastic is not this bright by itself, beside its stickers.
    constexpr double kVeiled = 0.3;
    if (reach > kWidestReach || !hasBlackBody(face, size, backlit ? 0 : kVeiled)) return;
    cv::Mat3f spread;
    cv::resize(veilOn(face, size), spread, face.size());
    cv::pow(spread, kGamma, spread);
    cv::pow(face, kGamma, face);
    cv::pow(cv::max(cv::Mat(face - kVeilShare * spread).reshape(1), kLeastLeft * face.reshape(1)), 1 / kGamma,
            face.reshape(1));
}

}  // namespace cubelens
