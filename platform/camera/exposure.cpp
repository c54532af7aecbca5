#include "platform/camera/exposure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <linux/videodev2.h>
#include <nlohmann/json.hpp>

#include "platform/store/files.hpp"
#include "platform/store/places.hpp"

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
// In the order in which they are put back: most cameras refuse an exposure time once they are automatic again.
constexpr std::array<std::pair<const char*, std::uint32_t>, 4> kNoted{{{"time", V4L2_CID_EXPOSURE_ABSOLUTE},
                                                                       {"gain", V4L2_CID_GAIN},
                                                                       {"backlight", V4L2_CID_BACKLIGHT_COMPENSATION},
                                                                       {"mode", V4L2_CID_EXPOSURE_AUTO}}};
constexpr int kNoteVersion = 1;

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

/// A camera gets another number only when it is plugged in again, which resets it.
std::filesystem::path Exposure::noteFile() const {
    return store::configFolder() / fmt::format("exposure-{}.json", device_.number());
}

void Exposure::recover(const std::string& camera) {
    constexpr std::uintmax_t kLongestNote = 4096;
    camera_ = camera;
    const auto text = store::readFile(noteFile(), kLongestNote);
    if (!text) return;
    auto note = Json::parse(*text, nullptr, false);
    if (note.is_object() && note["version"].is_number() && note["version"] > kNoteVersion) return;
    if (note.is_object() && note["version"] == kNoteVersion && note["camera"] == camera) {
        for (const auto& [key, id] : kNoted) {
            if (auto now = control(id); now && note[key].is_number_integer()) set(*now, note[key]);
        }
    }
    std::error_code ignored;
    std::filesystem::remove(noteFile(), ignored);
}

void Exposure::takeOver() {
    Json note{{"version", kNoteVersion}, {"camera", camera_}};
    for (const auto& [key, id] : kNoted) {
        if (const auto now = control(id)) note[key] = now->value;
    }
    // A full disk is no reason to leave the cube in the dark.
    std::ignore = store::writeAtomically(noteFile(), note.dump(-1, ' ', false, Json::error_handler_t::replace));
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
    if (!std::exchange(levelBefore_, std::nullopt)) return;
    for (auto& knob : knobs_) set(knob, knob.original);
    if (mode_) set(*mode_, mode_->original);
    std::error_code ignored;
    std::filesystem::remove(noteFile(), ignored);
}

}  // namespace cubelens
