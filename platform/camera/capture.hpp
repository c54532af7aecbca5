#pragma once

#include <chrono>

#include "platform/camera/info.hpp"
#include "platform/media/source.hpp"
#include "scanner/locate/lighting.hpp"

namespace cv {
class VideoCapture;
}

/// Cameras where there is no V4L2, through OpenCV: Media Foundation on Windows, and AVFoundation on macOS. These take
/// the places of the classes in device.hpp, stream.hpp and exposure.hpp. OpenCV tells neither names nor modes.
namespace cubelens {

class Device {
public:
    explicit Device(int number);

    int number() const { return number_; }
    cv::VideoCapture& capture() const { return *capture_; }
    /// Nothing when it cannot be opened.
    std::optional<CameraInfo> describe() const;

private:
    int number_;
    std::shared_ptr<cv::VideoCapture> capture_;
};

class CameraStream {
public:
    using Clock = std::chrono::steady_clock;

    struct Delivery {
        int error = 0;
        std::optional<Frame> frame;
        Clock::time_point taken;
    };

    explicit CameraStream(const Device& device) : capture_(device.capture()) {}

    int start(const CameraMode& wanted);
    const CameraMode& mode() const { return mode_; }
    /// It waits for as long as OpenCV does.
    Delivery take(std::chrono::milliseconds patience);

private:
    cv::VideoCapture& capture_;
    CameraMode mode_;
    bool hasDelivered_ = false;
};

/// The camera keeps its own exposure: OpenCV's controls have no range or unit that holds from one camera to the next.
class Exposure {
public:
    explicit Exposure(const Device& /*device*/) {}
    void recover(const std::string& /*camera*/) {}
    void meter(const Lighting& /*light*/, double /*time*/) {}
};

}  // namespace cubelens
