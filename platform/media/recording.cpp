#include "platform/media/recording.hpp"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "platform/media/files.hpp"

namespace cubelens {
namespace {

Frame reducedForReplay(const Frame& frame) {
    constexpr double kSide = 640, kTiny = 3;
    const double scale = kSide / std::max(frame.picture.cols, frame.picture.rows);
    Frame small{.picture = frame.picture, .time = frame.time};
    // JPEG halves the resolution of colours, which stickers of a few pixels cannot spare. A clip plays any format
    // back, and this one is never saved.
    if (scale > kTiny) {
        std::vector<std::uint8_t> bytes;
        cv::imencode(".png", frame.picture, bytes);
        small.jpeg = std::make_shared<const std::string>(bytes.begin(), bytes.end());
    }
    if (scale < 1) cv::resize(frame.picture, small.picture = cv::Mat3b(), {}, scale, scale, cv::INTER_AREA);
    return small;
}

/// Until `take` gives false.
Result<void> playFile(const std::filesystem::path& file, const std::stop_token& stop, const auto& take) {
    const auto source = openFiles({file});
    for (auto frame = source->next(); (!frame || *frame) && !stop.stop_requested(); frame = source->next()) {
        if (!frame) return fail(frame.error());
        if (!(*frame)->time)
            return fail(ErrorCode::BadUsage,
                        say("{} is not a video. Choose a video of the cube being solved.", (*frame)->source));
        if (*(*frame)->time > 60 * Tape::kLongestMinutes)
            return fail(ErrorCode::TooLarge,
                        say("{} lasts over {} minutes, which is the limit for a solve. Cut out one solve.",
                            (*frame)->source, Tape::kLongestMinutes));
        if (!take(**frame)) break;
    }
    return {};
}

}  // namespace

Result<Written> reconstructVideo(const std::filesystem::path& file, const RecordingOptions& options) {
    using enum Reconstruction::Order;
    Reconstruction reconstruction(options.start, options.profile);
    const auto look = [&](const Frame& frame) {
        if (options.onFrame) options.onFrame(*frame.time);
        return !options.stop.stop_requested() && reconstruction.look(frame);
    };
    // A video is decoded only forwards.
    Clip own(kReplayBytes);
    auto& clip = options.replay != nullptr ? *options.replay : own;
    if (options.replay != nullptr || reconstruction.wanted() == LastToFirst) {
        const auto kept =
            playFile(file, options.stop, [&](const Frame& frame) { return clip.add(reducedForReplay(frame)), true; });
        if (!kept) return fail(kept.error());
    }
    for (; reconstruction.wanted(); reconstruction.endShowing()) {
        if (reconstruction.wanted() == LastToFirst) {
            for (auto number = clip.frameCount(); number > 0 && look(clip.frame(number - 1));) --number;
        } else if (const auto played = playFile(file, options.stop, look); !played) {
            return fail(played.error());
        }
        if (options.stop.stop_requested()) return fail(ErrorCode::Cancelled, say("The search was stopped."));
    }
    return reconstruction.result();
}

}  // namespace cubelens
