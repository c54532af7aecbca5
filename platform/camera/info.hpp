#pragma once

#include <memory>
#include <optional>

#include "platform/camera/modes.hpp"

namespace cubelens {

class Device;

/// One of the system's video nodes, which need not be a camera.
struct CameraInfo {
    int number;  ///< The N of /dev/videoN.
    std::string name;
    std::vector<CameraMode> modes;
    /// Why it cannot be used, where that is known without starting it.
    std::optional<Error> unusable;
    /// False for a metadata, codec or image-processor node.
    bool isCamera = true;
    /// Where opening a camera is slow and switches it on, a listing keeps it open for whoever starts it.
    std::shared_ptr<Device> opened;

    std::string path() const;
    bool operator==(const CameraInfo& other) const { return number == other.number && name == other.name; }
};

/// The cause and the cure, when a call on this camera has failed with this error number.
Error cameraError(const CameraInfo& camera, int error);

/// That there is none of this number, or none at all.
Error noCamera(std::optional<int> number);

/// Every video node, in the order of their numbers.
std::vector<CameraInfo> listVideoNodes();

}  // namespace cubelens
