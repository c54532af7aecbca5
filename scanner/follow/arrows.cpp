#include "scanner/follow/arrows.hpp"

#include <algorithm>
#include <numbers>

#include <opencv2/core.hpp>

namespace cubelens {
namespace {

constexpr float kLeastFrontality = 0.2F;
constexpr float kHalfCircle = std::numbers::pi_v<float>;

/// Draws one move on one pose. Lengths are in cells, and heights run from the cube's centre towards the move's face.
class Sketch {
public:
    Sketch(Move move, const CubePose& pose)
        : pose_(pose),
          half_(static_cast<float>(pose.size) / 2),
          up_(outwardOf(move.face)),
          spin_(move.quarters == 3 ? -up_ : up_),
          away_(pose.rotation.t() * cv::Vec3f(0, 0, 1)) {}

    /// From 1, where the camera looks straight at the move's face, to -1, where it looks at the opposite one.
    float facing() const { return -away_.dot(up_); }

    /// Along a layer, on each side of it that can be seen.
    void addStraight(float height, std::vector<Arrow>& arrows) const {
        constexpr float kLength = 0.8F;  // Of the face.
        for (const auto face : kFaces) {
            const auto outward = outwardOf(face);
            if (outward.dot(up_) != 0 || pose_.grid(face).frontality() < kLeastFrontality) continue;
            const cv::Vec3f middle = outward * half_ + up_ * height;
            const cv::Vec3f along = outward.cross(spin_) * (kLength * half_);
            arrows.push_back(traced([&](float share) { return middle + along * (2 * share - 1); }));
        }
    }

    /// For a camera that looks along the axis: over the top of the picture, or with `side` -1 under its bottom.
    Arrow arc(float height, float radius, float sweep, float side = 1) const {
        const auto top = inLayer(pose_.rotation.t() * cv::Vec3f(0, -side, 0));
        return traced([&](float share) { return around(top, sweep * (share - 0.5F)) * radius + up_ * height; });
    }

    /// A level layer moves one way on the camera's side, and the other way on the holder's. So this goes along the
    /// first, round the cube, and ends on the second, where it is bent up or down until it clears the cube by `gap`.
    Arrow hook(float height, float gap) const {
        // Of half the cube.
        constexpr float kRadius = 1.4F;
        constexpr float kOpening = 1.1F;
        const float radius = kRadius * half_;
        const float side = height < 0 ? -1 : 1;
        const float shortening = std::sqrt(1 - facing() * facing());
        const float outline = half_ * static_cast<float>(cv::norm((up_ + away_ * facing()) / shortening, cv::NORM_L1));
        // As they appear in the picture, where what is further off the camera's line lies higher or lower.
        const float near = height * shortening - half_ * facing();
        const float beyond = side * std::max(outline + gap, side * near + kOpening * half_);
        const float nearHeight = (near + radius * facing()) / shortening;
        const float farHeight = (beyond - radius * facing()) / shortening;
        const auto far = inLayer(away_);
        return traced([&](float share) {
            const auto way = around(far, kHalfCircle * std::lerp(-1.2F, 0.22F, share));
            return way * radius + up_ * std::lerp(nearHeight, farHeight, (1 + way.dot(far)) / 2);
        });
    }

private:
    cv::Vec3f inLayer(const cv::Vec3f& way) const { return cv::normalize(way - up_ * way.dot(up_)); }
    cv::Vec3f around(const cv::Vec3f& from, float angle) const {
        return from * std::cos(angle) + from.cross(spin_) * std::sin(angle);
    }
    Arrow traced(const auto& pointAt) const {
        constexpr int kSteps = 32;
        Arrow arrow;
        for (int step = 0; step <= kSteps; ++step)
            arrow.push_back(pose_.project(pointAt(static_cast<float>(step) / kSteps)));
        return arrow;
    }

