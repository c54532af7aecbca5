#pragma once

#include <chrono>
#include <span>

#include "platform/camera/device.hpp"
#include "platform/camera/pixels.hpp"

struct v4l2_buffer;

namespace cubelens {

/// A device's pictures in one mode, through mapped buffers.
class CameraStream {
public:
    using Clock = std::chrono::steady_clock;

    struct Delivery {
        int error = 0;               ///< An error number. EAGAIN when nothing came in time.
        std::optional<Frame> frame;  ///< Lacking, with no error, when the buffer was damaged.
        Clock::time_point taken;
    };

    /// The device must outlive the stream.
    explicit CameraStream(const Device& device) : device_(device) {}
    ~CameraStream();
    CameraStream(const CameraStream&) = delete;
    CameraStream& operator=(const CameraStream&) = delete;

    /// Zero, or an error number. It may be called once.
    int start(const CameraMode& wanted);
    /// What the driver granted.
    const CameraMode& mode() const { return mode_; }
    /// The newest picture. Older ones are dropped, so that a slow reader never falls behind.
    Delivery take(std::chrono::milliseconds patience);

private:
    void chooseRate(double fastest);
    int mapBuffers();
    int dequeue(v4l2_buffer& buffer) const;

    const Device& device_;
    CameraMode mode_;
    std::optional<BufferReader> reader_;
    std::vector<std::span<char>> buffers_;
};

}  // namespace cubelens
