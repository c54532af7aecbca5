#pragma once

#include <QImage>
#include <QObject>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <set>
#include <thread>

#include "gui/work/flow.hpp"
#include "platform/camera/webcam.hpp"
#include "platform/media/clip.hpp"

namespace cubelens::gui {

struct Preview {
    cv::Mat3b picture;
    QImage image;
    bool live = false;
    int position = 0, known = 0;  ///< Of a replay: this frame's number, and how many have been seen.
    QString file;
};

/// Has an eye look at a camera or at files, on a thread of its own, and tells the workflow what it sees. Its functions
/// return at once. The camera is on while the workflow wants it, and one that fails is tried again until it works.
class Feed : public QObject {
    Q_OBJECT

public:
    Feed(Flow& flow, CameraWish wish);
    ~Feed() override;

    void chooseCamera(const CameraWish& wish);
    void nameCamerasAgain() {
        post([this] { listed_.clear(), delivering_ = false; });
    }
    /// They are read after those that are still being read, unless they are to start `afresh`.
    void useFiles(const std::vector<std::filesystem::path>& files, bool afresh);
    void setPaused(bool paused);
    void seek(int position);
    void setGuide(const std::optional<Grid>& guide);
    /// Writes what the camera showed in this take, or else during this scan, which until then is only in memory.
    void saveVideo(const std::filesystem::path& file, bool wholeRoom, const std::shared_ptr<const Clip>& take);

signals:
    /// The workflow has taken the frame, and its overlay is for it.
    void previewed(const cubelens::gui::Preview& preview);
    void camerasListed(const std::vector<cubelens::CameraInfo>& cameras);
    void cameraOpened(const cubelens::CameraInfo& camera);
    void videoSaved(const std::filesystem::path& file, const Text& shown);
    void takeEnded(const std::shared_ptr<const cubelens::Clip>& take);
    void pausedChanged(bool paused);

private:
    using Clock = std::chrono::steady_clock;

    void post(std::function<void()> task);
    void run(const std::stop_token& stop);
    bool hasFramesToRead() const { return gaze_.camera || (gaze_.scans && source_ && !paused_); }
    void guarded(const std::function<void()>& work);
    void take(Gaze gaze);
    void closeCamera();
    void readCamera();
    void pause(bool paused) { emit pausedChanged(paused_ = paused); }
    void rewind();
    void readFile();
    Sight look(const Frame& frame, Eye& eye) const;
    void deliver(const Frame& frame, const Sight& sight);

    Flow& flow_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<std::function<void()>> tasks_;
    std::atomic<bool> previewPending_ = false;
    std::atomic<int> latestSeek_ = 0;

    // The rest belongs to the thread.
    Gaze gaze_;
    std::optional<Grid> guide_;
    Eye eye_;
    CameraWish wish_;
    std::optional<Webcam> webcam_;
    std::vector<CameraInfo> listed_;
    bool delivering_ = false;
    Clip clip_;
    std::shared_ptr<Clip> take_;
    std::unique_ptr<Source> source_;
    std::vector<std::filesystem::path> files_;
    std::vector<std::filesystem::path> queued_;  ///< The last of them, which the source does not have.
    bool paused_ = false;
    int position_ = 0, known_ = 0;
    std::set<int> given_;  ///< The positions of a replay that this scan has had.
    Clock::time_point due_;
    std::jthread thread_;
};

}  // namespace cubelens::gui
