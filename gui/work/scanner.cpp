#include "gui/work/scanner.hpp"

#include <utility>

#include "gui/views/picture_view.hpp"
#include "platform/media/files.hpp"
#include "platform/media/scan_file.hpp"
#include "platform/store/places.hpp"

namespace cubelens::gui {
namespace {

using namespace std::chrono_literals;

constexpr auto kPauseAfterFault = 1s;
// Half a minute at 1280×720, or more.
constexpr std::size_t kClipBytes = 128U << 20;
// Long enough to see what is happening, and no longer.
constexpr auto kPhotoTime = 250ms;
constexpr auto kVideoFrameTime = 16ms;

std::filesystem::path unfinishedFile() {
    return store::dataFolder() / ("unfinished" + std::string(kScanExtension));
}

void removeUnfinished() {
    std::error_code ignored;
    if (checkNotNewer(unfinishedFile())) std::filesystem::remove(unfinishedFile(), ignored);
}

}  // namespace

Scanner::Scanner(const Profile& profile)
    : profile_(profile),
      session_({profile}),
      clip_(kClipBytes),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

Scanner::~Scanner() = default;

void Scanner::post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

bool Scanner::hasFramesToRead() const {
    return isLive() ? use_ != Use::None : use_ == Use::Scanning && source_ && !paused_;
}

void Scanner::run(const std::stop_token& stop) {
    // What was asked for before the end, such as saving, is still done.
    for (bool last = false; !last;) {
        std::unique_lock lock(mutex_);
        wake_.wait_until(lock, stop, hasFramesToRead() ? due_ : Clock::now() + 1h, [this] { return !tasks_.empty(); });
        last = stop.stop_requested();
        const auto tasks = std::exchange(tasks_, {});
        lock.unlock();
        for (const auto& task : tasks) guarded(task);
        if (last || !hasFramesToRead() || Clock::now() < due_) continue;
        guarded([this] { isLive() ? readCamera() : readFile(); });
    }
}

/// An exception that left this thread would end the program, and the user's scan with it.
void Scanner::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& exception) {
        const Error error{ErrorCode::Internal,
                          say("Reading the pictures failed: {}. The sides so far are kept.", exception.what())};
        due_ = Clock::now() + kPauseAfterFault;
        closeCamera();
        emit isLive() ? cameraFailed(error) : failed(error);
    }
}

void Scanner::closeCamera() {
    if (webcam_) webcam_->close();
    delivering_ = false;
}

void Scanner::useCamera(const CameraWish& wish) {
    post([=, this] {
        source_.reset();
        closeCamera();
        webcam_.emplace(wish);
        due_ = {};
        session_.setHoldSeconds(SessionOptions::kLiveHoldSeconds);
    });
}

void Scanner::useFiles(const std::vector<std::filesystem::path>& files) {
    post([=, this] {
        files_ = files;
        source_ = openFiles(files);
        webcam_.reset();
        paused_ = false;
        position_ = known_ = 0;
        due_ = {};
        session_.setHoldSeconds(SessionOptions().holdSeconds);
    });
}

void Scanner::setUse(Use use) {
    post([=, this] {
        use_ = use;
        if (use == Use::None) closeCamera();
    });
}

void Scanner::follow(int plan, const Cube& start, const Moves& moves, int done) {
    post([=, this] {
        plan_ = plan;
        // The scan has just measured this cube's colours in this light.
        follower_.emplace(start, moves, session_.masks(), done);
    });
}

void Scanner::expect(int done) {
    post([=, this] {
        if (follower_) follower_->expect(done);
    });
}

void Scanner::readCamera() {
    const auto frame = webcam_->poll();
    const auto& cameras = webcam_->choices();
    if (std::exchange(listed_, cameras) != cameras) emit camerasListed(cameras);
    if (!frame) {
        delivering_ = false;
        emit cameraFailed(frame.error());
    }
    if (!frame || !*frame) return;
    if (!std::exchange(delivering_, true)) emit cameraOpened(webcam_->camera().info());
    if (use_ == Use::Following) {
        watch(**frame);
        return;
    }
    clip_.add(**frame);
    webcam_->camera().meter(**frame, show(**frame).light);
}

