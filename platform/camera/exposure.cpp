#include "platform/camera/exposure.hpp"

#include <algorithm>
#include <cmath>

#include <linux/videodev2.h>

namespace cubelens {
namespace {

// Levels are stored values, from 0 to 1. Outside the wide band the controls are taken over, and then they are turned
// until the level is inside the narrow one.
constexpr float kTooDark = 0.33F;
constexpr float kTooBright = 0.97F;
constexpr float kLeastWanted = 0.48F;
constexpr float kMostWanted = 0.88F;
constexpr float kAim = 0.65F;
// In seconds: for the camera's own metering to have its turn, and for a change to show.
constexpr double kPatience = 0.6;
constexpr double kSettling = 0.35;
// A fifteenth of a second, in V4L2's 100 µs. Longer, and a hand blurs the cube.
constexpr int kLongestExposure = 666;
constexpr float kLargestStep = 2.5F;
constexpr int kStepsOfGain = 8;

}  // namespace

std::optional<Exposure::Control> Exposure::control(std::uint32_t id) const {
    v4l2_queryctrl range{.id = id};
    v4l2_control now{.id = id};
    if (device_.ask(VIDIOC_QUERYCTRL, &range) != 0 || device_.ask(VIDIOC_G_CTRL, &now) != 0 ||
        (range.flags & (V4L2_CTRL_FLAG_DISABLED | V4L2_CTRL_FLAG_READ_ONLY)) != 0)
        return std::nullopt;
    return Control{id, range.minimum, range.maximum, now.value, now.value};
}

bool Exposure::set(Control& control, int value) const {
    v4l2_control wanted{control.id, value};
    if (value == control.value || device_.ask(VIDIOC_S_CTRL, &wanted) != 0) return false;
    control.value = value;
    return true;
}

void Exposure::takeOver() {
    auto mode = control(V4L2_CID_EXPOSURE_AUTO);
    auto time = control(V4L2_CID_EXPOSURE_ABSOLUTE);
    const auto gain = control(V4L2_CID_GAIN);
    if (time && (!mode || mode->value == V4L2_EXPOSURE_MANUAL || set(*mode, V4L2_EXPOSURE_MANUAL))) {
        mode_ = mode;
        time->most = std::max(time->least, std::min(time->most, std::max(kLongestExposure, time->value)));
        knobs_.push_back(*time);
    } else if (const auto backlight = control(V4L2_CID_BACKLIGHT_COMPENSATION)) {
        knobs_.push_back(*backlight);
    }
    if (gain) knobs_.push_back(*gain);
}

/// False when no control can go any further that way.
bool Exposure::adjust(float level) {
    const bool brighter = level < kAim;
    // Light goes about as the square of the stored value.
    const float factor = std::clamp(kAim * kAim / (level * level + 1e-4F), 1 / kLargestStep, kLargestStep);
    const auto turn = [&](Control& knob) {
        const bool isTime = knob.id == V4L2_CID_EXPOSURE_ABSOLUTE;
        const int step = isTime ? std::abs(cvRound(static_cast<float>(knob.value) * (factor - 1)))
                                : (knob.most - knob.least) / kStepsOfGain;
        const int floor = isTime || knobs_.size() == 1 ? knob.least : std::min(knob.original, knob.most);
        return set(knob, std::clamp(knob.value + (brighter ? 1 : -1) * std::max(1, step), floor, knob.most));
    };
    return brighter ? std::ranges::any_of(knobs_, turn) : std::any_of(knobs_.rbegin(), knobs_.rend(), turn);
}

void Exposure::meter(const Lighting& light, double time) {
    if (givenUp_) return;
    if (!levelBefore_) {
        // A dark middle may be only the user's jumper, so with no cube in sight it takes a window to act.
        const bool poor = light.onCube ? light.level < kTooDark || light.level > kTooBright : light.isBacklit();
        if (!poor) wellLitAt_ = time;
        if (time - wellLitAt_ < kPatience) return;
        levelBefore_ = light.level;
        takeOver();
    } else if (time - changedAt_ < kSettling || (light.level >= kLeastWanted && light.level <= kMostWanted)) {
        return;
    }
    changedAt_ = time;
    if (adjust(light.level) || light.level > std::min(*levelBefore_, kTooDark) - 0.02F) return;
    // In a dark room the camera's own metering may do better, with gain that it does not let us set.
    restore();
    givenUp_ = true;
}

void Exposure::restore() {
    // Most cameras refuse an exposure time once they are automatic again.
    for (auto& knob : knobs_) set(knob, knob.original);
    if (mode_) set(*mode_, mode_->original);
}

}  // namespace cubelens
