#pragma once

#include "platform/media/photo.hpp"

namespace cubelens {

/// The main picture of a HEIC or AVIF file, upright.
Result<DecodedPhoto> decodeHeic(std::string_view bytes, const std::string& source, std::int64_t mostPixels);

}  // namespace cubelens
