#pragma once

#include <deque>
#include <map>

#include "platform/camera/camera.hpp"

namespace cubelens {

/// Which camera to use.
struct CameraWish {
    /// Tried first. The name counts for more: a camera that is plugged in again may get another number.
    std::string name;
    std::optional<int> number;
    bool noOther = false;
};

/// Whichever camera works. It tries each until one delivers frames in colour, and starts again when that one fails.
class Webcam {
public:
    explicit Webcam(CameraWish wish) : wish_(std::move(wish)) {}

    /// Waits a few hundredths of a second at most, and gives nothing when no frame came. An error is the likeliest
    /// reason why there are none, and is given when it changes.
    Result<std::optional<Frame>> poll();
    /// Switches the camera off, until the next poll.
    void close();

    /// The one that gave the last frame, straight after it did.
    Camera& camera() { return *camera_; }
    /// Those to choose from, as they were at the last search.
    const std::vector<CameraInfo>& choices() const { return choices_; }
    /// Every camera has had its turn, and none delivers.
    bool hasTriedAll() const { return triedAll_; }
    /// The likeliest reason why there are no frames.
    Error trouble() const;

private:
    void beginRound();
    void startNext();
    Result<std::optional<Frame>> read();
    Result<std::optional<Frame>> report();

    CameraWish wish_;
    std::vector<CameraInfo> choices_;
    std::deque<CameraInfo> untried_;
    std::unique_ptr<Camera> camera_;
    std::map<int, Error> troubles_;  ///< By the camera's number.
    std::optional<Error> loss_;      ///< Of the camera that last worked.
    std::string reported_;
    CameraStream::Clock::time_point nextRound_;
    bool working_ = false, triedAll_ = false;
};

}  // namespace cubelens
