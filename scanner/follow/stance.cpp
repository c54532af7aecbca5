#include "scanner/follow/stance.hpp"

#include <algorithm>
#include <cmath>

#include <opencv2/core.hpp>

#include "solver/puzzle/cube.hpp"

namespace cubelens::following {
namespace {

/// A block of layers, as the camera sees it.
struct Block {
    cv::Matx33f rotation;
    cv::Vec3f axis;  ///< In the cube's space.
    float half, low, high;

    /// Whether the block stands between the camera and a point that lies beyond one of its two ends.
    bool hides(const cv::Vec3f& point, const cv::Vec3f& camera) const {
        const cv::Vec3f from = rotation.t() * point;
        const cv::Vec3f way = rotation.t() * camera - from;
        return std::ranges::any_of(std::array{low, high}, [&](float height) {
            const float share = (height - from.dot(axis)) / way.dot(axis);
            const cv::Vec3f met = from + way * share;
            return share > 0 && std::max({std::abs(met[0]), std::abs(met[1]), std::abs(met[2])}) < half + 1e-3F;
        });
    }
};

}  // namespace

cv::Matx33f smallRotation(const cv::Vec3f& angles) {
    // Cayley's formula, with the first two terms of the tangent's series.
    const cv::Vec3f v = angles * (0.5F + angles.dot(angles) / 24);
    const cv::Matx33f cross(0, -v[2], v[1], v[2], 0, -v[0], -v[1], v[0], 0);
    return cv::Matx33f::eye() + (cross + cross * cross) * (2 / (1 + v.dot(v)));
}

Stance Stance::beforeGrip(int grip) const {
    const auto& turn = gripRotations()[grip];
    auto before = *this;
    before.rotation = rotation * turn;
    before.twisted = faceTowards(turn.t() * outwardOf(twisted));
    return before;
}

Stance Stance::twistedBy(float angle, bool layerStays) const {
    auto next = *this;
    next.twist += angle;
    if (layerStays) next.rotation = rotation * smallRotation(outwardOf(twisted) * angle);
    return next;
}

Tiling::Tiling(int size) : size_(size), patches_(size / 2) {
    for (int depth = 1; depth <= size / 2; ++depth) {
        for (const auto twisted : kFaces) addPatches(twisted, depth, patches_[depth - 1][index(twisted)]);
    }
}

void Tiling::addPatches(Face twisted, int depth, std::vector<Patch>& patches) const {
    const float middle = static_cast<float>(size_ - 1) / 2;
    for (const auto face : kFaces) {
        const auto& [outward, right, down] = kFaceAxes[index(face)];
        for (const bool turns : {false, true}) {
            Patch patch{toSpace(outward), toSpace(right), toSpace(down), turns};
            for (int cell = 0; cell < size_ * size_; ++cell) {
                const int facelet = index(face) * size_ * size_ + cell;
                const float height = toSpace(stickerPosition(facelet, size_)).dot(outwardOf(twisted)) / 2;
                const cv::Point2f at = cv::Point(cell % size_, cell / size_);
                if ((height >= middle - static_cast<float>(depth - 1)) == turns)
                    patch.cells.push_back({facelet, at.x - middle, at.y - middle});
            }
            if (!patch.cells.empty()) patches.push_back(std::move(patch));
        }
    }
}

void Tiling::draw(const Stance& stance, std::vector<Tile>& tiles) const {
    const float nearness = CubePose::usualNearness(size_);
    constexpr float kEdgeOn = 0.12F;
    // A layer that is twisted by less hides no sticker's middle. In radians.
    constexpr float kHiding = 0.25F;
    const float half = static_cast<float>(size_) / 2;
    const float height = half + CubePose::kUsualRim;
    const auto axis = outwardOf(stance.twisted);
    const float inner = half / (half + stance.outerRows - 1);
    const float cut = (half - static_cast<float>(stance.depth)) * inner;
    const auto widthAt = [&](float middle) { return inner * (std::abs(middle) > half - 1 ? stance.outerRows : 1); };
    const auto placeOf = [&](float middle) {
        return inner * middle + std::copysign(widthAt(middle) - inner, middle) / 2;
    };
    const std::array<Block, 2> blocks{{{stance.rotation, axis, half, -half, cut},
                                       {stance.rotation * smallRotation(axis * -stance.twist), axis, half, cut, half}}};
    const cv::Vec3f camera(0, 0, -1 / nearness);
    const bool layerIsNearer = (stance.rotation * axis).dot(camera) > cut;
    tiles.clear();
    for (const auto& patch : patches_[stance.depth - 1][index(stance.twisted)]) {
        const auto& rotation = blocks[patch.turns ? 1 : 0].rotation;
        const cv::Vec3f outward = rotation * patch.outward;
        if (-outward[2] - nearness * height < kEdgeOn) continue;
        const cv::Vec3f right = rotation * patch.right;
        const cv::Vec3f down = rotation * patch.down;
        const bool mayBeHidden = patch.turns != layerIsNearer && std::abs(stance.twist) > kHiding;
        for (const auto& cell : patch.cells) {
            const cv::Vec3f point = outward * height + right * placeOf(cell.across) + down * placeOf(cell.down);
            if (mayBeHidden && blocks[patch.turns ? 0 : 1].hides(point, camera)) continue;
            const float shrink = 1 / (1 + nearness * point[2]);
            const cv::Point2f seen(point[0] * shrink, point[1] * shrink);
            const auto step = [&](const cv::Vec3f& way) {
                return (cv::Point2f(way[0], way[1]) - seen * (nearness * way[2])) * (shrink * stance.scale);
            };
            tiles.push_back({cell.facelet, stance.centre + seen * stance.scale, step(right) * widthAt(cell.across),
                             step(down) * widthAt(cell.down)});
        }
    }
}

}  // namespace cubelens::following
