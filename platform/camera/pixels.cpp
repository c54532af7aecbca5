#include "platform/camera/pixels.hpp"

#include <algorithm>

#include <linux/videodev2.h>

#include "platform/camera/modes.hpp"
#include "platform/media/converter.hpp"
#include "platform/media/strict_decoder.hpp"

extern "C" {
#include <libavutil/imgutils.h>
#include <libavutil/pixdesc.h>
}

namespace cubelens {
namespace {

struct Layout {
    std::uint32_t format;
    AVPixelFormat pixels;   ///< None for a JPEG.
    bool redFirst = false;  ///< The V plane comes before the U plane.
};

/// Those that keep the most colour come first.
constexpr auto kLayouts = std::to_array<Layout>({
    {V4L2_PIX_FMT_BGR24, AV_PIX_FMT_BGR24},        {V4L2_PIX_FMT_RGB24, AV_PIX_FMT_RGB24},
    {V4L2_PIX_FMT_XBGR32, AV_PIX_FMT_BGR0},        {V4L2_PIX_FMT_BGR32, AV_PIX_FMT_BGR0},
    {V4L2_PIX_FMT_ABGR32, AV_PIX_FMT_BGR0},        {V4L2_PIX_FMT_XRGB32, AV_PIX_FMT_0RGB},
    {V4L2_PIX_FMT_YUYV, AV_PIX_FMT_YUYV422},       {V4L2_PIX_FMT_UYVY, AV_PIX_FMT_UYVY422},
    {V4L2_PIX_FMT_YVYU, AV_PIX_FMT_YVYU422},       {V4L2_PIX_FMT_YUV422P, AV_PIX_FMT_YUV422P},
    {V4L2_PIX_FMT_NV12, AV_PIX_FMT_NV12},          {V4L2_PIX_FMT_NV21, AV_PIX_FMT_NV21},
    {V4L2_PIX_FMT_YUV420, AV_PIX_FMT_YUV420P},     {V4L2_PIX_FMT_YVU420, AV_PIX_FMT_YUV420P, true},
    {V4L2_PIX_FMT_MJPEG, AV_PIX_FMT_NONE},         {V4L2_PIX_FMT_JPEG, AV_PIX_FMT_NONE},
    {V4L2_PIX_FMT_RGB565, AV_PIX_FMT_RGB565LE},    {V4L2_PIX_FMT_SBGGR8, AV_PIX_FMT_BAYER_BGGR8},
    {V4L2_PIX_FMT_SGBRG8, AV_PIX_FMT_BAYER_GBRG8}, {V4L2_PIX_FMT_SGRBG8, AV_PIX_FMT_BAYER_GRBG8},
    {V4L2_PIX_FMT_SRGGB8, AV_PIX_FMT_BAYER_RGGB8},
});

AVColorSpace matrixOf(const v4l2_pix_format& format, bool jpeg) {
    // A JPEG has its own conventions, which hold unless the device says otherwise.
    const std::uint32_t usual = V4L2_MAP_YCBCR_ENC_DEFAULT(format.colorspace);
    switch (format.ycbcr_enc != V4L2_YCBCR_ENC_DEFAULT || jpeg ? format.ycbcr_enc : usual) {
        case V4L2_YCBCR_ENC_709:
        case V4L2_YCBCR_ENC_XV709:
            return AVCOL_SPC_BT709;
        case V4L2_YCBCR_ENC_BT2020:
        case V4L2_YCBCR_ENC_BT2020_CONST_LUM:
            return AVCOL_SPC_BT2020_NCL;
        case V4L2_YCBCR_ENC_SMPTE240M:
            return AVCOL_SPC_SMPTE240M;
        default:
            return AVCOL_SPC_BT470BG;
    }
}

AVColorRange rangeOf(const v4l2_pix_format& format, bool rgbOrJpeg) {
    const std::uint32_t usual = V4L2_MAP_QUANTIZATION_DEFAULT(rgbOrJpeg, format.colorspace, format.ycbcr_enc);
    const auto range = format.quantization != V4L2_QUANTIZATION_DEFAULT ? format.quantization : usual;
    return range == V4L2_QUANTIZATION_FULL_RANGE ? AVCOL_RANGE_JPEG : AVCOL_RANGE_MPEG;
}

}  // namespace

std::optional<int> preferenceOf(std::uint32_t format) {
    const auto layout = std::ranges::find(kLayouts, format, &Layout::format);
    return layout == kLayouts.end() ? std::nullopt : std::optional<int>(layout - kLayouts.begin());
}

bool isGreyFormat(std::uint32_t format) {
    constexpr std::array kGrey{V4L2_PIX_FMT_GREY, V4L2_PIX_FMT_Y8I,  V4L2_PIX_FMT_Y10, V4L2_PIX_FMT_Y10BPACK,
                               V4L2_PIX_FMT_Y12,  V4L2_PIX_FMT_Y12I, V4L2_PIX_FMT_Y16, V4L2_PIX_FMT_Z16};
    return std::ranges::count(kGrey, format) > 0;
}

bool isRawFormat(std::uint32_t format) {
    // Mosaics of 10 bits or more are called BG10, BA12 and so on, pRAA when packed, and ip3b in Intel's packing.
    const auto name = formatName(format);
    constexpr std::array<std::string_view, 10> kStarts{"BG1", "GB1", "BA1", "RG1", "BYR",
                                                       "pB",  "pG",  "pg",  "pR",  "ip3"};
    return std::ranges::any_of(kStarts, [&](auto start) { return name.starts_with(start); });
}

struct BufferReader::State {
    v4l2_pix_format format;
    Layout layout;
    Converter converter;
    StrictDecoder jpeg{AV_CODEC_ID_MJPEG};
    ffmpeg::Picture plain{av_frame_alloc()};

