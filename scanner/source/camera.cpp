#include "scanner/source/camera.hpp"

#include <cerrno>
#include <chrono>

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/videodev2.h>
#include <opencv2/core/utils/logger.hpp>
#include <opencv2/videoio.hpp>
#include <sys/ioctl.h>
#include <unistd.h>

namespace cubelens {
namespace {

constexpr int kDeviceNumbers = 64;

/// A V4L2 node, opened only to ask about it.
class Device {
public:
    explicit Device(int number)
        : path_(fmt::format("/dev/video{}", number)),
          descriptor_(::open(path_.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC)),
          openError_(descriptor_ < 0 ? errno : 0) {}
    ~Device() {
        if (descriptor_ >= 0) ::close(descriptor_);
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    const std::string& path() const { return path_; }
    bool isForbidden() const { return openError_ == EACCES || openError_ == EPERM; }
    bool isBusy() const { return openError_ == EBUSY; }

    /// Its name, if it captures in colour.
    std::optional<std::string> colourCameraName() const {
        v4l2_capability capability{};
        if (descriptor_ < 0 || ::ioctl(descriptor_, VIDIOC_QUERYCAP, &capability) != 0) return std::nullopt;
        const auto own =
            (capability.capabilities & V4L2_CAP_DEVICE_CAPS) != 0 ? capability.device_caps : capability.capabilities;
        if ((own & V4L2_CAP_VIDEO_CAPTURE) == 0) return std::nullopt;
        for (v4l2_fmtdesc format{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
             ::ioctl(descriptor_, VIDIOC_ENUM_FMT, &format) == 0; ++format.index) {
            const auto pixels = format.pixelformat;
            if (pixels != V4L2_PIX_FMT_GREY && pixels != V4L2_PIX_FMT_Y10 && pixels != V4L2_PIX_FMT_Y16 &&
                pixels != V4L2_PIX_FMT_Z16) {
                return reinterpret_cast<const char*>(capability.card);
            }
        }
        return std::nullopt;
    }

private:
    std::string path_;
    int descriptor_;
    int openError_;
};

class Camera : public Source {
public:
    Camera(const std::string& path, std::string name) : capture_(path, cv::CAP_V4L2), name_(std::move(name)) {
        // The driver hands out its oldest buffer first. With two, a slow reader is at most one frame behind.
        if (capture_.isOpened()) capture_.set(cv::CAP_PROP_BUFFERSIZE, 2);
    }

    /// A camera that another program is using may open, and fail only when it is started.
    bool start() { return capture_.isOpened() && capture_.grab(); }

    Result<std::optional<Frame>> next() override {
        if (!capture_.isOpened()) return std::nullopt;
        cv::Mat picture;
        if (!capture_.read(picture) || picture.type() != CV_8UC3) {
            capture_.release();
            return fail(ErrorCode::CameraLost, say("{} has stopped sending pictures. Plug it in again.", name_));
        }
        return Frame{picture, name_, std::chrono::duration<double>(std::chrono::steady_clock::now() - opened_).count()};
    }

private:
    cv::VideoCapture capture_;
    std::string name_;
    std::chrono::steady_clock::time_point opened_ = std::chrono::steady_clock::now();
};

tl::unexpected<Error> busy(const std::string& name) {
    return fail(ErrorCode::CameraBusy,
                say("{} is in use. Close the other program that has it, such as a video call.", name));
}

Result<CameraInfo> probe(int number) {
    const Device device(number);
    if (device.isForbidden()) {
        return fail(ErrorCode::CameraForbidden,
                    say("Cubelens is not allowed to use the camera {}. Allow it in your privacy settings, or add "
                        "your account to the \"video\" group and log in again.",
                        device.path()));
    }
    if (device.isBusy()) return busy(device.path());
    if (auto name = device.colourCameraName()) return CameraInfo{number, *name};
    return fail(ErrorCode::NoCamera, say("There is no camera at {}. Plug one in, or choose another.", device.path()));
}

}  // namespace

std::vector<CameraInfo> listCameras() {
    std::vector<CameraInfo> cameras;
    for (int number = 0; number < kDeviceNumbers; ++number) {
        // One that cannot be asked is listed too, so that opening it can say why.
        const auto camera = probe(number);
        if (camera) cameras.push_back(*camera);
        if (!camera && camera.error().code != ErrorCode::NoCamera)
            cameras.push_back({number, say("Camera {}", number)});
    }
    return cameras;
}

Result<std::unique_ptr<Source>> openCamera(int number) {
    const auto info = probe(number);
    if (!info) return fail(info.error());
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    auto camera = std::make_unique<Camera>(fmt::format("/dev/video{}", number), info->name);
    if (!camera->start()) return busy(info->name);
    return camera;
}

}  // namespace cubelens
