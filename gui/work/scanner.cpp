#include "gui/work/scanner.hpp"

#include <utility>

#include "data/store/places.hpp"
#include "gui/views/picture_view.hpp"
#include "scanner/source/files.hpp"
#include "scanner/source/scan_file.hpp"

namespace cubelens::gui {
namespace {

using namespace std::chrono_literals;

constexpr auto kRetryCamera = 700ms;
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
    : profile_(profile), session_({profile}), thread_([this](const std::stop_token& stop) { run(stop); }) {}

Scanner::~Scanner() = default;

void Scanner::post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

bool Scanner::hasFramesToRead() const {
    return live_ ? use_ != Use::None : use_ == Use::Scanning && source_ && !paused_;
}

void Scanner::run(const std::stop_token& stop) {
    // What was asked for before the end, such as saving, is still done.
    for (bool last = false; !last;) {
        std::unique_lock lock(mutex_);
        wake_.wait_until(lock, stop, hasFramesToRead() ? due_ : Clock::now() + 1h, [this] { return !tasks_.empty(); });
        last = stop.stop_requested();
        const auto tasks = std::exchange(tasks_, {});
        lock.unlock();
        for (const auto& task : tasks) task();
        if (last || !hasFramesToRead() || Clock::now() < due_) continue;
        if (live_) {
            readCamera();
        } else {
            readFile();
        }
    }
}

void Scanner::useCamera(std::optional<int> number, const std::string& name) {
    post([=, this] {
        source_.reset();
        cameraNumber_ = number;
        cameraName_ = name;
        live_ = true;
        wasLost_ = false;
        due_ = {};
        session_.setHoldSeconds(SessionOptions::kLiveHoldSeconds);
    });
}

void Scanner::useFiles(const std::vector<std::filesystem::path>& files) {
    post([=, this] {
        files_ = files;
        source_ = openFiles(files);
        live_ = paused_ = false;
        position_ = known_ = 0;
        due_ = {};
        session_.setHoldSeconds(SessionOptions().holdSeconds);
    });
}

void Scanner::setUse(Use use) {
    post([=, this] {
        use_ = use;
        if (use == Use::None && live_) source_.reset();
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

void Scanner::connectCamera() {
    due_ = Clock::now() + kRetryCamera;
    const auto cameras = listCameras();
    emit camerasListed(cameras);
    // A camera that is plugged in again may get another number, but keeps its name.
    auto chosen = cameraNumber_ ? std::ranges::find(cameras, *cameraNumber_, &CameraInfo::number) : cameras.end();
    if (chosen == cameras.end()) chosen = std::ranges::find(cameras, cameraName_, &CameraInfo::name);
    if (chosen == cameras.end() && !cameraNumber_) chosen = cameras.begin();
    if (chosen == cameras.end()) {
        // After an unplugging, that message stays.
        if (wasLost_) return;
        emit cameraFailed({ErrorCode::NoCamera,
                           cameraNumber_
                               ? say("There is no camera number {}. Plug it in, or choose another.", *cameraNumber_)
                               : say("No camera was found. Plug one in, or go on without one.")});
        return;
    }
    auto camera = openCamera(chosen->number);
    if (!camera) {
        emit cameraFailed(camera.error());
        return;
    }
    source_ = std::move(*camera);
    cameraName_ = chosen->name;
    wasLost_ = false;
    due_ = {};
    emit cameraOpened(*chosen);
}

void Scanner::readCamera() {
    if (!source_) {
        connectCamera();
        return;
    }
    const auto frame = source_->next();
    if (frame && *frame) {
        use_ == Use::Following ? watch(**frame) : show(**frame);
        return;
    }
    source_.reset();
    wasLost_ = true;
    if (!frame) emit cameraFailed(frame.error());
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

void Scanner::show(const Frame& frame) {
    const auto glimpse = session_.look(frame);
    if (!live_ || windowIsReady())
        emit previewed({frame.picture, toImage(frame.picture), glimpse, live_, position_, known_});
    if (glimpse.added) publish(live_);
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
        if (paused || source_ || live_) return;
        source_ = openFiles(files_);
        position_ = 0;
    });
}

void Scanner::seek(int position) {
    latestSeek_ = position;
    post([=, this] {
        if (live_ || position != latestSeek_) return;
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
                         .holdSeconds = live_ ? SessionOptions::kLiveHoldSeconds : SessionOptions().holdSeconds});
        session_.setGuide(guide_);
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