    /// Points `plain` into the bytes. Rows may be padded, and the other planes' are then padded in proportion.
    AVFrame* wrap(std::string_view bytes) const {
        auto& frame = *plain;
        frame.format = layout.pixels;
        frame.width = static_cast<int>(format.width);
        frame.height = static_cast<int>(format.height);
        if (av_image_fill_linesizes(frame.linesize, layout.pixels, frame.width) < 0) return nullptr;
        const std::int64_t tight = std::max(1, frame.linesize[0]);
        const auto padded = std::max<std::int64_t>(tight, format.bytesperline);
        for (auto& step : frame.linesize) step = static_cast<int>(step * padded / tight);
        auto* const start = reinterpret_cast<std::uint8_t*>(const_cast<char*>(bytes.data()));
        const int needed = av_image_fill_pointers(frame.data, layout.pixels, frame.height, start, frame.linesize);
        if (layout.redFirst) std::swap(frame.data[1], frame.data[2]);
        return needed > 0 && needed <= std::ssize(bytes) ? &frame : nullptr;
    }
};

BufferReader::BufferReader(const v4l2_pix_format& format)
    : state_(new State{format, kLayouts[preferenceOf(format.pixelformat).value()]}) {}

BufferReader::~BufferReader() = default;

std::optional<Frame> BufferReader::read(std::string_view bytes) {
    const bool jpeg = state_->layout.pixels == AV_PIX_FMT_NONE;
    auto* const in = jpeg ? state_->jpeg.decode(bytes) : state_->wrap(bytes);
    if (in == nullptr) return std::nullopt;
    const bool rgb = !jpeg && (av_pix_fmt_desc_get(state_->layout.pixels)->flags & AV_PIX_FMT_FLAG_RGB) != 0;
    in->colorspace = matrixOf(state_->format, jpeg);
    in->color_range = rangeOf(state_->format, rgb || jpeg);
    in->sample_aspect_ratio = {1, 1};
    auto frame = state_->converter.convert(*in);
    if (!frame) return std::nullopt;
    // FFmpeg takes all RGB for full range.
    if (rgb && in->color_range == AVCOL_RANGE_MPEG)
        frame->picture.convertTo(frame->picture, -1, 255.0 / 219, -16 * 255.0 / 219);
    if (jpeg && in->colorspace == AVCOL_SPC_BT470BG && in->color_range == AVCOL_RANGE_JPEG)
        frame->jpeg = std::make_shared<const std::string>(bytes);
    return frame;
}

}  // namespace cubelens
