#include "scanner/locate/pose_tracker.hpp"

namespace cubelens {
namespace {

std::vector<CubePose> jolted(const CubePose& pose) {
    using enum CubePose::Freedom;
    // About as far as aligning reaches by itself.
    constexpr float kTilt = 0.25F;  // Radians.
    constexpr float kRoll = 0.2F;   // Radians.
    constexpr float kShift = 0.4F;  // Cells.
    std::vector<CubePose> poses;
    for (const auto& [freedom, amount] :
         {std::pair{Pitch, kTilt}, {Yaw, kTilt}, {Roll, kRoll}, {Across, kShift}, {Down, kShift}}) {
        for (const float sign : {1.0F, -1.0F}) {
            CubePose::Change change;
            change[freedom] = sign * amount;
            poses.push_back(pose.changed(change));
        }
    }
    return poses;
}

/// Each pose, moved onto the stickers near it.
std::vector<MeasuredCube> alignedCubes(const Pyramid& pyramid, const std::vector<CubePose>& poses) {
    constexpr int kRounds = 3;
    std::vector<MeasuredCube> cubes;
    cubes.reserve(poses.size());
    for (const auto& pose : poses) cubes.push_back(alignedCube(pyramid, measureCube(pyramid, pose), kRounds));
    return cubes;
}

}  // namespace

bool trackPose(const Pyramid& pyramid, const CubePose& last, const PoseJudge& accepts) {
    return accepts(alignedCubes(pyramid, {last})) || accepts(alignedCubes(pyramid, jolted(last)));
}

}  // namespace cubelens
