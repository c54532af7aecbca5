#include "platform/media/video.hpp"

#include <opencv2/core.hpp>

#include "platform/media/converter.hpp"
#include "platform/store/files.hpp"

extern "C" {
#include <libavformat/avformat.h>
}

namespace cubelens {
namespace {

constexpr int kLongestMinutes = 120;

/// Turns and mirrors a picture as the stream's display matrix says, to the nearest quarter turn.
void showAsMeant(cv::Mat3b& picture, const AVStream& stream) {
#if LIBAVCODEC_VERSION_MAJOR >= 61
    const auto* const side = av_packet_side_data_get(stream.codecpar->coded_side_data,
                                                     stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    const std::uint8_t* data = side != nullptr ? side->data : nullptr;
#else
    const std::uint8_t* data = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
    if (data == nullptr) return;
    // The stored pixel (p, q) is shown at (p, q, 1) times the matrix.
    const cv::Matx33d matrix = cv::Matx<std::int32_t, 3, 3>(reinterpret_cast<const std::int32_t*>(data));
    const int sideways = std::abs(matrix(0, 1)) > std::abs(matrix(0, 0)) ? 1 : 0;
    if (sideways == 1) picture = cv::Mat(picture.t());
    if (matrix(sideways, 0) < 0) cv::flip(picture, picture, 1);
    if (matrix(1 - sideways, 1) < 0) cv::flip(picture, picture, 0);
}

class Video : public Source {
public:
    explicit Video(std::string source) : source_(std::move(source)) {}

    /// Without a file, it is standard input, whose header says all that there is to know.
    bool open(const std::optional<std::filesystem::path>& file) {
        av_log_set_level(AV_LOG_QUIET);
        // FFmpeg also takes URLs and playlists. A file must lead to nothing but itself.
        AVDictionary* options = nullptr;
        av_dict_set(&options, "protocol_whitelist", file ? "file" : "pipe", 0);
        av_dict_set(&options, "format_whitelist", "mov,matroska,avi,mpegts,ogg,flv,asf,yuv4mpegpipe,gif", 0);
        AVFormatContext* opened = nullptr;
        const int status = avformat_open_input(&opened, file ? ("file:" + file->string()).c_str() : "pipe:0",
                                               file ? nullptr : av_find_input_format("yuv4mpegpipe"), &options);
        av_dict_free(&options);
        container_.reset(opened);
        if (status < 0 || (file && avformat_find_stream_info(opened, nullptr) < 0)) return false;

        // It points to a constant only from FFmpeg 5 on.
        decltype(avcodec_find_decoder({})) codec = nullptr;
        const int number = av_find_best_stream(opened, AVMEDIA_TYPE_VIDEO, -1, -1, &codec, 0);
        if (number < 0) return false;
        stream_ = opened->streams[number];
        decoder_.reset(avcodec_alloc_context3(codec));
        if (!decoder_ || avcodec_parameters_to_context(decoder_.get(), stream_->codecpar) < 0) return false;
        decoder_->max_pixels = kMostPixels;
        decoder_->thread_count = 0;
        return avcodec_open2(decoder_.get(), codec, nullptr) >= 0;
    }

    /// MP4 and Matroska count their duration from time zero, which may lie hours before a clip's first frame.
    bool isTooLong() const {
        const auto start = std::max<std::int64_t>(0, container_->start_time);
        const auto length = container_->duration - (container_->duration > start ? start : 0);
        return length > std::int64_t{kLongestMinutes} * 60 * AV_TIME_BASE;
    }

    Result<std::optional<Frame>> next() override {
        if (ended_) return std::nullopt;
        if (decode()) return convert();
        ended_ = true;
        if (!isCutShort()) return std::nullopt;
        return fail(ErrorCode::UnreadableFile,
                    say("{} is damaged or cut short after {} frames. Copy it again.", source_, count_));
    }

private:
    /// Containers round their counts, and edits drop a few frames.
    bool isCutShort() const {
        constexpr double kWholeShare = 0.9;
        constexpr double kLastFrameSeconds = 0.5;
        if (count_ == 0) return true;
        if (stream_->nb_frames > 0) return damaged_ && count_ < kWholeShare * stream_->nb_frames;
        // Matroska has no count of frames and ends without an error, but its header has the duration.
        return container_->duration_estimation_method == AVFMT_DURATION_FROM_STREAM &&
               readUntil_ + kLastFrameSeconds < kWholeShare * container_->duration / AV_TIME_BASE;
    }

    void noteReach(const AVPacket& packet) {
        if (packet.pts == AV_NOPTS_VALUE) return;
        const double unit = av_q2d(container_->streams[packet.stream_index]->time_base);
        readUntil_ = std::max(readUntil_, (1.0 * packet.pts + 1.0 * packet.duration) * unit);
    }

    bool decode() {
        while (true) {
            const int received = avcodec_receive_frame(decoder_.get(), frame_.get());
            if (received >= 0) return true;
            if (received == AVERROR_EOF || drained_) return false;
            const int read = av_read_frame(container_.get(), packet_.get());
            drained_ = read < 0;
            if (!drained_) noteReach(*packet_);
            damaged_ = damaged_ || (drained_ && read != AVERROR_EOF) || (packet_->flags & AV_PKT_FLAG_CORRUPT) != 0;
            if (drained_ || packet_->stream_index == stream_->index) {
                // A packet that fails is skipped: the frames after it may be good.
                damaged_ = avcodec_send_packet(decoder_.get(), drained_ ? nullptr : packet_.get()) < 0 || damaged_;
            }
            av_packet_unref(packet_.get());
        }
    }

    Result<std::optional<Frame>> convert() {
        frame_->sample_aspect_ratio = av_guess_sample_aspect_ratio(container_.get(), stream_, frame_.get());
        auto frame = converter_.convert(*frame_);
        if (!frame) {
            ended_ = true;
            return fail(ErrorCode::UnreadableFile, say("{} has an unknown kind of pixel. Convert it to MP4.", source_));
        }
        showAsMeant(frame->picture, *stream_);
        frame->source = source_;
        if (decoder_->codec_id != AV_CODEC_ID_GIF || stream_->nb_frames > kMostSlides) frame->time = secondsOf(*frame_);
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
    ffmpeg::Owned<AVFormatContext, avformat_close_input> container_;
    ffmpeg::Decoder decoder_;
    ffmpeg::Packet packet_{av_packet_alloc()};
    ffmpeg::Picture frame_{av_frame_alloc()};
    Converter converter_;
    AVStream* stream_ = nullptr;
    double readUntil_ = 0;  ///< Seconds, in any stream: the sound may outlast the picture.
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

Result<std::unique_ptr<Source>> openStandardInput() {
    auto video = std::make_unique<Video>("Standard input");
    if (video->open({})) return video;
    return fail(ErrorCode::UnreadableFile, "Standard input is not a YUV4MPEG2 stream. Give FFmpeg -f yuv4mpegpipe.");
}

}  // namespace cubelens
