#include "workflow/watch.hpp"

#include <cmath>

namespace cubelens {

bool Patience::spend(float seconds) {
    // It takes five to hear the longest sentence.
    constexpr float kSeconds = 8;
    constexpr int kPrompt = 3;
    waited_ += seconds;
    if (waited_ < std::ldexp(kSeconds, std::max(0, reminders_ - kPrompt))) return false;
    waited_ = 0;
    ++reminders_;
    return true;
}

CubePose Watch::poseInHands() const {
    auto turned = *pose;
    turned.rotation = turned.rotation * gripRotations()[*grip].t();
    return turned;
}

Moves Watch::wayToHands(const Playback& place) const {
    if (!place.fixesGrip()) return grips()[place.grip];
    // Someone who only looks ahead sees the lesson as it is written.
    return grip && place.made == place.done ? inverse(place.rotations()) + grips()[*grip] : Moves();
}

}  // namespace cubelens
