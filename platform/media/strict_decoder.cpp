#include "platform/media/strict_decoder.hpp"

#include <algorithm>

namespace cubelens {

StrictDecoder::StrictDecoder(AVCodecID codec, std::int64_t mostPixels)
    : decoder_(avcodec_alloc_context3(avcodec_find_decoder(codec))) {
    av_log_set_level(AV_LOG_QUIET);
    decoder_->err_recognition = AV_EF_EXPLODE;
    decoder_->max_pixels = mostPixels;
    avcodec_open2(decoder_.get(), nullptr, nullptr);
}

AVFrame* StrictDecoder::decode(std::string_view bytes) {
    // An empty packet would tell the decoder that the stream has ended.
    const ffmpeg::Packet packet(av_packet_alloc());
    if (bytes.empty() || av_new_packet(packet.get(), static_cast<int>(bytes.size())) < 0) return nullptr;
    std::ranges::copy(bytes, packet->data);
    const bool whole = avcodec_send_packet(decoder_.get(), packet.get()) >= 0 &&
                       avcodec_receive_frame(decoder_.get(), picture_.get()) >= 0;
    return whole ? picture_.get() : nullptr;
}

}  // namespace cubelens
