#include "platform/camera/stream.hpp"

#include <cerrno>
#include <thread>

#include <linux/videodev2.h>
#include <poll.h>
#include <sys/mman.h>

namespace cubelens {
namespace {

using namespace std::chrono_literals;

constexpr std::uint32_t kBuffers = 4;
// A faster camera has less time to gather light, and its frames could not all be read.
constexpr double kWantedRate = 30;

v4l2_buffer emptyBuffer(std::uint32_t index = 0) {
    return {.index = index, .type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
}

/// The steady clock is the kernel's monotonic one.
CameraStream::Clock::time_point takenAt(const v4l2_buffer& buffer) {
    const auto stamp =
        std::chrono::seconds(buffer.timestamp.tv_sec) + std::chrono::microseconds(buffer.timestamp.tv_usec);
    const bool stamped = (buffer.flags & V4L2_BUF_FLAG_TIMESTAMP_MASK) == V4L2_BUF_FLAG_TIMESTAMP_MONOTONIC;
    return stamped && stamp > 0s ? CameraStream::Clock::time_point(stamp) : CameraStream::Clock::now();
}

}  // namespace

CameraStream::~CameraStream() {
    int type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    device_.ask(VIDIOC_STREAMOFF, &type);
    for (const auto buffer : buffers_) ::munmap(buffer.data(), buffer.size());
    // Until its buffers are given back, a driver refuses another mode.
    v4l2_requestbuffers none{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
    device_.ask(VIDIOC_REQBUFS, &none);
}

void CameraStream::chooseRate(double fastest) {
    constexpr std::uint32_t kUnit = 1000;
    const double rate = fastest > 0 ? std::min(fastest, kWantedRate) : kWantedRate;
    v4l2_streamparm parameters{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
    auto& period = parameters.parm.capture.timeperframe;
    period = {kUnit, static_cast<std::uint32_t>(std::lround(rate * kUnit))};
    const bool granted = device_.ask(VIDIOC_S_PARM, &parameters) == 0 && period.numerator > 0;
    mode_.rate = granted ? 1.0 * period.denominator / period.numerator : fastest;
}

int CameraStream::mapBuffers() {
    v4l2_requestbuffers request{.count = kBuffers, .type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
    if (const int error = device_.ask(VIDIOC_REQBUFS, &request); error != 0) return error;
    for (std::uint32_t index = 0; index < request.count; ++index) {
        auto buffer = emptyBuffer(index);
        if (const int error = device_.ask(VIDIOC_QUERYBUF, &buffer); error != 0) return error;
        void* const start =
            ::mmap(nullptr, buffer.length, PROT_READ | PROT_WRITE, MAP_SHARED, device_.descriptor(), buffer.m.offset);
        if (start == MAP_FAILED) return errno;
        buffers_.emplace_back(static_cast<char*>(start), buffer.length);
        if (const int error = device_.ask(VIDIOC_QBUF, &buffer); error != 0) return error;
    }
    return 0;
}

int CameraStream::start(const CameraMode& wanted) {
    v4l2_format format{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
    auto& pixels = format.fmt.pix;
    pixels = {.width = static_cast<std::uint32_t>(wanted.size.width),
              .height = static_cast<std::uint32_t>(wanted.size.height),
              .pixelformat = wanted.format,
              .field = V4L2_FIELD_ANY,
              .priv = V4L2_PIX_FMT_PRIV_MAGIC};
    if (const int error = device_.ask(VIDIOC_S_FMT, &format); error != 0) return error;
    // A driver answers with what it can do, which need not be what was asked.
    if (!preferenceOf(pixels.pixelformat)) return EINVAL;
    mode_ = {pixels.pixelformat, {static_cast<int>(pixels.width), static_cast<int>(pixels.height)}};
    reader_.emplace(pixels);
    chooseRate(wanted.rate);
    if (const int error = mapBuffers(); error != 0) return error;
    int type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    return device_.ask(VIDIOC_STREAMON, &type);
}

int CameraStream::dequeue(v4l2_buffer& buffer) const {
    buffer = emptyBuffer();
    const int error = device_.ask(VIDIOC_DQBUF, &buffer);
    return error == 0 && buffer.index >= buffers_.size() ? EINVAL : error;
}

CameraStream::Delivery CameraStream::take(std::chrono::milliseconds patience) {
    constexpr auto kFresh = 40ms;
    pollfd waiting{device_.descriptor(), POLLIN};
    if (::poll(&waiting, 1, static_cast<int>(patience.count())) <= 0) return {EAGAIN};
    v4l2_buffer buffer;
    if (const int error = dequeue(buffer); error != 0) {
        // EIO may be no more than a moment's loss of signal.
        if (error != EAGAIN && error != EIO) return {error};
        std::this_thread::sleep_for(2ms);
        return {EAGAIN};
    }
    for (std::uint32_t dropped = 1; dropped < kBuffers && Clock::now() - takenAt(buffer) > kFresh; ++dropped) {
        v4l2_buffer newer;
        if (dequeue(newer) != 0) break;
        device_.ask(VIDIOC_QBUF, &buffer);
        buffer = newer;
    }
    Delivery delivery{.taken = takenAt(buffer)};
    const auto bytes = buffers_[buffer.index];
    if ((buffer.flags & V4L2_BUF_FLAG_ERROR) == 0)
        delivery.frame = reader_->read({bytes.data(), std::min<std::size_t>(buffer.bytesused, bytes.size())});
    device_.ask(VIDIOC_QBUF, &buffer);
    return delivery;
}

}  // namespace cubelens
