#pragma once

#include <array>
#include <string_view>

#include <opencv2/core.hpp>

#include "samples/renderer/renderer.hpp"

namespace cubelens::render {

/// A room as a laptop's webcam sees it. Lights are in linear RGB.
struct Room {
    std::string_view name;
    int rate;     ///< The frames a second that the camera manages there.
    float grain;  ///< Its noise on white.
    cv::Vec3f onCube{1, 1, 1}, beyond{1, 1, 1};
    cv::Vec3f window;  ///< Light that comes from behind the cube, straight into the lens.
    float veil = 0;    ///< What that scatters over the whole picture.
    float bands = 0;   ///< The depth of a flickering lamp's.
};

/// An office, one warm bulb, a window behind the user, no light but the screen, and a flickering lamp.
const std::array<Room, 5>& rooms();

/// Puts evenly lit pictures into a room, and sends them as a cheap webcam does: noisy, with a white balance that hunts,
/// and through JPEG.
class RoomCamera {
public:
    RoomCamera(Room room, std::uint64_t seed) : room_(std::move(room)), random_(seed) {}

    /// The cube lies within `radius` pixels of `centre`.
    cv::Mat3b shoot(const cv::Mat3b& scene, cv::Point2f centre, float radius, double time);
    cv::Mat3b shoot(const cv::Mat3b& scene, const Pose& pose, double time) {
        const cv::Size2f size = scene.size();
        return shoot(scene, {pose.centre.x * size.width, pose.centre.y * size.height}, 0.85F * pose.width * size.height,
                     time);
    }
    const Room& room() const { return room_; }

private:
    Room room_;
    cv::RNG random_;
    cv::Vec3f balance_{1, 1, 1};
    cv::Mat3f noise_;
};

}  // namespace cubelens::render