void Scanner::readFile() {
    const auto frame = source_->next();
    const bool firstTime = position_ >= known_;
    if (frame && !*frame) {
        source_.reset();
        publish(true, true);
        emit replayEnded();
        return;
    }
    known_ = std::max(known_, ++position_);
    if (!frame) {
        if (firstTime) session_.skip(frame.error());
        return;
    }
    due_ = Clock::now() + ((*frame)->time ? kVideoFrameTime : kPhotoTime);
    if (firstTime) {
        show(**frame);
        return;
    }
    // A frame that is seen again is only shown.
    auto glimpse = ScanSession({profile_}).look(**frame);
    emit previewed({(*frame)->picture, toImage((*frame)->picture), std::move(glimpse), false, position_, known_});
}

/// A window that is behind gets the next frame, not a queue of old ones.
bool Scanner::windowIsReady() {
    if (previewPending_.exchange(true)) return false;
    QMetaObject::invokeMethod(this, [this] { previewPending_ = false; }, Qt::QueuedConnection);
    return true;
}

Glimpse Scanner::show(const Frame& frame) {
    auto glimpse = session_.look(frame);
    if (!isLive() || windowIsReady())
        emit previewed({frame.picture, toImage(frame.picture), glimpse, isLive(), position_, known_});
    if (glimpse.added) publish(isLive());
    return glimpse;
}

void Scanner::watch(const Frame& frame) {
    const auto step = follower_ ? follower_->look(frame) : FollowStep();
    const bool ready = windowIsReady();
    if (ready || !step.events.empty()) emit followed(plan_, ready ? toImage(frame.picture) : QImage(), step);
}

void Scanner::publish(bool news, bool ended) {
    const auto result = session_.result();
    session_.adapt(result);
    if (result.faces.empty()) {
        removeUnfinished();
    } else {
        // A scan that cannot be kept on disk goes on all the same.
        std::ignore = saveScan(unfinishedFile(), session_.saved());
    }
    emit scanned(result, ended || (news && result.isWhole()));
}

void Scanner::setPaused(bool paused) {
    post([=, this] {
        paused_ = paused;
        if (paused || source_ || isLive()) return;
        source_ = openFiles(files_);
        position_ = 0;
    });
}

void Scanner::seek(int position) {
    latestSeek_ = position;
    post([=, this] {
        if (isLive() || position != latestSeek_) return;
        paused_ = true;
        if (!source_ || position <= position_) {
            source_ = openFiles(files_);
            position_ = 0;
        }
        for (; position_ < position - 1; ++position_) std::ignore = source_->next();
        readFile();
    });
}

void Scanner::capture() {
    post([this] {
        if (session_.capture()) {
            publish(true);
        } else {
            emit captureMissed();
        }
    });
}

void Scanner::forget(const FaceView& view) {
    post([=, this] {
        session_.forget(view);
        publish(false);
    });
}

void Scanner::startOver() {
    post([this] {
        session_ =
            ScanSession({.profile = profile_,
                         .holdSeconds = isLive() ? SessionOptions::kLiveHoldSeconds : SessionOptions().holdSeconds});
        session_.setGuide(guide_);
        clip_.clear();
        known_ = position_;
        publish(false);
    });
}

void Scanner::setProfile(const Profile& profile) {
    post([=, this] {
        session_.setProfile(profile_ = profile);
        const auto result = session_.result();
        session_.adapt(result);
        emit scanned(result, false);
    });
}

void Scanner::setGuide(const std::optional<Grid>& guide) {
    post([=, this] { session_.setGuide(guide_ = guide); });
}

void Scanner::saveVideo(const std::filesystem::path& file) {
    post([=, this] {
        const auto saved = clip_.save(file);
        emit saved ? videoSaved(file) : failed(saved.error());
    });
}

void Scanner::resume() {
    post([this] {
        const auto frame = loadScan(unfinishedFile());
        if (!frame) return;
        session_.look(*frame);
        emit scanned(session_.result(), false);
        emit resumed();
    });
}

void Scanner::keep(const SavedScan& scan) {
    post([=] { std::ignore = saveScan(unfinishedFile(), scan); });
}

void Scanner::finish() {
    post(removeUnfinished);
}

}  // namespace cubelens::gui
