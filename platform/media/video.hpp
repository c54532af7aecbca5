#pragma once

#include <filesystem>

#include "platform/media/source.hpp"

namespace cubelens {

/// Opens an MP4, MOV, WebM, MKV, AVI or GIF file. Frames are upright, and in the colours that the file declares.
/// This uses FFmpeg directly, because OpenCV applies rotation tags backwards and decodes HD video in SD colours.
Result<std::unique_ptr<Source>> openVideo(const std::filesystem::path& file);

}  // namespace cubelens
