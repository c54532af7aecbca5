#include "scanner/locate/pose_fit.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

#include "scanner/maths/least_squares.hpp"

// A pose is fitted as in edge-based model tracking (Harris's RAPiD): draw the cube's stickers where the pose puts them,
// look for the real edge beside each drawn one, and move the pose by least squares so that they meet.

namespace cubelens {
namespace {

// From this frontality up, a face's stickers count in full.
constexpr float kFullFrontality = 0.4F;

/// Finds the small change of pose that moves points of its faces by given amounts: one Gauss-Newton step.
class PoseFit {
public:
    explicit PoseFit(const CubePose& pose) : pose_(pose) {
        using enum CubePose::Freedom;
        // Weights, where 1 is one clear edge of a sticker. Damping keeps a step short, as in Levenberg's method.
        constexpr float kTurnDamping = 0.15F;
        constexpr float kShiftDamping = 0.1F;
        constexpr float kScaleDamping = 0.4F;
        constexpr float kWidthDamping = 0.5F;
        for (const auto turn : {Pitch, Yaw, Roll}) fit_.firmness[turn] = kTurnDamping;
        for (const auto shift : {Across, Down}) fit_.firmness[shift] = kShiftDamping;
        fit_.firmness[Scale] = kScaleDamping;
        fit_.firmness[kStickerWidth] = kWidthDamping;
        // One or two faces say little about the lens and the rim, so these are also drawn to their usual values.
        constexpr Spring kNearness{.stiffness = 1.5F, .damping = 2};
        constexpr Spring kStretch{.stiffness = 1, .damping = 0.5F};
        constexpr Spring kKeystone{.stiffness = 25, .damping = 5};
        constexpr Spring kRim{.stiffness = 0.4F, .damping = 0.5F};
        tie(Nearness, kNearness, CubePose::usualNearness(pose.size) - pose.nearness);
        tie(Stretch, kStretch, -pose.stretch[0]);
        tie(Skew, kStretch, -pose.stretch[1]);
        tie(KeystoneX, kKeystone, -pose.keystone[0]);
        tie(KeystoneY, kKeystone, -pose.keystone[1]);
        tie(Rim, kRim, CubePose::kUsualRim - pose.rim);
    }

    /// Chooses the face that the next demands are about, and finds by finite differences how each freedom moves it.
    void chooseFace(Face face) {
        constexpr float kStep = 0.004F;
        const auto toCells = pose_.grid(face).toPicture.inv();
        for (int freedom = 0; freedom < CubePose::kFreedoms; ++freedom) {
            CubePose::Change change;
            change[freedom] = kStep;
            warps_[freedom] = (toCells * pose_.changed(change).grid(face).toPicture - cv::Matx33f::eye()) * (1 / kStep);
        }
    }

    /// Asks that a point move by `error` cells along `direction`. A sticker's edge may also get there by its growing.
    void demand(const cv::Point2f& point, const cv::Point2f& direction, float error, float weight, bool isEdge) {
        Fit::Unknowns slopes;
        for (int freedom = 0; freedom < CubePose::kFreedoms; ++freedom) {
            const auto moved = warps_[freedom] * cv::Vec3f(point.x, point.y, 1);
            slopes[freedom] = direction.dot(cv::Point2f(moved[0], moved[1]) - point * moved[2]);
        }
        slopes[kStickerWidth] = isEdge ? 1 : 0;
        fit_.measurements.push_back({slopes, error, weight});
    }

    /// The tolerances are in cells.
    CubePose solved(std::span<const float> tolerances) const {
        // What real cubes and cameras allow, in cells.
        constexpr float kNearestCamera = 4;
        constexpr float kThinnestRim = -0.06F;
        constexpr float kThickestRim = 0.25F;
        auto pose = pose_.changed(CubePose::Change(fit_.solved(tolerances).val));
        pose.nearness = std::clamp(pose.nearness, 0.0F, 1 / kNearestCamera);
        pose.rim = std::clamp(pose.rim, kThinnestRim, kThickestRim);
        return pose;
    }

private:
    /// The unknown that follows the pose's own.
    static constexpr int kStickerWidth = CubePose::kFreedoms;
    using Fit = RobustFit<kStickerWidth + 1>;
    struct Spring {
        float stiffness, damping;
    };

    void tie(int freedom, const Spring& spring, float toUsual) {
        fit_.firmness[freedom] = spring.stiffness + spring.damping;
        fit_.expected[freedom] = toUsual * spring.stiffness / fit_.firmness[freedom];
    }

