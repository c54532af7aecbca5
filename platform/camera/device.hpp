#pragma once

#include <optional>

#include "platform/camera/info.hpp"

namespace cubelens {

/// An open V4L2 node.
class Device {
public:
    explicit Device(int number);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    int number() const { return number_; }
    int descriptor() const { return descriptor_; }
    /// An ioctl. Zero, or the error's number.
    int ask(unsigned long request, void* argument) const;
    /// Nothing when there is no such node.
    std::optional<CameraInfo> describe() const;

private:
    std::vector<CameraMode> modesOf(std::uint32_t format) const;
    double fastestRate(std::uint32_t format, cv::Size size) const;

    int number_, descriptor_, openError_;
};

}  // namespace cubelens
