#pragma once

#include <string_view>

#include "platform/media/ffmpeg.hpp"
#include "platform/media/source.hpp"

namespace cubelens {

/// Decodes single pictures. Other decoders fill what is missing with grey, and call that success.
class StrictDecoder {
public:
    explicit StrictDecoder(AVCodecID codec, std::int64_t mostPixels = kMostPixels);

    /// Null when the bytes are empty, cut short or damaged. The picture lasts until the next call.
    AVFrame* decode(std::string_view bytes);

private:
    ffmpeg::Decoder decoder_;
    ffmpeg::Picture picture_{av_frame_alloc()};
};

}  // namespace cubelens
