#pragma once

#include "calibration/profile.hpp"

/// How a profile expects stickers to look. Scanning and following both start from here, and then fit the light.
namespace cubelens {

/// Each colour's reference. One that lies outside its range is moved into it, so that a range takes its colour along.
PerColour<Rgb> typicalColours(const Profile& profile);

/// How much it counts that a profile's masks give a sticker the colour `own`, where the default profile's give it
/// `usual`: the natural logarithm of the odds against each other colour. The default ranges add nothing to the typical
/// colours, so only what the user has changed counts, unless the profile is locked.
float evidenceOfMask(const Profile& profile, Colour own, std::optional<Colour> usual);

/// Stickers scatter about their colour by Student's t distribution, in three dimensions: a bell curve whose heavy
/// tails leave room for a glint or a finger. Distances are in standard deviations.
namespace scatter {

constexpr float kFreedom = 5;

/// The density, as a share of that in the middle.
inline float falloff(float squaredDistance) {
    const float base = 1 + squaredDistance / kFreedom;
    return 1 / (base * base * base * base);
}

/// The weight that makes least squares fit this distribution.
inline float weight(float squaredDistance) {
    return (kFreedom + 3) / (kFreedom + squaredDistance);
}

}  // namespace scatter
}  // namespace cubelens
