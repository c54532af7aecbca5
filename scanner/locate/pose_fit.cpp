#include "scanner/locate/pose_fit.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

#include <opencv2/core.hpp>

namespace cubelens {
namespace {

// From here up, a face's stickers count in full.
constexpr float kFullFrontality = 0.4F;
constexpr float kSmallestScale = 7;
// The likeness that a cell has by chance, on a hand or a background.
constexpr float kChanceLikeness = 0.22F;

/// Finds the change of pose that moves points of its faces by given amounts.
class PoseFit {
public:
    /// The pose's freedoms, and the stickers' half width.
    using Unknowns = cv::Vec<float, CubePose::kFreedoms + 1>;

    explicit PoseFit(const CubePose& pose) : pose_(pose) {}

    /// The face that the next demands are about.
    void chooseFace(Face face) {
        constexpr float kStep = 0.004F;
        const auto toCells = pose_.grid(face).toPicture.inv();
        for (int k = 0; k < CubePose::kFreedoms; ++k) {
            CubePose::Change change;
            change[k] = kStep;
            slopes_[k] = (toCells * pose_.changed(change).grid(face).toPicture - cv::Matx33f::eye()) * (1 / kStep);
        }
    }

    /// Asks that a point move by `error` cells along `direction`. A sticker's edge may also get there by its growing.
    void demand(const cv::Point2f& point, const cv::Point2f& direction, float error, float weight, bool isEdge) {
        Demand added{{}, error, weight};
        for (int k = 0; k < CubePose::kFreedoms; ++k) {
            const auto moved = slopes_[k] * cv::Vec3f(point.x, point.y, 1);
            added.row[k] = direction.dot(cv::Point2f(moved[0], moved[1]) - point * moved[2]);
        }
        added.row[CubePose::kFreedoms] = isEdge ? 1 : 0;
        demands_.push_back(added);
    }

    /// Each tolerance, in cells, is a round in which demands that miss by more count for little.
    CubePose solved(std::initializer_list<float> tolerances) const {
        // The lens and the rim are held to their usual values: a weight of 1 is one sticker's edge.
        const Unknowns stiffness{0, 0, 0, 0, 0, 0, 1.5F, 1, 1, 25, 25, 0.4F, 0};
        const Unknowns toUsual{0,
                               0,
                               0,
                               0,
                               0,
                               0,
                               CubePose::kUsualNearness - pose_.nearness,
                               -pose_.stretch[0],
                               -pose_.stretch[1],
                               -pose_.keystone[0],
                               -pose_.keystone[1],
                               CubePose::kUsualRim - pose_.rim,
                               0};
        const Unknowns damping{0.15F, 0.15F, 0.15F, 0.1F, 0.1F, 0.4F, 2, 0.5F, 0.5F, 5, 5, 0.5F, 0.5F};
        Unknowns fit;
        for (const float tolerance : tolerances) {
            auto normal = Normal::diag(stiffness + damping);
            Unknowns sums = stiffness.mul(toUsual);
            for (const auto& [row, error, weight] : demands_) {
                const Unknowns weighted = row * (weight * closeness(error - row.dot(fit), tolerance));
                for (int i = 0; i < Unknowns::channels; ++i) {
                    for (int j = 0; j < Unknowns::channels; ++j) normal(i, j) += weighted[i] * row[j];
                }
                sums += weighted * error;
            }
            fit = normal.solve(sums, cv::DECOMP_CHOLESKY);
        }
        auto pose = pose_.changed(CubePose::Change(fit.val));
        pose.nearness = std::clamp(pose.nearness, 0.0F, 0.25F);
        pose.rim = std::clamp(pose.rim, -0.06F, 0.25F);
        return pose;
    }

private:
    using Normal = cv::Matx<float, Unknowns::channels, Unknowns::channels>;
    struct Demand {
        Unknowns row;
        float error, weight;
    };

