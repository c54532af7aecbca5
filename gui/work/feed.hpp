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

namespace cubelens {
class Follower;
}

namespace cubelens::gui {

struct Preview {
    cv::Mat3b picture;
    QImage image;
    Glimpse glimpse;
    bool live = false;
    int position = 0, known = 0;  ///< Of a replay: this frame's number, and how many have been seen.
};

/// Looks at a camera or at files on a thread of its own, and tells the workflow what it sees. Its functions return at
/// once. A camera that fails is tried again until it works.
class Feed : public QObject {
    Q_OBJECT

public:
    explicit Feed(Flow& flow);
    ~Feed() override;

    void useCamera(const CameraWish& wish);
    /// For following alone, with no new scan.
    void prepareCamera(const CameraWish& wish);
    /// They are read after those that are still being read, unless they are to start `afresh`.
    void useFiles(const std::vector<std::filesystem::path>& files, bool afresh);
    void useNothing();
    /// While it has no use, the camera is closed, and its light is off.
    enum class Use : std::uint8_t { None, Scanning, Following };
    void setUse(Use use);
    /// Watches these moves being made, while the use is following. `plan` numbers the reports about them.
    void follow(int plan, const Route& route);
    void expect(int done);

    void setPaused(bool paused);
    void seek(int position);

    void setGuide(const std::optional<Grid>& guide);

    /// Writes what the camera showed during this scan, which until then is only in memory.
    void saveVideo(const std::filesystem::path& file);

signals:
    void previewed(const cubelens::gui::Preview& preview);
    void camerasListed(const std::vector<cubelens::CameraInfo>& cameras);
    void cameraOpened(const cubelens::CameraInfo& camera);
    void cameraFailed(const cubelens::Error& error);
    void videoSaved(const std::filesystem::path& file);
    /// Something other than the camera went wrong.
    void failed(const cubelens::Error& error);
    void replayEnded();

    /// The image is null when the window is behind. `plan` is 0 before there is one. There is a glimpse during a
    /// recovery.
    void followed(int plan, const QImage& image, const cubelens::FollowStep& step,
                  const std::optional<cubelens::Glimpse>& glimpse);

private:
    using Clock = std::chrono::steady_clock;

    void post(std::function<void()> task);
    void run(const std::stop_token& stop);
    bool isLive() const { return webcam_.has_value(); }
    bool hasFramesToRead() const;
    void guarded(const std::function<void()>& work);
    void closeCamera();
    void readCamera();
    void rewind();
    void readFile();
    Glimpse show(const Frame& frame);
    void watch(const Frame& frame);
    bool windowIsReady();
    void takeAim();

    Flow& flow_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<std::function<void()>> tasks_;
    std::atomic<bool> previewPending_ = false;
    std::atomic<int> latestSeek_ = 0;

    // The rest belongs to the thread.
    Aim aim_;
    int scanNumber_ = 0, rescans_ = 0;
    std::optional<Grid> guide_;
    Viewfinder viewfinder_;
    std::unique_ptr<Source> source_;
    std::optional<Webcam> webcam_;  ///< Unset while files are read.
    std::vector<CameraInfo> listed_;
    bool delivering_ = false;
    Clip clip_;
    std::vector<std::filesystem::path> files_;
    std::vector<std::filesystem::path> queued_;  ///< The last of them, which the source does not have.
    Use use_ = Use::Scanning;
    std::unique_ptr<Follower> follower_;
    int plan_ = 0, followedSize_ = 0;
    bool recovering_ = false;
    bool paused_ = false;
    int position_ = 0, known_ = 0;
    std::set<int> given_;  ///< The positions of a replay that this scan has had.
    Clock::time_point due_;
    std::jthread thread_;
};

}  // namespace cubelens::gui
