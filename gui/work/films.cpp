#include "gui/work/films.hpp"

#include "platform/media/recording.hpp"

namespace cubelens::gui {

Films::Films(Flow& flow, Feed& feed) : flow_(flow) {
    connect(&feed, &Feed::takeEnded, this, [this](const std::shared_ptr<const Clip>& clip) { taken_ = clip; });
    connect(&flow, &Flow::changed, this, [this] {
        if (!flow_.screen().isReading) reader_.request_stop();
        if (!flow_.screen().isReviewing) read_.reset();
    });
}

void Films::read(const std::filesystem::path& file) {
    flow_.send(event::VideoBegan{});
    reader_ = std::jthread([=, this, profile = flow_.workflow().desk().tuning.profile()](const std::stop_token& stop) {
        // What a reading says after it has been stopped must not be taken for the next one's.
        const auto tell = [&](const Event& event, const std::shared_ptr<const Clip>& clip = {}) {
            QMetaObject::invokeMethod(
                this,
                [=, this] {
                    if (stop.stop_requested()) return;
                    read_ = clip;
                    flow_.send(event);
                },
                Qt::QueuedConnection);
        };
        const auto clip = std::make_shared<Clip>(kReplayBytes);
        int told = -1;
        const auto onFrame = [&](double time) {
            if (std::exchange(told, static_cast<int>(time)) != told) tell(event::VideoProgressed{time});
        };
        try {
            tell(event::VideoEnded{reconstructVideo(file, {{}, profile, clip.get(), onFrame, stop})}, clip);
        } catch (const std::exception& exception) {
            tell(event::VideoEnded{fail(
                ErrorCode::Internal, say("Cubelens failed unexpectedly: {}. Your cube is kept.", exception.what()))});
        }
    });
}

std::shared_ptr<const Clip> Films::of(Replay::Film film) const {
    const auto clip = film == Replay::Film::Camera ? taken_ : film == Replay::Film::File ? read_ : nullptr;
    return clip && clip->frameCount() > 0 ? clip : nullptr;
}

}  // namespace cubelens::gui