    CubePose pose_;
    float half_;
    cv::Vec3f up_, spin_, away_;  ///< The turn is clockwise about the second, and the camera looks along the third.
};

/// A big cube's layers have an arrow each, so that they can be counted. The whole cube has one at each end.
std::vector<float> heightsOf(Move move, int size) {
    const auto [first, last] = layers(move, size);
    const auto heightOf = [&](int twice) { return static_cast<float>(size - 1 - twice) / 2; };
    if (move.kind == Move::Kind::Rotation) return {heightOf(0), heightOf(2 * last)};
    std::vector<float> heights;
    for (int layer = first; layer <= last; ++layer) heights.push_back(heightOf(2 * layer));
    return heights;
}

std::vector<Arrow> forQuarter(Move move, const CubePose& pose) {
    constexpr float kEndOn = 0.72F;
    // Of half the cube.
    constexpr float kOnFace = 0.66F;
    constexpr float kAroundCube = 2.1F;
    constexpr float kGap = 0.45F;
    const Sketch sketch(move, pose);
    const auto heights = heightsOf(move, pose.size);
    const float half = static_cast<float>(pose.size) / 2;
    const bool isEndOn = std::abs(sketch.facing()) > kEndOn;
    const float nearEnd = std::copysign(half, sketch.facing());
    if (isEndOn && move.kind == Move::Kind::Rotation) {
        return {sketch.arc(0, kAroundCube * half, kHalfCircle / 2),
                sketch.arc(0, kAroundCube * half, kHalfCircle / 2, -1)};
    }
    std::vector<Arrow> arrows;
    const bool isLevel = move.face == Face::U || move.face == Face::D;
    if (isLevel && !isEndOn && pose.grid(Face::F).frontality() < kLeastFrontality) {
        for (const float height : heights) arrows.push_back(sketch.hook(height, kGap * (2 * half - std::abs(height))));
        return arrows;
    }
    const bool turnsNearEnd =
        std::ranges::any_of(heights, [&](float height) { return std::abs(height - nearEnd) < 1; });
    if (isEndOn && turnsNearEnd) arrows.push_back(sketch.arc(nearEnd, kOnFace * half, 0.9F * kHalfCircle));
    if (arrows.empty() || heights.size() > 1) {
        for (const float height : heights) sketch.addStraight(height, arrows);
        if (move.kind == Move::Kind::Rotation) sketch.addStraight(0, arrows);
    }
    if (isEndOn && !turnsNearEnd) arrows.push_back(sketch.arc(heights.front(), kAroundCube * half, kHalfCircle / 2));
    return arrows;
}

}  // namespace

std::vector<Arrow> arrowsFor(Move move, const CubePose& pose) {
    auto arrows = forQuarter(move, pose);
    for (std::size_t count = move.quarters == 2 ? arrows.size() : 0, at = 0; at < count; ++at) {
        auto shorter = arrows[at];
        const double apart = pose.scale * pose.size / 7.0;
        while (shorter.size() > 2 && cv::norm(shorter.back() - arrows[at].back()) < apart) shorter.pop_back();
        arrows.push_back(shorter);
    }
    return arrows;
}

int sidesInView(const CubePose& pose) {
    return static_cast<int>(
        std::ranges::count_if(kFaces, [&](Face face) { return pose.grid(face).frontality() > kLeastFrontality; }));
}

bool wouldShow(Move move, const Cube& cube, const CubePose& pose) {
    // Four stickers are on most cubes somewhere.
    if (cube.size() == 2 && sidesInView(pose) < 2) return move.kind == Move::Kind::Rotation;
    const auto after = cube * Moves{move};
    const auto looksLike = [&](const Cube& other) {
        const auto stickersOf = [&](const Cube& whole, Face face) {
            return whole.stickers().subspan(index(face) * cube.stickersPerFace(), cube.stickersPerFace());
        };
        return std::ranges::all_of(kFaces, [&](Face face) {
            return pose.grid(face).frontality() < kLeastFrontality ||
                   std::ranges::equal(stickersOf(other, face), stickersOf(after, face));
        });
    };
    // A turn of the only side in view looks like one of the whole cube.
    return move.kind == Move::Kind::Rotation ||
           (!looksLike(cube) && !looksLike(cube * Moves{{move.face, move.quarters, Move::Kind::Rotation}}));
}

}  // namespace cubelens
