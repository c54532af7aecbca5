#include "gui/work/feed.hpp"

#include <utility>

#include "gui/views/picture_view.hpp"
#include "platform/media/files.hpp"
#include "scanner/follow/follower.hpp"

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

Feed::Feed(Flow& flow)
    : flow_(flow),
      aim_(flow.state().aim),
      clip_(kClipBytes),
      thread_([this](const std::stop_token& stop) { run(stop); }) {
    connect(&flow, &Flow::changed, this, &Feed::takeAim);
}

Feed::~Feed() = default;

void Feed::takeAim() {
    post([this, aim = flow_.state().aim, scanNumber = flow_.state().scanNumber, rescans = flow_.state().rescans,
          recovering = flow_.state().recovery.has_value()] {
        aim_ = aim;
        recovering_ = recovering;
        if (std::exchange(rescans_, rescans) != rescans) given_.clear();
        if (std::exchange(scanNumber_, scanNumber) == scanNumber) return;
        viewfinder_ = {};
        clip_.clear();
        given_.clear();
    });
}

void Feed::post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

bool Feed::hasFramesToRead() const {
    return isLive() ? use_ != Use::None : use_ == Use::Scanning && source_ && !paused_;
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
        guarded([this] { isLive() ? readCamera() : readFile(); });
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
        emit isLive() ? cameraFailed(error) : failed(error);
    }
}

void Feed::closeCamera() {
    if (webcam_) webcam_->close();
    delivering_ = false;
}

void Feed::useCamera(const CameraWish& wish) {
    flow_.send(event::InputBegan{.live = true});
    prepareCamera(wish);
}

void Feed::prepareCamera(const CameraWish& wish) {
    post([=, this] {
        source_.reset();
        closeCamera();
        webcam_.emplace(wish);
        due_ = {};
        viewfinder_ = {};
    });
}

void Feed::useNothing() {
    post([this] {
        source_.reset();
        webcam_.reset();
    });
}

void Feed::useFiles(const std::vector<std::filesystem::path>& files, bool afresh) {
    // The last source must not be read on into a scan that starts over.
    if (afresh) useNothing();
    flow_.send(event::InputBegan{.afresh = afresh});
    post([=, this] {
        webcam_.reset();
        if (source_ && !paused_ && (position_ == 0 || !given_.empty())) {
            for (auto* const list : {&files_, &queued_}) list->insert(list->end(), files.begin(), files.end());
            return;
        }
        files_ = files;
        rewind();
        paused_ = false;
        known_ = 0;
        due_ = {};
        viewfinder_ = {};
        given_.clear();
    });
}

void Feed::rewind() {
    source_ = openFiles(files_);
    queued_.clear();
    position_ = 0;
}

void Feed::setUse(Use use) {
    post([=, this] {
        use_ = use;
        // What the follower has learnt is of one cube in one light.
        if (use == Use::Scanning) followedSize_ = 0;
        if (use == Use::None) closeCamera();
    });
}

void Feed::follow(int plan, const Route& route) {
    post([=, this] {
        plan_ = plan;
        if (std::exchange(followedSize_, route.start.size()) != route.start.size()) follower_.reset();
        if (follower_) return follower_->reroute(route);
        // The scan has just measured this cube's colours in this light.
        follower_ = std::make_unique<Follower>(route, aim_.masks);
    });
}

void Feed::expect(int done) {
    post([=, this] {
        if (follower_) follower_->expect(done);
    });
}

void Feed::readCamera() {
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

void Feed::readFile() {
    const auto frame = source_->next();
    if (frame && !*frame && !queued_.empty()) {
        source_ = openFiles(std::exchange(queued_, {}));
        return;
    }
    if (frame && !*frame) {
        source_.reset();
        flow_.post(event::InputEnded{});
        emit replayEnded();
        return;
    }
    known_ = std::max(known_, ++position_);
    const bool firstTime = given_.insert(position_).second;
    if (!frame) {
        if (firstTime) flow_.post(event::Skipped{frame.error()});
        return;
    }
    due_ = Clock::now() + ((*frame)->time ? kVideoFrameTime : kPhotoTime);
    if (firstTime) {
        show(**frame);
        return;
    }
    // A frame that is seen again is only shown.
    auto glimpse = Viewfinder().look(**frame, aim_);
    emit previewed({(*frame)->picture, toImage((*frame)->picture), std::move(glimpse), false, position_, known_});
}

/// A window that is behind gets the next frame, not a queue of old ones.
bool Feed::windowIsReady() {
    if (previewPending_.exchange(true)) return false;
    QMetaObject::invokeMethod(this, [this] { previewPending_ = false; }, Qt::QueuedConnection);
    return true;
}

Glimpse Feed::show(const Frame& frame) {
    aim_.guide = guide_;
    auto glimpse = viewfinder_.look(frame, aim_);
    flow_.post(event::Seen{glimpse, scanNumber_});
    if (!isLive() || windowIsReady())
        emit previewed({frame.picture, toImage(frame.picture), glimpse, isLive(), position_, known_});

    return glimpse;
}

void Feed::watch(const Frame& frame) {
    const auto step = follower_ ? follower_->look(frame) : FollowStep();
    std::optional<Glimpse> glimpse;
    if (recovering_ && followedSize_ > 0) {
        glimpse =
            viewfinder_.look(frame, {.masks = aim_.masks, .size = followedSize_, .holdSeconds = Aim::kLiveHoldSeconds});
        flow_.post(event::Glimpsed{*glimpse});
    }
    const bool ready = windowIsReady();
    if (ready || !step.events.empty()) emit followed(plan_, ready ? toImage(frame.picture) : QImage(), step, glimpse);
}

void Feed::setPaused(bool paused) {
    post([=, this] {
        paused_ = paused;
        // After starting over, the replay does too.
        if (paused || isLive() || (source_ && !given_.empty())) return;
        rewind();
    });
}

void Feed::seek(int position) {
    latestSeek_ = position;
    post([=, this] {
        if (isLive() || position != latestSeek_) return;
        paused_ = true;
        if (!source_ || position <= position_ || !queued_.empty()) rewind();
        for (; position_ < position - 1; ++position_) std::ignore = source_->next();
        readFile();
    });
}

void Feed::setGuide(const std::optional<Grid>& guide) {
    post([=, this] { guide_ = guide; });
}

void Feed::saveVideo(const std::filesystem::path& file) {
    post([=, this] {
        const auto saved = clip_.save(file);
        emit saved ? videoSaved(file) : failed(saved.error());
    });
}

}  // namespace cubelens::gui