    CubePose pose_;
    /// For each freedom, the homography by which a unit of it moves the chosen face, less the identity.
    std::array<cv::Matx33f, CubePose::kFreedoms> warps_;
    Fit fit_;
};

CubePose movedOntoEdges(const MeasuredCube& cube) {
    // On a steeper face a cell is few pixels wide, and its edges are placed less surely.
    constexpr float kSureFrontality = 0.625F;
    constexpr float kNegligibleWeight = 0.02F;
    PoseFit fit(cube.pose);
    for (const auto& [face, grid, cells] : cube.faces) {
        fit.chooseFace(face);
        const float trust = ramp(grid.frontality(), 0, kSureFrontality);
        for (int at = 0; at < std::ssize(cells); ++at) {
            for (int k = 0; k < 4; ++k) {
                const auto& edge = cells[at].edges[k];
                const float weight = edge.evidence * cells[at].flatness * trust * trust;
                const cv::Point2f outward = kOutward[k];
                if (weight > kNegligibleWeight)
                    fit.demand(middleOf(at, grid.size) + outward * cube.reach, outward, edge.reach - cube.reach, weight,
                               true);
            }
        }
    }
    return fit.solved(kEdgeTolerances);
}

}  // namespace

CubePose movedOntoFaces(CubePose pose, std::span<const NamedGrid> faces) {
    constexpr float kCornerWeight = 2;
    constexpr std::array kAnyError{10.0F};
    for (std::size_t round = 0; round < 2 * faces.size(); ++round) {
        PoseFit fit(pose);
        for (const auto& [name, face] : faces) {
            fit.chooseFace(name);
            // A pixel is many of a steep face's cells, so it weighs less.
            const float weight = kCornerWeight * face.frontality() * face.frontality();
            const auto drawn = pose.grid(name);
            const Grid toCells{face.size, drawn.toPicture.inv() * face.toPicture, face.bend};
            for (const auto& corner : Grid{face.size}.corners()) {
                const auto error = toCells.at(corner.x, corner.y) - drawn.bend.apply(corner, face.size);
                fit.demand(corner, {1, 0}, error.x, weight, false);
                fit.demand(corner, {0, 1}, error.y, weight, false);
            }
        }
        pose = fit.solved(kAnyError);
    }
    return pose;
}

MeasuredCube measureCube(const Pyramid& pyramid, const CubePose& pose, float steepest) {
    constexpr float kSmallestScale = 7;  // Pixels to a cell.
    // The likeness that a cell has by chance, on a hand or a background.
    constexpr float kChanceLikeness = 0.22F;
    constexpr float kWeightOfSteepest = 0.2F;
    MeasuredCube cube{pose, steepest};
    if (!(pose.scale >= kSmallestScale)) return cube;
    std::vector<Cell> all;
    for (const auto face : kFaces) {
        const auto grid = pose.grid(face);
        if (!(grid.frontality() > steepest)) continue;
        cube.faces.push_back({face, grid, measureCells(pyramid, grid)});
        all.insert(all.end(), cube.faces.back().cells.begin(), cube.faces.back().cells.end());
    }
    cube.reach = stickerReach(all);
    for (const auto& [face, grid, cells] : cube.faces) {
        const float weight = std::lerp(kWeightOfSteepest, 1.0F, ramp(grid.frontality(), steepest, kFullFrontality));
        for (const auto& cell : cells) cube.evidence += weight * (stickerLikeness(cell, cube.reach) - kChanceLikeness);
    }
    return cube;
}

MeasuredCube alignedCube(const Pyramid& pyramid, const MeasuredCube& start, int rounds) {
    // A later round lies more exactly on the edges, and wins though it explains this many stickers fewer.
    constexpr float kSlack = 0.1F;
    auto best = start;
    auto now = start;
    for (int round = 0; round < rounds && !now.faces.empty(); ++round) {
        now = measureCube(pyramid, movedOntoEdges(now), now.steepest);
        if (now.evidence > best.evidence - kSlack && !now.faces.empty()) best = now;
    }
    return best;
}

/// The pose from a square under weak perspective, which is then corrected for the true perspective.
std::array<CubePose, 2> posesBehind(const Grid& face) {
    const float half = static_cast<float>(face.size) / 2;
    const cv::Vec2f a = face.at(half + 0.5F, half) - face.at(half - 0.5F, half);
    const cv::Vec2f b = face.at(half, half + 0.5F) - face.at(half, half - 0.5F);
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
        pose = {.size = face.size, .bend = {cv::Vec4f::all(face.bend.meanWidth()), face.bend.pillow}};
        pose.rotation = {right[0], -down[0], out[0], right[1], -down[1], out[1], right[2], -down[2], out[2]};
        pose.scale = static_cast<float>(cv::norm(across)) * (1 + pose.nearness * half * out[2]);
        pose.centre = face.centre() - pose.grid(Face::F).centre();
        pose = movedOntoFaces(pose, std::array{NamedGrid{Face::F, face}});
    }
    return poses;
}

}  // namespace cubelens
