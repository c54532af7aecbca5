#include "platform/camera/device.hpp"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "platform/camera/pixels.hpp"

namespace cubelens {
namespace {

// The kernel's limit.
constexpr int kDeviceNumbers = 256;

std::string pathOf(int number) {
    return fmt::format("/dev/video{}", number);
}

bool isCameraNode(const v4l2_capability& capability, std::uint32_t abilities) {
    // A Raspberry Pi's image processors call themselves capture devices, but give only what is first put into them.
    const std::string_view driver = reinterpret_cast<const char*>(capability.driver);
    // Some versions of v4l2loopback, such as 0.12.5, claim to be one of those, and are virtual cameras.
    const bool converts =
        (abilities & (V4L2_CAP_VIDEO_M2M | V4L2_CAP_VIDEO_M2M_MPLANE)) != 0 && driver != "v4l2 loopback";
    return (abilities & (V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_VIDEO_CAPTURE_MPLANE)) != 0 && !converts &&
           driver != "bcm2835-isp" && driver != "pispbe";
}

Error needsLibcamera(const std::string& name) {
    return {ErrorCode::CameraUnusable,
            say("{} works only through libcamera. Install its V4L2 layer (libcamera-v4l2 and libcamera-tools), and "
                "start Cubelens with \"libcamerify cubelens\".",
                name)};
}

std::optional<Error> objectionTo(const CameraInfo& camera, std::uint32_t abilities) {
    // Such a node is the end of a pipeline, which someone else must set up.
    if ((abilities & V4L2_CAP_IO_MC) != 0 || (abilities & V4L2_CAP_VIDEO_CAPTURE) == 0)
        return needsLibcamera(camera.name);
    if (!rankedModes(camera.modes).empty()) return std::nullopt;
    if (std::ranges::any_of(camera.modes, isRawFormat, &CameraMode::format)) return needsLibcamera(camera.name);
    const auto other = std::ranges::find_if_not(camera.modes, isGreyFormat, &CameraMode::format);
    if (other == camera.modes.end() && !camera.modes.empty()) {
        return Error{
            ErrorCode::CameraColourless,
            say("{} sees no colours, as an infrared camera does. Use a colour camera, or open photos.", camera.name)};
    }
    return Error{ErrorCode::CameraUnusable,
                 say("{} sends its pictures in a form that Cubelens cannot read ({}). Use another camera, or film "
                     "the cube with another program and open the video.",
                     camera.name, other == camera.modes.end() ? "?" : formatName(other->format))};
}

}  // namespace

std::string CameraInfo::path() const {
    return pathOf(number);
}

Error cameraError(const CameraInfo& camera, int error) {
    switch (error) {
        case EACCES:
        case EPERM:
            return {ErrorCode::CameraForbidden,
                    say("Cubelens is not allowed to use the camera {}. Allow it in your privacy settings, or add "
                        "your account to the \"video\" group and log in again.",
                        camera.path())};
        case EBUSY:
            return {ErrorCode::CameraBusy,
                    say("{} is in use. Close the other program that has it, such as a video call.", camera.name)};
        case ENODEV:
        case ENXIO:
            return {ErrorCode::CameraLost, say("{} has stopped sending pictures. Plug it in again.", camera.name)};
        case ENOSPC:
            return {ErrorCode::CameraUnusable,
                    say("The USB port has too little bandwidth left for {}. Plug it straight into the computer, or "
                        "unplug another camera.",
                        camera.name)};
        case EPIPE:
        case ENOLINK:
            if (camera.modes.empty() || std::ranges::any_of(camera.modes, isRawFormat, &CameraMode::format))
                return needsLibcamera(camera.name);
            [[fallthrough]];
        default:
            return {ErrorCode::CameraUnusable, say("{} does not work: {}. Plug it in again, or try another port.",
                                                   camera.name, std::generic_category().message(error))};
    }
}

Error noCamera(std::optional<int> number) {
    return {ErrorCode::NoCamera, number
                                     ? say("There is no camera at {}. Plug one in, or choose another.", pathOf(*number))
                                     : say("No camera was found. Plug one in, or go on without one.")};
}

Device::Device(int number)
    : number_(number),
      descriptor_(::open(pathOf(number).c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC)),
      openError_(descriptor_ < 0 ? errno : 0) {}

Device::~Device() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

int Device::ask(unsigned long request, void* argument) const {
    if (descriptor_ < 0) return openError_;
    while (::ioctl(descriptor_, request, argument) != 0) {
        if (errno != EINTR) return errno;
    }
    return 0;
}

double Device::fastestRate(std::uint32_t format, cv::Size size) const {
    double fastest = 0;
    v4l2_frmivalenum interval{.pixel_format = format,
                              .width = static_cast<std::uint32_t>(size.width),
                              .height = static_cast<std::uint32_t>(size.height)};
    for (; ask(VIDIOC_ENUM_FRAMEINTERVALS, &interval) == 0; ++interval.index) {
        const bool discrete = interval.type == V4L2_FRMIVAL_TYPE_DISCRETE;
        const auto shortest = discrete ? interval.discrete : interval.stepwise.min;
        if (shortest.numerator > 0) fastest = std::max(fastest, 1.0 * shortest.denominator / shortest.numerator);
        if (!discrete) break;
    }
    return fastest;
}

std::vector<CameraMode> Device::modesOf(std::uint32_t format) const {
    std::vector<cv::Size> sizes;
    for (v4l2_frmsizeenum size{.pixel_format = format}; ask(VIDIOC_ENUM_FRAMESIZES, &size) == 0; ++size.index) {
        if (size.type == V4L2_FRMSIZE_TYPE_DISCRETE) {
            sizes.emplace_back(size.discrete.width, size.discrete.height);
            continue;
        }
        // Any size in a range will do, and the driver rounds to its steps.
        const auto& range = size.stepwise;
        for (const auto& wanted : {kLargestCameraSize, cv::Size(640, 480)}) {
            sizes.emplace_back(std::min(range.max_width, std::max<std::uint32_t>(range.min_width, wanted.width)),
                               std::min(range.max_height, std::max<std::uint32_t>(range.min_height, wanted.height)));
        }
        break;
    }
    if (sizes.empty()) sizes.push_back(kLargestCameraSize);
    std::vector<CameraMode> modes;
    modes.reserve(sizes.size());
    for (const auto& size : sizes) modes.push_back({format, size, fastestRate(format, size)});
    return modes;
}

std::optional<CameraInfo> Device::describe() const {
    CameraInfo camera{number_, say("Camera {}", number_)};
    v4l2_capability capability{};
    if (const int error = ask(VIDIOC_QUERYCAP, &capability); error != 0) {
        if (error == ENOENT || error == ENODEV || error == ENXIO) return std::nullopt;
        camera.unusable = cameraError(camera, error);
        return camera;
    }
    camera.name = reinterpret_cast<const char*>(capability.card);
    const auto abilities =
        (capability.capabilities & V4L2_CAP_DEVICE_CAPS) != 0 ? capability.device_caps : capability.capabilities;
    camera.isCamera = isCameraNode(capability, abilities);
    if (!camera.isCamera) {
        camera.unusable = {
            ErrorCode::NoCamera,
            say("{} is not a camera, but a node for metadata or for processing video. Choose another.", camera.path())};
        return camera;
    }
    for (v4l2_fmtdesc format{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE}; ask(VIDIOC_ENUM_FMT, &format) == 0; ++format.index)
        std::ranges::copy(modesOf(format.pixelformat), std::back_inserter(camera.modes));
    camera.unusable = objectionTo(camera, abilities);
    return camera;
}

std::vector<CameraInfo> listVideoNodes() {
    std::vector<CameraInfo> nodes;
    for (int number = 0; number < kDeviceNumbers; ++number) {
        if (auto node = Device(number).describe()) nodes.push_back(std::move(*node));
    }
    return nodes;
}

}  // namespace cubelens
