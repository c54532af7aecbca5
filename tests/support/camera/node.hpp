#pragma once

#include <chrono>
#include <deque>
#include <set>

#include <linux/videodev2.h>

#include "platform/media/source.hpp"

namespace cubelens::test {

/// One open /dev/videoN of the stand-in camera. docs/development.md lists the files and words that describe it.
class Node {
public:
    static constexpr int kMostBuffers = 8;
    static constexpr int kBufferBytes = 8 << 20;

    explicit Node(int number);

    /// Zero, or the error number with which opening fails.
    int refusal() const;
    /// Answers an ioctl: zero, or an error number. Buffers are written to `descriptor`.
    int answer(std::uint32_t request, void* argument, int descriptor);
    /// Waits for a frame or a fault, as poll does. False when the time ran out.
    bool await(std::chrono::milliseconds patience) const;

private:
    using Clock = std::chrono::steady_clock;
    struct Mode {
        std::uint32_t format, width, height, rate;
    };

    bool has(const char* word) const;
    bool hasWhenLarge(const char* word) const;
    bool isReady() const;
    int describe(v4l2_capability& capability) const;
    int list(v4l2_fmtdesc& format) const;
    int list(v4l2_frmsizeenum& size) const;
    int list(v4l2_frmivalenum& interval) const;
    int choose(v4l2_pix_format& format);
    int start();
    int control(std::uint32_t request, void* argument) const;
    cv::Mat3b nextPicture();
    int deliver(v4l2_buffer& buffer, int descriptor);

    int number_;
    bool exists_ = false, streaming_ = false;
    std::string name_ = "Stand-in Camera", driver_ = "uvcvideo";
    std::set<std::string> words_;
    std::vector<Mode> modes_;
    Mode mode_{};
    v4l2_pix_format format_{};
    std::uint32_t buffers_ = 0, sequence_ = 0;
    std::deque<std::uint32_t> queued_;
    std::unique_ptr<Source> video_;
    Clock::time_point due_;
};

}  // namespace cubelens::test
