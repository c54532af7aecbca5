#include "gui/work/feed.hpp"

#include <utility>

#include "gui/views/picture_view.hpp"
#include "platform/media/files.hpp"
#include "platform/media/recording.hpp"

namespace cubelens::gui {
namespace {

using namespace std::chrono_literals;

constexpr auto kPauseAfterFault = 1s;
// Half a minute at 1280×720, or more.
constexpr std::size_t kClipBytes = 128U << 20;
// Long enough to see what is happening, and no longer.
constexpr auto kPhotoTime = 250ms;
constexpr auto kVideoFrameTime = 16ms;

}  // namespace

Feed::Feed(Flow& flow, CameraWish wish)
    : flow_(flow),
      wish_(std::move(wish)),
      clip_(kClipBytes),
      thread_([this](const std::stop_token& stop) { run(stop); }) {
    connect(&flow, &Flow::changed, this, [this] { post([this, gaze = flow_.workflow().gaze()] { take(gaze); }); });
}

Feed::~Feed() = default;

void Feed::take(Gaze gaze) {
    const auto before = std::exchange(gaze_, std::move(gaze));
    if (!gaze_.camera) closeCamera();
    if (gaze_.take == 0 && take_) emit takeEnded(take_);
    if (gaze_.take != before.take) take_ = gaze_.take == 0 ? nullptr : std::make_shared<Clip>(kReplayBytes);
    if (gaze_.camera && !before.camera) source_.reset();
    if (gaze_.rescans != before.rescans || gaze_.scanNumber != before.scanNumber) given_.clear();
    if (gaze_.scanNumber == before.scanNumber) return;
    clip_.clear();
    pause(true);
}

void Feed::post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

void Feed::run(const std::stop_token& stop) {
    // What was asked for before the end, such as saving, is still done.
    for (bool last = false; !last;) {
        std::unique_lock lock(mutex_);
        wake_.wait_until(lock, stop, hasFramesToRead() ? due_ : Clock::now() + 1h, [this] { return !tasks_.empty(); });
        last = stop.stop_requested();
        const auto tasks = std::exchange(tasks_, {});
        lock.unlock();
        for (const auto& task : tasks) guarded(task);
        if (last || !hasFramesToRead() || Clock::now() < due_) continue;
        guarded([this] { gaze_.camera ? readCamera() : readFile(); });
    }
}

/// An exception that left this thread would end the program, and the user's scan with it.
void Feed::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& exception) {
        const Error error{ErrorCode::Internal,
                          say("Reading the pictures failed: {}. The sides so far are kept.", exception.what())};
        due_ = Clock::now() + kPauseAfterFault;
        closeCamera();
        flow_.post(gaze_.camera ? Event(event::CameraTroubled{error}) : event::Failed{error});
    }
}

void Feed::closeCamera() {
    if (webcam_) webcam_->close();
    delivering_ = false;
}

void Feed::chooseCamera(const CameraWish& wish) {
    post([=, this] {
        closeCamera();
        webcam_.emplace(wish_ = wish);
        due_ = {};
    });
}

void Feed::useFiles(const std::vector<std::filesystem::path>& files, bool afresh) {
    // The last source must not be read on into a scan that starts over.
    if (afresh) post([this] { source_.reset(); });
    flow_.send(event::InputBegan{.afresh = afresh});
    post([=, this] {
        if (source_ && !paused_ && (position_ == 0 || !given_.empty())) {
            for (auto* const list : {&files_, &queued_}) list->insert(list->end(), files.begin(), files.end());
            return;
        }
        files_ = files;
        rewind();
        pause(false);
        known_ = 0;
        due_ = {};
        eye_ = {};
        given_.clear();
    });
}

void Feed::rewind() {
    source_ = openFiles(files_);
    queued_.clear();
    position_ = 0;
}

void Feed::readCamera() {
    if (!webcam_) webcam_.emplace(wish_);
    const auto frame = webcam_->poll();
    const auto& cameras = webcam_->choices();
    if (std::exchange(listed_, cameras) != cameras) emit camerasListed(cameras);
    if (!frame) {
        delivering_ = false;
        flow_.post(event::CameraTroubled{frame.error()});
    }
    if (!frame || !*frame) return;
    if (!std::exchange(delivering_, true)) {
        flow_.post(event::CameraTroubled{});
        emit cameraOpened(webcam_->camera().info());
    }
    const auto sight = look(**frame, eye_);
    deliver(**frame, sight);
    if (take_) take_->add(**frame);
    if (gaze_.route || !gaze_.scans) return;
    clip_.add(**frame);
    webcam_->camera().meter(**frame, sight.glimpse.light);
}

void Feed::readFile() {
    const auto frame = source_->next();
    if (frame && !*frame && !queued_.empty()) {
        source_ = openFiles(std::exchange(queued_, {}));
        return;
    }
    if (frame && !*frame) {
        source_.reset();
        flow_.post(event::InputEnded{});
        pause(true);
        return;
    }
    known_ = std::max(known_, ++position_);
    const bool firstTime = given_.insert(position_).second;
    if (!frame) {
        if (firstTime) flow_.post(event::Skipped{frame.error()});
        return;
    }
    due_ = Clock::now() + ((*frame)->time ? kVideoFrameTime : kPhotoTime);
    Eye glance;
    auto sight = look(**frame, firstTime ? eye_ : glance);
    // A frame that is seen again is only shown.
    if (!firstTime) sight.glimpse = {sight.glimpse.advice, sight.glimpse.faces};
    deliver(**frame, sight);
}

Sight Feed::look(const Frame& frame, Eye& eye) const {
    auto gaze = gaze_;
    if (!gaze.route) gaze.aim.guide = guide_;
    return eye.look(frame, gaze);
}

/// A window that is behind the camera gets the next picture, not a queue of old ones.
void Feed::deliver(const Frame& frame, const Sight& sight) {
    flow_.post(sight);
    if (gaze_.camera && previewPending_.exchange(true)) return;
    emit previewed({frame.picture, toImage(frame.picture), gaze_.camera, position_, known_,
                    QString::fromStdString(std::filesystem::path(frame.source).filename().string())});
    QMetaObject::invokeMethod(this, [this] { previewPending_ = false; }, Qt::QueuedConnection);
}

void Feed::setPaused(bool paused) {
    post([=, this] {
        pause(paused);
        // After starting over, the replay does too.
        if (!paused && (!source_ || given_.empty())) rewind();
    });
}

void Feed::seek(int position) {
    latestSeek_ = position;
    post([=, this] {
        if (gaze_.camera || position != latestSeek_) return;
        pause(true);
        if (!source_ || position <= position_ || !queued_.empty()) rewind();
        for (; position_ < position - 1; ++position_) std::ignore = source_->next();
        readFile();
    });
}

void Feed::setGuide(const std::optional<Grid>& guide) {
    post([=, this] { guide_ = guide; });
}

void Feed::saveVideo(const std::filesystem::path& file, bool wholeRoom, const std::shared_ptr<const Clip>& take) {
    post([=, this] {
        const auto saved = (take ? *take : clip_).save(file, wholeRoom);
        saved ? emit videoSaved(file, *saved) : flow_.post(event::Failed{saved.error()});
    });
}

}  // namespace cubelens::gui
