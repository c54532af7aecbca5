#pragma once

#include <filesystem>

#include "scanner/source/source.hpp"

namespace cubelens {

/// Reads a JPEG, PNG, WebP, BMP or HEIC file, turned as its rotation tag says, and in sRGB.
Result<Frame> loadPhoto(const std::filesystem::path& file);
/// The same, from memory. `source` names it in messages.
Result<Frame> decodePhoto(std::string_view bytes, const std::string& source, std::int64_t mostPixels = kMostPixels);

/// Writes a picture in the format that the file's extension names.
Result<void> savePicture(const std::filesystem::path& file, const cv::Mat3b& picture);

}  // namespace cubelens
