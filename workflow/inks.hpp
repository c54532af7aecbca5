#pragma once

#include "workflow/draft.hpp"

namespace cubelens {

/// What stickers are drawn with, as 0xRRGGBB.
using Inks = PerColour<std::uint32_t>;
constexpr Inks kUsualInks{0xFFFFFF, 0xD62839, 0x1FA855, 0xFFD81F, 0xFF8A1E, 0x1D63D8};

/// The usual ones, but for colours that the pictures show to be quite another, such as pink in place of orange.
Inks inksOf(const Draft& draft);

/// The one character that a sticker bears for someone who cannot tell the colours apart, in their language.
std::string markOf(Colour colour);

/// One face as the camera saw it, the way up that it has in the net. Where the picture itself was not kept, each
/// sticker is the colour that was measured. Empty for a face that was painted.
cv::Mat3b photoOf(const Draft& draft, Face face);

}  // namespace cubelens
