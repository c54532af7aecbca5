#include "platform/media/converter.hpp"

#include <algorithm>

#include <fmt/format.h>

extern "C" {
#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
}

namespace cubelens {
namespace {

// ITU-R BT.2408 puts a white sheet of paper at 203 nits. Möbius's curve leaves what is darker than its knee as it is,
// and highlights keep their saturation, since a sticker's hue is all that matters.
constexpr const char* kToneMapping =
    "zscale=t=linear:npl=203,format=gbrpf32le,zscale=p=bt709,tonemap=mobius:param=0.7:desat=0,"
    "zscale=t=bt709,format=gbrp,";

bool isHdr(const AVFrame& frame) {
    return frame.color_trc == AVCOL_TRC_ARIB_STD_B67 || frame.color_trc == AVCOL_TRC_SMPTE2084;
}

/// The size at which a player shows it.
cv::Size2d shownSize(const AVFrame& frame) {
    const double aspect = frame.sample_aspect_ratio.num > 0 ? av_q2d(frame.sample_aspect_ratio) : 1;
    // Rounding a size leaves an aspect such as 136:135, which is not worth blurring the picture for.
    constexpr double kNearlySquare = 0.02;
    return {frame.width * (std::abs(aspect - 1) < kNearlySquare ? 1 : aspect), static_cast<double>(frame.height)};
}

/// Says what an untagged frame is, as players take it.
void assumeUsualColours(AVFrame& frame) {
    constexpr int kHdLines = 720;
    if (isHdr(frame) && frame.color_primaries == AVCOL_PRI_UNSPECIFIED) frame.color_primaries = AVCOL_PRI_BT2020;
    if (frame.colorspace != AVCOL_SPC_UNSPECIFIED) return;
    const auto usual = std::min(frame.width, frame.height) >= kHdLines ? AVCOL_SPC_BT709 : AVCOL_SPC_BT470BG;
    frame.colorspace = isHdr(frame) ? AVCOL_SPC_BT2020_NCL : usual;
}

}  // namespace

bool Converter::build(const std::string& input, const std::string& filters) {
    graph_.reset(avfilter_graph_alloc());
    graph_->nb_threads = 1;
    const auto text = fmt::format("buffer@in={},{},buffersink@out", input, filters);
    if (avfilter_graph_parse_ptr(graph_.get(), text.c_str(), nullptr, nullptr, nullptr) < 0) return false;
    source_ = avfilter_graph_get_filter(graph_.get(), "buffer@in");
    sink_ = avfilter_graph_get_filter(graph_.get(), "buffersink@out");
    return avfilter_graph_config(graph_.get(), nullptr) >= 0;
}

std::optional<Frame> Converter::convert(AVFrame& in) {
    assumeUsualColours(in);
    const auto shown = shownSize(in);
    const double scale = std::max(1.0, std::max(shown.width, shown.height) / kLongestFrameSide);
    const cv::Size size(std::max(1, cvRound(shown.width / scale)), std::max(1, cvRound(shown.height / scale)));
    const auto input = fmt::format("video_size={}x{}:pix_fmt={}:time_base=1/1", in.width, in.height, in.format);
    // Full chroma first: zscale refuses odd sizes otherwise.
    const auto filters = fmt::format("scale={}:{}:flags=area,{}format=bgr24", size.width, size.height,
                                     isHdr(in) ? std::string("format=yuv444p10le,") + kToneMapping : "");
    if (recipe_ != input + filters) {
        recipe_.clear();
        if (!build(input, filters)) return std::nullopt;
        recipe_ = input + filters;
    }
    av_frame_unref(out_.get());
    if (av_buffersrc_write_frame(source_, &in) < 0 || av_buffersink_get_frame(sink_, out_.get()) < 0)
        return std::nullopt;
    const cv::Mat pixels(size, CV_8UC3, out_->data[0], out_->linesize[0]);
    return Frame{.picture = pixels.clone(), .scale = static_cast<float>(scale)};
}

}  // namespace cubelens
