#pragma once

#include <filesystem>

#include "platform/media/source.hpp"

namespace cubelens {

/// Opens an MP4, MOV, WebM, MKV, AVI or GIF file. Frames are upright, and in the colours that the file declares.
/// This uses FFmpeg directly, because OpenCV applies rotation tags backwards and decodes HD video in SD colours.
Result<std::unique_ptr<Source>> openVideo(const std::filesystem::path& file);

/// Reads YUV4MPEG2 from standard input. It takes no byte of a frame before that is asked for.
Result<std::unique_ptr<Source>> openStandardInput();

}  // namespace cubelens
