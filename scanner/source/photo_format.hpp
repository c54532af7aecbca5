#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <opencv2/core/types.hpp>

namespace cubelens {

enum class PhotoFormat : std::uint8_t { Jpeg, Png, WebP, Bmp, Heic };

/// From a file's first 32 bytes, whatever it is called.
std::optional<PhotoFormat> photoFormat(std::string_view bytes);

/// The size that the header claims, without decoding. HEIC is not covered.
std::optional<cv::Size> claimedSize(std::string_view bytes, PhotoFormat format);

/// Whether a JPEG has its end marker. One without may have been cut off.
bool hasJpegEnd(std::string_view bytes);

/// The embedded ICC profile, if there is one. HEIC is not covered.
std::string colourProfile(std::string_view bytes, PhotoFormat format);

/// The EXIF orientation of a WebP, from 1 to 8.
int webpOrientation(std::string_view bytes);

}  // namespace cubelens
