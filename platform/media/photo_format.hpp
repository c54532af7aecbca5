#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <opencv2/core/types.hpp>

namespace cubelens {

enum class PhotoFormat : std::uint8_t { Jpeg, Png, WebP, Bmp, Heic };

/// From a file's first 256 bytes, whatever it is called.
std::optional<PhotoFormat> photoFormat(std::string_view bytes);

/// What a photo says of itself before its pixels.
struct PhotoHeader {
    cv::Size size;              ///< Empty where the header is damaged.
    std::string colourProfile;  ///< ICC.
    /// Exif's, from 1 to 8.
    int orientation = 1;
    /// A JPEG without its end marker may have been cut off.
    bool lacksEnd = false;
};

/// For JPEG, PNG and WebP. The other formats' decoders read their own.
PhotoHeader readHeader(std::string_view bytes, PhotoFormat format);

}  // namespace cubelens
