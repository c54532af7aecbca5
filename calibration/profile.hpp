#pragma once

#include <array>
#include <optional>
#include <string>

#include "calibration/hsv_range.hpp"
#include "data/error.hpp"
#include "solver/puzzle/face.hpp"

namespace cubelens {

/// One value for each colour, by `index(Colour)`.
template <class T>
using PerColour = std::array<T, kColourCount>;

/// What the six colours look like, to one camera or on one cube.
struct Profile {
    static constexpr int kVersion = 1;

    std::string name;
    PerColour<HsvRange> ranges;
    /// Where ranges overlap, the colour that comes later here wins.
    std::array<Colour, kColourCount> precedence = kColours;
    /// A typical sticker of each colour. Decoding starts from these, and lets the light change them.
    PerColour<Rgb> references;
    /// The references were measured on the user's own cube, so decoding stays close to them.
    bool measured = false;
    /// The ranges stay as they are while faces are captured.
    bool locked = false;
    /// Whether this camera's pictures are mirror images, once the user has said.
    std::optional<bool> mirrored;

    /// The colour whose range holds `colour`.
    std::optional<Colour> classify(const Hsv& colour) const;

    /// Moves one end of one channel of a range, and takes the other end along where they would cross.
    void setLimit(Colour colour, int channel, bool high, int value);

    bool operator==(const Profile&) const = default;
};

Json toJson(const Profile& profile);

/// Reads a profile's JSON. `origin` names the file in messages.
Result<Profile> parseProfile(std::string_view text, std::string_view origin);

std::optional<Profile> builtInProfile(const std::string& name);
/// The built-in profile that suits most cubes and rooms.
const Profile& defaultProfile();

}  // namespace cubelens
