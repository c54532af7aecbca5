#pragma once

#include <string>

#include "platform/media/ffmpeg.hpp"
#include "platform/media/source.hpp"

extern "C" {
#include <libavfilter/avfilter.h>
}

namespace cubelens {

/// Brings the frames of a video or a camera to BGR with square pixels, no larger than `kLongestFrameSide`, by the
/// range, matrix and transfer curve that each declares. HDR is tone-mapped.
class Converter {
public:
    /// Sets the frame's picture and scale. Nothing when FFmpeg cannot convert this kind of pixel.
    std::optional<Frame> convert(AVFrame& in);

private:
    bool build(const std::string& input, const std::string& filters);

    std::string recipe_;
    ffmpeg::Owned<AVFilterGraph, avfilter_graph_free> graph_;
    AVFilterContext *source_ = nullptr, *sink_ = nullptr;
    ffmpeg::Picture out_{av_frame_alloc()};
};

}  // namespace cubelens
