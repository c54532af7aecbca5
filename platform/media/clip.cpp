#include "platform/media/clip.hpp"

#include <algorithm>

#include <opencv2/imgcodecs.hpp>

#include "data/text.hpp"
#include "platform/media/ffmpeg.hpp"
#include "platform/store/files.hpp"
#include "scanner/session/veil.hpp"

extern "C" {
#include <libavformat/avformat.h>
}

namespace cubelens {
namespace {

constexpr AVRational kMillisecond{1, 1000};
// What stands for a gap, or a change of camera. It is long enough for a replay to see that the cube was lost.
constexpr std::int64_t kLongestGapMs = 1000;

std::shared_ptr<const std::string> jpegOf(const Frame& frame) {
    constexpr int kQuality = 88;
    if (frame.jpeg) return frame.jpeg;
    std::vector<std::uint8_t> bytes;
    cv::imencode(".jpg", frame.picture, bytes, {cv::IMWRITE_JPEG_QUALITY, kQuality});
    return std::make_shared<const std::string>(bytes.begin(), bytes.end());
}

cv::Mat3b pictureIn(const std::string& jpeg) {
    const cv::_InputArray bytes(reinterpret_cast<const std::uint8_t*>(jpeg.data()), static_cast<int>(jpeg.size()));
    return cv::imdecode(bytes, cv::IMREAD_COLOR);
}

}  // namespace

Frame Clip::frame(std::size_t number) const {
    return {.picture = pictureIn(*shots_[number].jpeg), .time = shots_[number].time};
}

std::size_t Clip::numberAt(double time) const {
    return std::max<std::ptrdiff_t>(1, std::ranges::upper_bound(shots_, time, {}, &Shot::time) - shots_.begin()) - 1;
}

void Clip::add(const Frame& frame) {
    const double gap = 1000 * (*frame.time - std::exchange(lastTime_, *frame.time));
    const auto step = gap < 0 ? kLongestGapMs : std::clamp<std::int64_t>(std::llround(gap), 1, kLongestGapMs);
    shots_.push_back({jpegOf(frame), shots_.empty() ? 0 : shots_.back().milliseconds + step, lastTime_});
    size_ = frame.picture.size();
    for (bytes_ += shots_.back().jpeg->size(); bytes_ > mostBytes_; shots_.pop_front())
        bytes_ -= shots_.front().jpeg->size();
}

Result<void> Clip::checkName(const std::filesystem::path& file) {
    if (std::ranges::count(kEndings, lowerCase(file.extension().string())) > 0) return {};
    return fail(ErrorCode::BadUsage,
                say("{} is not the name of a video. End it in .mkv, .mp4, .mov or .avi.", file.string()));
}

Result<Text> Clip::save(const std::filesystem::path& file, bool wholeRoom) const {
    if (auto named = checkName(file); !named) return fail(named.error());
    if (shots_.empty())
        return fail(ErrorCode::NoCamera, say("There is no video to save yet. Scan a cube with the camera first."));
    if (wholeRoom) return write(file).map([] { return say("It shows the whole room."); });

    const auto secondsOf = [](const Shot& shot) { return static_cast<double>(shot.milliseconds) / 1000; };
    const auto frameOf = [&](const Shot& shot) {
        return Frame{.picture = pictureIn(*shot.jpeg), .time = secondsOf(shot)};
    };
    Veil veil;
    for (const auto& shot : shots_) {
        if (veil.wants(secondsOf(shot))) veil.study(frameOf(shot));
    }
    auto veiled = *this;
    for (auto& shot : veiled.shots_) shot.jpeg = jpegOf({veil.blurred(frameOf(shot))});
    return veiled.write(file).map([&] {
        return veil.hasSeenCube()
                   ? say("All but the cube is blurred.")
                   : say("No cube was found in it, so all of it is blurred. To report that, save the whole room.");
    });
}

Result<void> Clip::write(const std::filesystem::path& file) const {
    AVFormatContext* made = nullptr;
    const auto name = "clip" + file.extension().string();
    if (avformat_alloc_output_context2(&made, nullptr, nullptr, name.c_str()) < 0) throw std::bad_alloc();
    const std::unique_ptr<AVFormatContext, decltype(&avformat_free_context)> muxer(made, avformat_free_context);
    auto* const stream = avformat_new_stream(made, nullptr);
    if (stream == nullptr || avio_open_dyn_buf(&made->pb) < 0) throw std::bad_alloc();
    stream->time_base = kMillisecond;
    stream->codecpar->codec_type = AVMEDIA_TYPE_VIDEO;
    stream->codecpar->codec_id = AV_CODEC_ID_MJPEG;
    stream->codecpar->width = size_.width;
    stream->codecpar->height = size_.height;

    bool written = avformat_write_header(made, nullptr) >= 0;
    const ffmpeg::Packet packet(av_packet_alloc());
    for (const auto& [jpeg, milliseconds, time] : shots_) {
        packet->data = reinterpret_cast<std::uint8_t*>(const_cast<char*>(jpeg->data()));
        packet->size = static_cast<int>(jpeg->size());
        packet->pts = packet->dts = milliseconds - shots_.front().milliseconds;
        packet->duration = 1;
        packet->flags = AV_PKT_FLAG_KEY;
        av_packet_rescale_ts(packet.get(), kMillisecond, stream->time_base);
        written = written && av_write_frame(made, packet.get()) >= 0;
    }
    written = written && av_write_trailer(made) >= 0;
    std::uint8_t* bytes = nullptr;
    const auto size = static_cast<std::size_t>(avio_close_dyn_buf(made->pb, &bytes));
    const std::unique_ptr<std::uint8_t, decltype(&av_free)> owned(bytes, av_free);
    if (!written) throw std::bad_alloc();
    return store::writeAtomically(file, {reinterpret_cast<const char*>(bytes), size});
}

}  // namespace cubelens
