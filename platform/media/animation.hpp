#pragma once

#include <filesystem>

#include "platform/media/source.hpp"

namespace cubelens {

/// From a file's first 32 bytes.
bool isAnimatedWebP(std::string_view bytes);

/// Opens an animated WebP, which neither FFmpeg 5 nor OpenCV 4.6 reads.
Result<std::unique_ptr<Source>> openAnimatedWebP(const std::filesystem::path& file);

}  // namespace cubelens
