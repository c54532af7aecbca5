#include "scanner/locate/pose.hpp"

#include <algorithm>
#include <cmath>

#include <opencv2/core.hpp>

#include "solver/puzzle/cube.hpp"

namespace cubelens {
namespace {

cv::Matx34f projectionOf(const CubePose& pose) {
    const auto [wider, skew] = pose.stretch.val;
    const float s = pose.scale;
    const cv::Matx33f lens(s * (1 + wider), s * skew, pose.centre.x, s * skew, s * (1 - wider), pose.centre.y, 0, 0, 1);
    const cv::Matx34f pinhole(1, 0, 0, 0, 0, 1, 0, 0, pose.keystone[0], pose.keystone[1], pose.nearness, 1);
    const auto& r = pose.rotation;
    return lens * pinhole *
           cv::Matx44f(r(0, 0), r(0, 1), r(0, 2), 0, r(1, 0), r(1, 1), r(1, 2), 0, r(2, 0), r(2, 1), r(2, 2), 0, 0, 0,
                       0, 1);
}

/// Rodrigues' formula.
cv::Matx33f rotationBy(const cv::Vec3f& angles) {
    const float angle = std::sqrt(angles.dot(angles)) + 1e-9F;
    const cv::Vec3f axis = angles / angle;
    const cv::Matx33f cross(0, -axis[2], axis[1], axis[2], 0, -axis[0], -axis[1], axis[0], 0);
    return cv::Matx33f::eye() + cross * std::sin(angle) + cross * cross * (1 - std::cos(angle));
}

}  // namespace

cv::Vec3f toSpace(const Vector& vector) {
    return cv::Vec3i(vector[0], vector[1], vector[2]);
}

cv::Point2f CubePose::project(const cv::Vec3f& point) const {
    const auto seen = projectionOf(*this) * cv::Vec4f(point[0], point[1], point[2], 1);
    return {seen[0] / seen[2], seen[1] / seen[2]};
}

Grid CubePose::grid(Face face) const {
    const auto& axes = kFaceAxes[index(face)];
    const float half = static_cast<float>(size) / 2;
    const auto right = toSpace(axes.right);
    const auto down = toSpace(axes.down);
    const cv::Vec3f origin = toSpace(axes.outward) * (half + rim + bend.widths[0] - 1) - (right + down) * half;
    const cv::Matx43f onCube(right[0], down[0], origin[0], right[1], down[1], origin[1], right[2], down[2], origin[2],
                             0, 0, 1);
    return {size, projectionOf(*this) * onCube, bend};
}

CubePose CubePose::changed(const Change& change) const {
    auto pose = *this;
    pose.rotation = rotationBy({change[Pitch], change[Yaw], change[Roll]}) * rotation;
    pose.centre += cv::Point2f(change[Across], change[Down]) * scale;
    pose.scale *= std::exp(change[Scale]);
    pose.nearness += change[Nearness];
    pose.stretch += cv::Vec2f(change[Stretch], change[Skew]);
    pose.keystone += cv::Vec2f(change[KeystoneX], change[KeystoneY]);
    pose.rim += change[Rim];
    return pose;
}

CubePose CubePose::namedLike(const cv::Matx33f& other) const {
    auto pose = *this;
    pose.rotation =
        rotation * std::ranges::max(gripRotations(), {}, [&](const auto& grip) { return other.dot(rotation * grip); });
    return pose;
}

cv::Vec3f outwardOf(Face face) {
    return toSpace(kFaceAxes[index(face)].outward);
}

Face faceTowards(const cv::Vec3f& way) {
    return std::ranges::max(kFaces, {}, [&](Face face) { return way.dot(outwardOf(face)); });
}

cv::Matx33f rotationInSpace(const Moves& rotations) {
    const auto held = Cube(1) * rotations;
    cv::Matx33f rotation;
    for (const auto face : {Face::R, Face::U, Face::F}) {
        rotation += outwardOf(face) * toSpace(kFaceAxes[index(held[index(face)])].outward).t();
    }
    return rotation;
}

const std::vector<cv::Matx33f>& gripRotations() {
    static const auto kRotations = [] {
        std::vector<cv::Matx33f> rotations;
        std::ranges::transform(grips(), std::back_inserter(rotations), rotationInSpace);
        return rotations;
    }();
    return kRotations;
}

float angleBetween(const cv::Matx33f& a, const cv::Matx33f& b) {
    return std::acos(std::clamp((a.dot(b) - 1) / 2, -1.0F, 1.0F));
}

}  // namespace cubelens
