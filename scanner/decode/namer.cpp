#include "scanner/decode/namer.hpp"

#include <algorithm>

#include <opencv2/imgproc.hpp>

#include "scanner/decode/network.hpp"
#include "scanner/locate/pose.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens::naming {
namespace {

// The network was trained on this size alone.
constexpr int kSize = 3;
constexpr int kCells = kSize * kSize;

cv::Vec3f outwardOf(const FaceView& view) {
    return toSpace(kFaceAxes[index(view.placings.front().face)].outward);
}

bool meet(const FaceView& a, const FaceView& b) {
    return !a.placings.empty() && !b.placings.empty() && a.source == b.source &&
           a.placings.front().run == b.placings.front().run && outwardOf(a).dot(outwardOf(b)) == 0;
}

/// The clockwise quarters that bring the sticker nearest to this corner of the cube to the view's top left.
int turnsTowards(const cv::Vec3f& corner, const Placing& placing) {
    const int inNet = std::ranges::max({0, 1, 2, 3}, {}, [&](int turns) {
        return corner.dot(toSpace(stickerPosition(kCells * index(placing.face) + cellBeforeTurning(0, turns, 3), 3)));
    });
    return (placing.turns + inNet) % 4;
}

/// The numbers here only bring the inputs near the range of -1 to 1. A change to them needs a new training.
void describe(const cv::Mat3b& patch, float* row) {
    const auto middle = cv::mean(patch(cv::Rect(2, 2, kPatch - 4, kPatch - 4)));
    const float level = static_cast<float>(std::max({middle[0], middle[1], middle[2]})) + 4;
    for (const auto& pixel : patch) {
        for (int k = 2; k >= 0; --k) *row++ = std::min(2.0F, static_cast<float>(pixel[k]) / level) - 0.5F;
    }
    *row++ = 4 * level / 255 - 2;
    *row = 2 * std::log(level / 100);
}

}  // namespace

Question questionAbout(std::span<const FaceView> views, std::vector<int> together) {
    const auto first = outwardOf(views[together[0]]);
    const auto second = outwardOf(views[together[1]]);
    const auto third = together.size() > 2 ? outwardOf(views[together[2]]) : first.cross(second);
    if (first.cross(second) != third) std::swap(together[0], together[1]);
    Question question{cv::Mat1f(kCells * static_cast<int>(together.size()), kInputs)};
    for (const int number : together) {
        const auto& view = views[number];
        const int turns = turnsTowards(first + second + third, view.placings.front());
        cv::Mat3b face;
        cv::resize(view.crop, face, {3 * kPatch, 3 * kPatch}, 0, 0, cv::INTER_AREA);
        if (turns > 0) cv::rotate(face.clone(), face, turns - 1);
        for (int cell = 0; cell < kCells; ++cell) {
            describe(face(cv::Rect(cell % 3 * kPatch, cell / 3 * kPatch, kPatch, kPatch)),
                     question.inputs[static_cast<int>(question.stickers.size())]);
            question.stickers.push_back(kCells * number + cellBeforeTurning(cell, turns, 3));
        }
    }
    return question;
}

decoding::CostTable nameStickers(std::span<const FaceView> views) {
    if (std::ranges::any_of(views, [](const FaceView& view) { return view.size != kSize || view.crop.empty(); }))
        return {};
    std::vector<std::vector<int>> pictures;
    for (int number = 0; number < std::ssize(views); ++number) {
        const auto own = std::ranges::find_if(pictures, [&](const auto& others) {
            return std::ranges::all_of(others, [&](int other) { return meet(views[other], views[number]); });
        });
        (own == pictures.end() ? pictures.emplace_back() : *own).push_back(number);
    }
    decoding::CostTable costs(kCells * views.size());
    for (const auto& together : pictures) {
        if (together.size() < 2) continue;
        const auto question = questionAbout(views, together);
        const auto scores = runNetwork(question.inputs);
        for (int row = 0; row < scores.rows; ++row) {
            const float best = *std::max_element(scores[row], scores[row] + kColourCount);
            std::transform(scores[row], scores[row] + kColourCount, costs[question.stickers[row]].begin(),
                           [&](float score) { return best - score; });
        }
    }
    return costs;
}

}  // namespace cubelens::naming
