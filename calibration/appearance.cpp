#include "calibration/appearance.hpp"

#include <algorithm>

namespace cubelens {

PerColour<Rgb> typicalColours(const Profile& profile) {
    auto colours = profile.references;
    for (int colour = 0; colour < kColourCount; ++colour) {
        const auto& range = profile.ranges[colour];
        const auto reference = toHsv(colours[colour]);
        // Brightness is the light's doing, and is fitted to each picture.
        Hsv moved(reference[0], std::clamp(reference[1], range.low[1], std::max(range.low[1], range.high[1])),
                  reference[2]);
        if (!range.holdsHue(moved[0])) moved[0] = range.middle()[0];
        if (moved != reference) colours[colour] = toRgb(moved);
    }
    return colours;
}

float evidenceOfMask(const Profile& profile, Colour own, std::optional<Colour> usual) {
    constexpr float kLocked = 4;
    constexpr float kChanged = 2;
    if (profile.locked) return kLocked;
    return own == usual ? 0 : kChanged;
}

}  // namespace cubelens