    CubePose pose_;
    std::array<cv::Matx33f, CubePose::kFreedoms> slopes_;
    std::vector<Demand> demands_;
};

CubePose movedOntoEdges(const MeasuredCube& cube) {
    PoseFit fit(cube.pose);
    for (const auto& [face, grid, cells] : cube.sides) {
        fit.chooseFace(face);
        const float trust = std::min(1.0F, 1.6F * grid.frontality());
        for (int at = 0; at < std::ssize(cells); ++at) {
            const auto middle = cv::Point2f(cv::Point(at % grid.size, at / grid.size)) + cv::Point2f(0.5F, 0.5F);
            for (int k = 0; k < 4; ++k) {
                const auto& side = cells[at].sides[k];
                const float weight = side.evidence * cells[at].flatness * trust * trust;
                const cv::Point2f outward = kOutward[k];
                if (weight > 0.02F)
                    fit.demand(middle + outward * cube.reach, outward, side.reach - cube.reach, weight, true);
            }
        }
    }
    return fit.solved({0.3F, 0.15F, 0.1F});
}

CubePose movedOntoFace(const CubePose& pose, Face name, const Grid& face) {
    PoseFit fit(pose);
    fit.chooseFace(name);
    const Grid toCells{face.size, pose.grid(name).toPicture.inv() * face.toPicture};
    for (const auto& corner : Grid{face.size}.corners()) {
        const auto error = toCells.at(corner.x, corner.y) - corner;
        fit.demand(corner, {1, 0}, error.x, 2, false);
        fit.demand(corner, {0, 1}, error.y, 2, false);
    }
    return fit.solved({10});
}

}  // namespace

MeasuredCube measureCube(const Pyramid& pyramid, const CubePose& pose, float steepest) {
    MeasuredCube cube{pose, steepest};
    if (!(pose.scale >= kSmallestScale)) return cube;
    std::vector<Cell> all;
    for (const auto face : kFaces) {
        const auto grid = pose.grid(face);
        if (!(grid.frontality() > steepest)) continue;
        cube.sides.push_back({face, grid, measureCells(pyramid, grid)});
        all.insert(all.end(), cube.sides.back().cells.begin(), cube.sides.back().cells.end());
    }
    cube.reach = stickerReach(all);
    for (const auto& side : cube.sides) {
        const float weight =
            std::min(1.0F, std::lerp(0.2F, 1.0F, (side.grid.frontality() - steepest) / (kFullFrontality - steepest)));
        for (const auto& cell : side.cells)
            cube.evidence += weight * (stickerLikeness(cell, cube.reach) - kChanceLikeness);
    }
    return cube;
}

MeasuredCube alignedCube(const Pyramid& pyramid, const MeasuredCube& start, int rounds) {
    auto best = start;
    auto now = start;
    for (int round = 0; round < rounds && !now.sides.empty(); ++round) {
        now = measureCube(pyramid, movedOntoEdges(now), now.steepest);
        if (now.evidence > best.evidence - 0.1F && !now.sides.empty()) best = now;
    }
    return best;
}

std::vector<CubePose> posesOneCellOff(const MeasuredCube& cube) {
    std::vector<CubePose> poses;
    for (const auto& side : cube.sides) {
        if (side.grid.frontality() < kFullFrontality) continue;
        for (const auto& step : kOutward)
            poses.push_back(movedOntoFace(cube.pose, side.face, side.grid.moved(step.x, step.y, side.grid.size)));
    }
    return poses;
}

std::vector<CubePose> posesOfOtherDepths(const CubePose& pose, Face name, const Grid& face) {
    constexpr float kStep = 0.065F;  // Radians.
    constexpr int kSteps = 4;
    const auto outward = pose.rotation * toSpace(kFaceAxes[index(name)].outward);
    const auto right = pose.rotation * toSpace(kFaceAxes[index(name)].right);
    std::vector<CubePose> poses;
    for (int across = -kSteps; across <= kSteps; ++across) {
        for (int down = -kSteps; down <= kSteps; ++down) {
            if (across * across + down * down > kSteps * kSteps + 1) continue;
            const cv::Vec3f tilt = (right * across + right.cross(outward) * down) * kStep;
            CubePose::Change change;
            std::ranges::copy(tilt.val, change.val);
            poses.push_back(pose.changed(change).throughLensThatShows(name, face));
        }
    }
    return poses;
}

std::array<CubePose, 2> posesBehind(const Grid& face, float stretch) {
    const float half = static_cast<float>(face.size) / 2;
    const auto unstretched = [&](const cv::Point2f& step) {
        return cv::Vec2f(step.x / (1 + stretch), step.y / (1 - stretch));
    };
    const auto a = unstretched(face.at(half + 0.5F, half) - face.at(half - 0.5F, half));
    const auto b = unstretched(face.at(half, half + 0.5F) - face.at(half, half - 0.5F));
    // The two steps are equally long and at right angles in space, which gives their depths but for one sign.
    const auto depths = std::sqrt(std::complex<float>(b.dot(b) - a.dot(a), -2 * a.dot(b)));
    std::array<CubePose, 2> poses;
    for (int k = 0; k < 2; ++k) {
        const float sign = k == 0 ? 1 : -1;
        const cv::Vec3f across(a[0], a[1], sign * depths.real());
        const cv::Vec3f right = cv::normalize(across);
        const cv::Vec3f down = cv::normalize(cv::Vec3f(b[0], b[1], sign * depths.imag()));
        const cv::Vec3f out = down.cross(right);
        auto& pose = poses[k];
        pose.size = face.size;
        pose.rotation = {right[0], -down[0], out[0], right[1], -down[1], out[1], right[2], -down[2], out[2]};
        pose.stretch = {stretch, 0};
        pose.scale = static_cast<float>(cv::norm(across)) * (1 + pose.nearness * half * out[2]);
        pose.centre = face.centre() - pose.grid(Face::F).centre();
        for (int round = 0; round < 2; ++round) pose = movedOntoFace(pose, Face::F, face);
    }
    return poses;
}

}  // namespace cubelens
