#pragma once

#include <memory>

extern "C" {
#include <libavcodec/avcodec.h>
}

/// Ownership of FFmpeg's objects.
namespace cubelens::ffmpeg {

template <class T, void (*Free)(T**)>
struct Freer {
    void operator()(T* object) const { Free(&object); }
};

template <class T, void (*Free)(T**)>
using Owned = std::unique_ptr<T, Freer<T, Free>>;

using Decoder = Owned<AVCodecContext, avcodec_free_context>;
using Packet = Owned<AVPacket, av_packet_free>;
using Picture = Owned<AVFrame, av_frame_free>;

}  // namespace cubelens::ffmpeg
