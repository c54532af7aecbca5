#pragma once

#include <optional>

#include "platform/camera/modes.hpp"

namespace cubelens {

/// One of the system's video nodes, which need not be a camera.
struct CameraInfo {
    int number;  ///< The N of /dev/videoN.
    std::string name;
    std::vector<CameraMode> modes;
    /// Why it cannot be used, where that is known without starting it.
    std::optional<Error> unusable;
    /// False for a metadata, codec or image-processor node.
    bool isCamera = true;

    std::string path() const;
    bool operator==(const CameraInfo& other) const { return number == other.number && name == other.name; }
};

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

/// The cause and the cure, when a call on this camera has failed with this error number.
Error cameraError(const CameraInfo& camera, int error);

/// That there is none of this number, or none at all.
Error noCamera(std::optional<int> number);

/// Every video node, in the order of their numbers.
std::vector<CameraInfo> listVideoNodes();

}  // namespace cubelens
