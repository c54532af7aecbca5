#include "platform/camera/capture.hpp"

#include <cerrno>

#include <opencv2/videoio.hpp>

#include "platform/camera/pixels.hpp"
#include "platform/media/photo.hpp"

namespace cubelens {

// OpenCV converts every format.
std::optional<int> preferenceOf(std::uint32_t /*format*/) {
    return 0;
}

std::string CameraInfo::path() const {
    return std::to_string(number);
}

Error cameraError(const CameraInfo& camera, int error) {
    if (error == EBUSY)
        return {ErrorCode::CameraBusy,
                say("{} is in use. Close the other program that has it, such as a video call.", camera.name)};
    return {ErrorCode::CameraLost, say("{} has stopped sending pictures. Plug it in again.", camera.name)};
}

Error noCamera(std::optional<int> /*number*/) {
    return {ErrorCode::NoCamera, say("No camera was found. Plug one in, or allow it in your privacy settings.")};
}

Device::Device(int number) : number_(number), capture_(std::make_shared<cv::VideoCapture>(number)) {}

std::optional<CameraInfo> Device::describe() const {
    if (!capture_->isOpened()) return std::nullopt;
    const auto bgr = static_cast<std::uint32_t>(cv::VideoWriter::fourcc('B', 'G', 'R', '3'));
    return CameraInfo{number_, say("Camera {}", number_), {{bgr, kLargestCameraSize}}};
}

/// Their numbers have no gaps.
std::vector<CameraInfo> listVideoNodes() {
    std::vector<CameraInfo> cameras;
    while (true) {
        const auto device = std::make_shared<Device>(static_cast<int>(cameras.size()));
        const auto camera = device->describe();
        if (!camera) return cameras;
        cameras.emplace_back(*camera).opened = device;
    }
}

int CameraStream::start(const CameraMode& wanted) {
    capture_.set(cv::CAP_PROP_FRAME_WIDTH, wanted.size.width);
    capture_.set(cv::CAP_PROP_FRAME_HEIGHT, wanted.size.height);
    mode_ = {wanted.format,
             {cvRound(capture_.get(cv::CAP_PROP_FRAME_WIDTH)), cvRound(capture_.get(cv::CAP_PROP_FRAME_HEIGHT))},
             capture_.get(cv::CAP_PROP_FPS)};
    return 0;
}

CameraStream::Delivery CameraStream::take(std::chrono::milliseconds /*patience*/) {
    cv::Mat picture;
    if (!capture_.read(picture)) return {hasDelivered_ ? ENODEV : EBUSY};
    hasDelivered_ = true;
    return {0, reducedFrame(picture, std::max(picture.cols, picture.rows), {}), Clock::now()};
}

}  // namespace cubelens
