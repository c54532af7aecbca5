#pragma once

#include <filesystem>
#include <functional>

#include <opencv2/core.hpp>

#include "samples/renderer/renderer.hpp"
#include "samples/renderer/rooms.hpp"

namespace cubelens::render {

constexpr int kFilmRate = 15;

/// Frames of an unsteady hand that holds each of the first `faces` sides to the camera for a second and a half, in
/// the order front, right, back, left, top, bottom.
std::vector<cv::Mat3b> film(const Cube& cube, const Look& look, const Scene& scene, int faces = kFaceCount);

/// The same for all six, as a webcam sees them in a room. Each frame is handed on with its time in seconds.
void film(const Cube& cube, const Look& look, const Scene& scene, const Room& room,
          const std::function<void(const cv::Mat3b&, double)>& onFrame);

/// Films a beginner's hands, which hold a cube with a corner to the camera and a thumb on some sticker.
class Hands {
public:
    /// A room takes the place of the scene's light and noise, and of `kFilmRate`.
    Hands(Cube cube, Look look, Scene scene, const std::optional<Room>& room = {});

    /// Where this is set it gets each frame, with its time in seconds, and none is kept.
    std::function<void(const cv::Mat3b&, double)> onFrame;

    void hold(double seconds);
    /// Turns the whole cube about one of the camera's axes, as `about` does.
    void swing(int axis, float degrees, double seconds);
    /// Shows all six sides without a pause.
    void tumble();
    /// Shifts the grip, turns, and rests. A half turn is made as two.
    void make(Move move);
    /// Takes the cube out of the picture, and makes these moves there.
    void hide(double seconds, const Moves& unseen = {});

    const std::vector<cv::Mat3b>& frames() const { return frames_; }

private:
    int rate() const { return camera_ ? camera_->room().rate : kFilmRate; }
    void shoot(const Pose& pose, float blur);
    void turn(Move move);

    Cube cube_;
    Look look_;
    Scene scene_;
    cv::RNG random_;
    std::optional<RoomCamera> camera_;
    int count_ = 0;
    cv::Matx33f held_ = cv::Matx33f::eye();
    std::vector<cv::Mat3b> frames_;
};

/// Writes an H.264 video. False when that fails.
bool saveFilm(const std::filesystem::path& file, const std::vector<cv::Mat3b>& frames);

}  // namespace cubelens::render
