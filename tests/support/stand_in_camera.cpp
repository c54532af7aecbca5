// A V4L2 webcam for tests. Preloaded, it answers a program's calls on /dev/videoN from a video, which loops.
//
// CUBELENS_STAND_IN_CAMERA names a folder that a test may change at any time:
//   video       the file to show; while it is missing, the camera is unplugged
//   busy        another program has the camera
//   forbidden   the user may not open it
//   stalled     it stays plugged in, but sends nothing
// As on a laptop, /dev/video0 is the camera, /dev/video1 its metadata, and /dev/video3 an infrared camera.

#include <cerrno>
#include <cstdarg>
#include <cstring>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

#include <dlfcn.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <opencv2/imgproc.hpp>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "scanner/source/video.hpp"

namespace {

namespace fs = std::filesystem;

constexpr int kWidth = 640;
constexpr int kHeight = 480;
constexpr int kFrameBytes = kWidth * kHeight * 2;
constexpr int kMostBuffers = 8;
constexpr auto kFramePeriod = std::chrono::microseconds(33'333);

fs::path controlFile(const char* name) {
    const char* folder = std::getenv("CUBELENS_STAND_IN_CAMERA");
    return folder != nullptr ? fs::path(folder) / name : fs::path();
}

bool isSet(const char* name) {
    std::error_code ignored;
    return fs::exists(controlFile(name), ignored);
}

class Node {
public:
    Node(int number, int descriptor) : number_(number), descriptor_(descriptor) {}

    /// Zero, or an error number.
    int answer(std::uint32_t request, void* argument) {
        if (!isSet("video")) return ENODEV;
        if (request == VIDIOC_DQBUF && isSet("stalled")) return EAGAIN;
        switch (request) {
            case VIDIOC_QUERYCAP:
                return describe(*static_cast<v4l2_capability*>(argument));
            case VIDIOC_ENUM_FMT: {
                auto& format = *static_cast<v4l2_fmtdesc*>(argument);
                format.pixelformat = number_ == 0 ? V4L2_PIX_FMT_YUYV : V4L2_PIX_FMT_GREY;
                return format.index == 0 ? 0 : EINVAL;
            }
            case VIDIOC_S_FMT:
            case VIDIOC_G_FMT:
                static_cast<v4l2_format*>(argument)->fmt.pix = {kWidth,          kHeight,    V4L2_PIX_FMT_YUYV,
                                                                V4L2_FIELD_NONE, 2 * kWidth, kFrameBytes};
                return request == VIDIOC_S_FMT && isSet("busy") ? EBUSY : 0;
            case VIDIOC_REQBUFS: {
                auto& count = static_cast<v4l2_requestbuffers*>(argument)->count;
                count = std::min<std::uint32_t>(count, kMostBuffers);
                queued_.clear();
                return 0;
            }
            case VIDIOC_QUERYBUF:
                return locate(*static_cast<v4l2_buffer*>(argument));
            case VIDIOC_QBUF:
                queued_.push_back(static_cast<v4l2_buffer*>(argument)->index);
                return 0;
            case VIDIOC_DQBUF:
                return deliver(*static_cast<v4l2_buffer*>(argument));
            case VIDIOC_STREAMON:
            case VIDIOC_STREAMOFF:
                return 0;
            default:
                return ENOTTY;
        }
    }

private:
    int describe(v4l2_capability& capability) const {
        capability = {};
        std::strcpy(reinterpret_cast<char*>(capability.card), number_ == 3 ? "Stand-in IR Camera" : "Stand-in Camera");
        capability.capabilities =
            V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_META_CAPTURE | V4L2_CAP_STREAMING | V4L2_CAP_DEVICE_CAPS;
        capability.device_caps = V4L2_CAP_STREAMING | (number_ == 1 ? V4L2_CAP_META_CAPTURE : V4L2_CAP_VIDEO_CAPTURE);
        return 0;
    }

    static int locate(v4l2_buffer& buffer) {
        buffer.length = buffer.bytesused = kFrameBytes;
        buffer.m.offset = buffer.index * kFrameBytes;
        return 0;
    }

    cv::Mat3b nextPicture() {
        for (int attempt = 0; attempt < 2; ++attempt) {
            if (const auto frame = video_ ? video_->next() : std::nullopt; frame && *frame) return (*frame)->picture;
            auto reopened = cubelens::openVideo(controlFile("video"));
            video_ = reopened ? std::move(*reopened) : nullptr;
        }
        return {};
    }

    int deliver(v4l2_buffer& buffer) {
        cv::Mat3b picture = nextPicture();
        if (queued_.empty() || picture.empty()) return EIO;
        cv::resize(picture, picture, {kWidth, kHeight});
        cv::Mat1b planar;
        cv::cvtColor(picture, planar, cv::COLOR_BGR2YUV_I420);
        const std::array chroma{planar[kHeight], planar[kHeight] + kWidth * kHeight / 4};
        cv::Mat2b packed(kHeight, kWidth);
        for (int y = 0; y < kHeight; ++y) {
            for (int x = 0; x < kWidth; ++x) packed(y, x) = {planar(y, x), chroma[x % 2][y / 2 * (kWidth / 2) + x / 2]};
        }
        buffer.index = queued_.front();
        queued_.pop_front();
        locate(buffer);
        due_ = std::max(due_ + kFramePeriod, std::chrono::steady_clock::now());
        std::this_thread::sleep_until(due_);
        return ::pwrite(descriptor_, packed.data, kFrameBytes, buffer.m.offset) == kFrameBytes ? 0 : EIO;
    }

    int number_, descriptor_;
    std::deque<std::uint32_t> queued_;
    std::unique_ptr<cubelens::Source> video_;
    std::chrono::steady_clock::time_point due_;
};

/// Never destroyed, since libraries go on closing files while the program exits.
struct Nodes {
    std::mutex mutex;
    std::map<int, std::shared_ptr<Node>> byDescriptor;

    static Nodes& get() {
        static auto* const kNodes = new Nodes;
        return *kNodes;
    }

    static std::shared_ptr<Node> find(int descriptor, bool remove) {
        auto& nodes = get();
        const std::scoped_lock lock(nodes.mutex);
        const auto found = nodes.byDescriptor.find(descriptor);
        if (found == nodes.byDescriptor.end()) return nullptr;
        return remove ? nodes.byDescriptor.extract(found).mapped() : found->second;
    }
};

int failWith(int error) {
    errno = error;
    return -1;
}

int openNode(int number) {
    if (!isSet("video") || (number != 0 && number != 1 && number != 3)) return failWith(ENOENT);
    if (number == 0 && isSet("forbidden")) return failWith(EACCES);
    const int descriptor = ::memfd_create("stand-in-camera", MFD_CLOEXEC);
    if (descriptor < 0 || ::ftruncate(descriptor, off_t{kMostBuffers} * kFrameBytes) != 0) return -1;
    auto& nodes = Nodes::get();
    const std::scoped_lock lock(nodes.mutex);
    nodes.byDescriptor[descriptor] = std::make_shared<Node>(number, descriptor);
    return descriptor;
}

int openAny(const char* path, int flags, va_list rest) {
    constexpr std::string_view kPrefix = "/dev/video";
    if (std::string_view(path).starts_with(kPrefix)) return openNode(std::atoi(path + kPrefix.size()));
    const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    return ::openat(AT_FDCWD, path, flags, creates ? va_arg(rest, mode_t) : 0);
}

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

}  // namespace

extern "C" {

int open(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const int descriptor = openAny(path, flags, rest);
    va_end(rest);
    return descriptor;
}

int open64(const char* path, int flags, ...) __attribute__((alias("open")));

int ioctl(int descriptor, unsigned long request, ...) noexcept {
    va_list rest;
    va_start(rest, request);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    static auto* const kReal = real<int(int, unsigned long, ...)>("ioctl");
    const auto node = Nodes::find(descriptor, false);
    if (!node) return kReal(descriptor, request, argument);
    const int error = node->answer(request, argument);
    return error == 0 ? 0 : failWith(error);
}

int close(int descriptor) {
    static auto* const kReal = real<int(int)>("close");
    Nodes::find(descriptor, true);
    return kReal(descriptor);
}

}  // extern "C"
