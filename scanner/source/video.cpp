#include "scanner/source/video.hpp"

#include <fmt/core.h>
#include <opencv2/core.hpp>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/display.h>
#include <libswscale/swscale.h>
}

#include "data/store/files.hpp"

namespace cubelens {
namespace {

constexpr int kLongestMinutes = 120;

template <class T, void (*Free)(T**)>
struct Freer {
    void operator()(T* object) const { Free(&object); }
};

template <class T, void (*Free)(T**)>
using Owned = std::unique_ptr<T, Freer<T, Free>>;

int clockwiseQuarters(const AVStream& stream) {
#if LIBAVCODEC_VERSION_MAJOR >= 61
    const auto* const side = av_packet_side_data_get(stream.codecpar->coded_side_data,
                                                     stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    const std::uint8_t* matrix = side != nullptr ? side->data : nullptr;
#else
    const std::uint8_t* matrix = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
    if (matrix == nullptr) return 0;
    return -cvRound(av_display_rotation_get(reinterpret_cast<const std::int32_t*>(matrix)) / 90) & 3;
}

class Video : public Source {
public:
    explicit Video(std::string source) : source_(std::move(source)) {}

    bool open(const std::filesystem::path& file) {
        av_log_set_level(AV_LOG_QUIET);
        // FFmpeg also takes URLs and playlists. A file must lead to nothing but itself.
        AVDictionary* options = nullptr;
        av_dict_set(&options, "protocol_whitelist", "file", 0);
        av_dict_set(&options, "format_whitelist", "mov,matroska,avi,mpegts,ogg,flv,asf,yuv4mpegpipe", 0);
        AVFormatContext* opened = nullptr;
        const int status = avformat_open_input(&opened, ("file:" + file.string()).c_str(), nullptr, &options);
        av_dict_free(&options);
        container_.reset(opened);
        if (status < 0 || avformat_find_stream_info(opened, nullptr) < 0) return false;

        const AVCodec* codec = nullptr;
        const int number = av_find_best_stream(opened, AVMEDIA_TYPE_VIDEO, -1, -1, &codec, 0);
        if (number < 0) return false;
        stream_ = opened->streams[number];
        decoder_.reset(avcodec_alloc_context3(codec));
        if (!decoder_ || avcodec_parameters_to_context(decoder_.get(), stream_->codecpar) < 0) return false;
        decoder_->max_pixels = kMostPixels;
        decoder_->thread_count = 0;
        return avcodec_open2(decoder_.get(), codec, nullptr) >= 0;
    }

    bool isTooLong() const { return container_->duration > std::int64_t{kLongestMinutes} * 60 * AV_TIME_BASE; }

    Result<std::optional<Frame>> next() override {
        if (ended_) return std::nullopt;
        if (decode()) return convert();
        ended_ = true;
        // Containers round their counts, and edits drop a few frames.
        const bool cutShort = count_ == 0 || (damaged_ && count_ < stream_->nb_frames * 9 / 10);
        if (!cutShort) return std::nullopt;
        return fail(ErrorCode::UnreadableFile,
                    say("{} is damaged or cut short after {} frames. Copy it again.", source_, count_));
    }

private:
    bool decode() {
        while (true) {
            const int received = avcodec_receive_frame(decoder_.get(), frame_.get());
            if (received >= 0) return true;
            if (received == AVERROR_EOF || drained_) return false;
            const int read = av_read_frame(container_.get(), packet_.get());
            drained_ = read < 0;
            damaged_ = damaged_ || (drained_ && read != AVERROR_EOF) || (packet_->flags & AV_PKT_FLAG_CORRUPT) != 0;
            if (drained_ || packet_->stream_index == stream_->index) {
                // A packet that fails is skipped: the frames after it may be good.
                damaged_ = avcodec_send_packet(decoder_.get(), drained_ ? nullptr : packet_.get()) < 0 || damaged_;
            }
            av_packet_unref(packet_.get());
        }
    }

    Result<std::optional<Frame>> convert() {
        const auto& in = *frame_;
        const float scale = std::max(1.0F, static_cast<float>(std::max(in.width, in.height)) / kLongestFrameSide);
        const cv::Size size(std::max(1, cvRound(1.0 * in.width / scale)),
                            std::max(1, cvRound(1.0 * in.height / scale)));
        scaler_.reset(sws_getCachedContext(scaler_.release(), in.width, in.height,
                                           static_cast<AVPixelFormat>(in.format), size.width, size.height,
                                           AV_PIX_FMT_BGR24, SWS_AREA, nullptr, nullptr, nullptr));
        if (!scaler_) {
            ended_ = true;
            return fail(ErrorCode::UnreadableFile, say("{} has an unknown kind of pixel. Convert it to MP4.", source_));
        }
        constexpr int kUnchanged = 1 << 16;
        const bool untaggedHd = in.colorspace == AVCOL_SPC_UNSPECIFIED && std::min(in.width, in.height) >= 720;
        const int* const matrix = sws_getCoefficients(untaggedHd ? AVCOL_SPC_BT709 : in.colorspace);
        sws_setColorspaceDetails(scaler_.get(), matrix, in.color_range == AVCOL_RANGE_JPEG ? 1 : 0, matrix, 1, 0,
                                 kUnchanged, kUnchanged);

        // The scaler writes whole vectors, which may reach past a row's end.
        cv::Mat3b padded(size.height + 1, (size.width + 127) / 64 * 64);
        const std::array<std::uint8_t*, 4> planes{padded.data};
        const std::array<int, 4> strides{static_cast<int>(padded.step)};
        sws_scale(scaler_.get(), in.data, in.linesize, 0, in.height, planes.data(), strides.data());
        Frame frame{padded(cv::Rect({}, size)).clone(), source_, secondsOf(in), scale};
        if (const int quarters = clockwiseQuarters(*stream_); quarters > 0) {
            cv::rotate(frame.picture.clone(), frame.picture, quarters - 1);
        }
        ++count_;
        return frame;
    }

    double secondsOf(const AVFrame& frame) const {
        constexpr double kUsualRate = 30;
        if (frame.best_effort_timestamp == AV_NOPTS_VALUE) return static_cast<double>(count_) / kUsualRate;
        const auto start = stream_->start_time == AV_NOPTS_VALUE ? 0 : stream_->start_time;
        return static_cast<double>(frame.best_effort_timestamp - start) * av_q2d(stream_->time_base);
    }

    std::string source_;
    Owned<AVFormatContext, avformat_close_input> container_;
    Owned<AVCodecContext, avcodec_free_context> decoder_;
    Owned<AVPacket, av_packet_free> packet_{av_packet_alloc()};
    Owned<AVFrame, av_frame_free> frame_{av_frame_alloc()};
    std::unique_ptr<SwsContext, decltype(&sws_freeContext)> scaler_{nullptr, sws_freeContext};
    const AVStream* stream_ = nullptr;
    std::int64_t count_ = 0;
    bool drained_ = false, damaged_ = false, ended_ = false;
};

}  // namespace

Result<std::unique_ptr<Source>> openVideo(const std::filesystem::path& file) {
    if (auto readable = store::checkReadable(file); !readable) return fail(readable.error());
    auto video = std::make_unique<Video>(file.string());
    if (video->open(file)) {
        if (!video->isTooLong()) return video;
        return fail(ErrorCode::TooLarge,
                    say("{} lasts over {} minutes, which is the limit. Cut out the part that shows the cube.",
                        file.string(), kLongestMinutes));
    }
    return fail(ErrorCode::UnreadableFile,
                say("{} is damaged, or is not a photo or video. Use JPEG, PNG, WebP, BMP or HEIC photos, or an "
                    "MP4, MOV, WebM or AVI video.",
                    file.string()));
}

}  // namespace cubelens
