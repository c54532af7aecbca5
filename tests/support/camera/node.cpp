#include "tests/support/camera/node.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <sstream>
#include <thread>

#include <opencv2/imgproc.hpp>
#include <unistd.h>

#include "platform/media/video.hpp"
#include "tests/support/camera/sensor.hpp"

namespace cubelens::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr const char* kLaptop = "0 YUYV:640x480@30\n1 metadata\n3 name=Stand-in_IR_Camera GREY:640x360@30\n";
// The exposure at which a cube against the window looks as it does in the video, and the one that the camera picks.
constexpr double kRightExposure = 400;
constexpr int kAutomaticExposure = 10;

fs::path controlFile(const std::string& name) {
    const char* folder = std::getenv("CUBELENS_STAND_IN_CAMERA");
    return folder != nullptr ? fs::path(folder) / name : fs::path();
}

bool isSet(const char* name) {
    std::error_code ignored;
    return fs::exists(controlFile(name), ignored);
}

/// Controls are kept in files, since a real camera's outlive the process too.
int storedControl(const char* name, int usual) {
    int value = 0;
    return std::ifstream(controlFile(name)) >> value ? value : usual;
}

bool isManual() {
    return storedControl("metering", V4L2_EXPOSURE_APERTURE_PRIORITY) == V4L2_EXPOSURE_MANUAL;
}

}  // namespace

Node::Node(int number) : number_(number) {
    std::stringstream lines;
    isSet("nodes") ? lines << std::ifstream(controlFile("nodes")).rdbuf() : lines << kLaptop;
    std::string line;
    while (!exists_ && std::getline(lines, line)) exists_ = line.starts_with(std::to_string(number) + " ");
    std::istringstream words(line);
    for (std::string word; words >> word;) {
        std::ranges::replace(word, '_', ' ');
        words_.insert(word);
        if (word.starts_with("name=")) name_ = word.substr(5);
        if (word.starts_with("driver=")) driver_ = word.substr(7);
        if (word.find(':') != 4) continue;
        auto& mode = modes_.emplace_back(Mode{v4l2_fourcc(word[0], word[1], word[2], word[3])});
        char mark = 0;
        std::istringstream(word.substr(5)) >> mode.width >> mark >> mode.height >> mark >> mode.rate;
    }
}

bool Node::has(const char* word) const {
    return words_.contains(word) || isSet(word);
}

bool Node::hasWhenLarge(const char* word) const {
    return mode_.width > 640 && has(word);
}

int Node::refusal() const {
    if (!isSet("video") || !exists_) return ENOENT;
    return has("forbidden") ? EACCES : 0;
}

int Node::describe(v4l2_capability& capability) const {
    capability = {};
    name_.copy(reinterpret_cast<char*>(capability.card), sizeof(capability.card) - 1);
    driver_.copy(reinterpret_cast<char*>(capability.driver), sizeof(capability.driver) - 1);
    capability.device_caps = V4L2_CAP_STREAMING | V4L2_CAP_VIDEO_CAPTURE | (has("pipeline") ? V4L2_CAP_IO_MC : 0);
    if (has("metadata")) capability.device_caps = V4L2_CAP_STREAMING | V4L2_CAP_META_CAPTURE;
    if (has("codec")) capability.device_caps = V4L2_CAP_STREAMING | V4L2_CAP_VIDEO_M2M_MPLANE;
    if (has("loopback")) capability.device_caps |= V4L2_CAP_VIDEO_M2M | V4L2_CAP_VIDEO_OUTPUT;
    capability.capabilities = capability.device_caps | V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_DEVICE_CAPS;
    return 0;
}

int Node::list(v4l2_fmtdesc& format) const {
    std::vector<std::uint32_t> formats;
    for (const auto& mode : modes_) {
        if (std::ranges::count(formats, mode.format) == 0) formats.push_back(mode.format);
    }
    if (format.index >= formats.size()) return EINVAL;
    format.pixelformat = formats[format.index];
    return 0;
}

int Node::list(v4l2_frmsizeenum& size) const {
    if (has("terse")) return ENOTTY;
    auto modes = modes_;
    std::erase_if(modes, [&](const Mode& mode) { return mode.format != size.pixel_format; });
    if (size.index >= modes.size()) return EINVAL;
    size.type = V4L2_FRMSIZE_TYPE_DISCRETE;
    size.discrete = {modes[size.index].width, modes[size.index].height};
    return 0;
}

int Node::list(v4l2_frmivalenum& interval) const {
    const auto mode = std::ranges::find_if(modes_, [&](const Mode& known) {
        return known.format == interval.pixel_format && known.width == interval.width &&
               known.height == interval.height;
    });
    if (mode == modes_.end() || interval.index > 0 || has("terse")) return EINVAL;
    interval.type = V4L2_FRMIVAL_TYPE_DISCRETE;
    interval.discrete = {1, mode->rate};
    return 0;
}

int Node::choose(v4l2_pix_format& format) {
    if (has("busy") || buffers_ > 0) return EBUSY;
    if (modes_.empty()) return EINVAL;
    mode_ = std::ranges::min(modes_, {}, [&](const Mode& mode) {
        return std::pair(mode.format != format.pixelformat,
                         std::abs(1.0 * mode.width * mode.height - format.width * format.height));
    });
    format_ = {mode_.width, mode_.height, mode_.format, V4L2_FIELD_NONE};
    format_.bytesperline = bytesInRow(mode_.format, static_cast<int>(mode_.width)) + (has("padded") ? 64 : 0);
    format_.sizeimage = kBufferBytes;
    format_.colorspace = V4L2_COLORSPACE_SRGB;
    format_.priv = V4L2_PIX_FMT_PRIV_MAGIC;
    format_.ycbcr_enc = has("bt709") ? V4L2_YCBCR_ENC_709 : V4L2_YCBCR_ENC_DEFAULT;
    if (has("full")) format_.quantization = V4L2_QUANTIZATION_FULL_RANGE;
    if (has("limited")) format_.quantization = V4L2_QUANTIZATION_LIM_RANGE;
    format = format_;
    return 0;
}

int Node::start() {
    if (has("pipeline")) return EPIPE;
    if (has("broken")) return EPROTO;
    if (has("crowded") && mode_.format != V4L2_PIX_FMT_MJPEG) return ENOSPC;
    if (hasWhenLarge("narrow")) return EIO;
    std::ofstream(controlFile("started"), std::ios::app)
        << number_ << ' ' << std::string_view(reinterpret_cast<const char*>(&mode_.format), 4) << ':' << mode_.width
        << 'x' << mode_.height << '\n';
    streaming_ = true;
    due_ = Clock::now() + (has("sleepy") ? 2500ms : 0ms);
    return 0;
}

int Node::control(std::uint32_t request, void* argument) const {
    auto& asked = *static_cast<v4l2_control*>(argument);
    const bool isMode = asked.id == V4L2_CID_EXPOSURE_AUTO;
    if (!has("controls") || (!isMode && asked.id != V4L2_CID_EXPOSURE_ABSOLUTE)) return EINVAL;
    const char* const name = isMode ? "metering" : "exposure";
    if (request == VIDIOC_QUERYCTRL) {
        auto& range = *static_cast<v4l2_queryctrl*>(argument);
        range.minimum = isMode ? 0 : 2;
        range.maximum = isMode ? 3 : 1250;
    } else if (request == VIDIOC_G_CTRL) {
        // As on most webcams, the exposure that is reported is the last that was set, and not the one in use.
        asked.value = storedControl(name, isMode ? V4L2_EXPOSURE_APERTURE_PRIORITY : 30);
    } else {
        if (!isMode && !isManual()) return EACCES;
        std::ofstream(controlFile(name)) << asked.value;
    }
    return 0;
}

int Node::answer(std::uint32_t request, void* argument, int descriptor) {
    if (!isSet("video")) return ENODEV;
    auto* const buffer = static_cast<v4l2_buffer*>(argument);
    switch (request) {
        case VIDIOC_QUERYCAP:
            return describe(*static_cast<v4l2_capability*>(argument));
        case VIDIOC_ENUM_FMT:
            return list(*static_cast<v4l2_fmtdesc*>(argument));
        case VIDIOC_ENUM_FRAMESIZES:
            return list(*static_cast<v4l2_frmsizeenum*>(argument));
        case VIDIOC_ENUM_FRAMEINTERVALS:
            return list(*static_cast<v4l2_frmivalenum*>(argument));
        case VIDIOC_S_FMT:
            return choose(static_cast<v4l2_format*>(argument)->fmt.pix);
        case VIDIOC_S_PARM:
            static_cast<v4l2_streamparm*>(argument)->parm.capture.timeperframe = {1, mode_.rate};
            return has("terse") ? ENOTTY : 0;
        case VIDIOC_QUERYCTRL:
        case VIDIOC_G_CTRL:
        case VIDIOC_S_CTRL:
            return control(request, argument);
        case VIDIOC_REQBUFS: {
            auto& count = static_cast<v4l2_requestbuffers*>(argument)->count;
            buffers_ = count = std::min<std::uint32_t>(count, kMostBuffers);
            queued_.clear();
            return 0;
        }
        case VIDIOC_QUERYBUF:
            buffer->length = kBufferBytes;
            buffer->m.offset = buffer->index * kBufferBytes;
            return 0;
        case VIDIOC_QBUF:
            queued_.push_back(buffer->index);
            return 0;
        case VIDIOC_DQBUF:
            return isReady() ? deliver(*buffer, descriptor) : EAGAIN;
        case VIDIOC_STREAMON:
            return start();
        case VIDIOC_STREAMOFF:
            streaming_ = false;
            return 0;
        default:
            return ENOTTY;
    }
}

bool Node::isReady() const {
    return streaming_ && !queued_.empty() && Clock::now() >= due_ && !has("stalled") && !hasWhenLarge("choked");
}

bool Node::await(std::chrono::milliseconds patience) const {
    if (has("throwing")) throw std::runtime_error("a fault in a library");
    const auto end = Clock::now() + patience;
    std::this_thread::sleep_until(has("stalled") || hasWhenLarge("choked") ? end : std::min(end, due_));
    return isReady() || !isSet("video");
}

/// The video loops. A slow camera misses frames of it.
cv::Mat3b Node::nextPicture() {
    constexpr std::uint32_t kFilmRate = 15;
    cv::Mat3b picture;
    for (std::uint32_t step = 0; step < std::max(1U, kFilmRate / mode_.rate); ++step) {
        auto frame = video_ ? video_->next() : std::nullopt;
        if (!frame || !*frame) {
            video_ = openVideo(controlFile("video")).value_or(nullptr);
            frame = video_ ? video_->next() : std::nullopt;
        }
        if (!frame || !*frame) return {};
        picture = (*frame)->picture;
    }
    const cv::Size size(static_cast<int>(mode_.width), static_cast<int>(mode_.height));
    const int width = std::min(size.width, picture.cols * size.height / picture.rows);
    const int margin = (size.width - width) / 2;
    cv::resize(picture, picture, {width, size.height});
    cv::copyMakeBorder(picture, picture, 0, 0, margin, size.width - width - margin, cv::BORDER_REPLICATE);
    if (has("grey")) cv::transform(picture, picture, cv::Matx33f::all(1.0F / 3));
    if (has("covered")) picture.setTo(3);
    if (has("backlit"))
        picture =
            againstWindow(picture, (isManual() ? storedControl("exposure", 30) : kAutomaticExposure) / kRightExposure);
    return picture;
}

int Node::deliver(v4l2_buffer& buffer, int descriptor) {
    due_ = std::max(due_ + std::chrono::microseconds(1'000'000 / mode_.rate), Clock::now());
    const auto picture = nextPicture();
    if (picture.empty()) return EIO;
    auto bytes = encoded(picture, format_);
    buffer = {.index = queued_.front(), .sequence = sequence_++};
    queued_.pop_front();
    // In turn: an empty buffer, half of one, one that the driver marks as bad, and one of noise.
    if (has("ruined") || hasWhenLarge("torn") || (has("damaged") && buffer.sequence % 3 == 0)) {
        const auto kind = buffer.sequence % 4;
        if (kind < 2) bytes.resize(kind * bytes.size() / 2);
        if (kind >= 2)
            cv::randu(cv::Mat1b(1, static_cast<int>(bytes.size()), reinterpret_cast<std::uint8_t*>(bytes.data())), 0,
                      256);
        if (kind == 2 || (kind == 3 && mode_.format != V4L2_PIX_FMT_MJPEG)) buffer.flags = V4L2_BUF_FLAG_ERROR;
    }
    const auto now = std::chrono::duration_cast<std::chrono::microseconds>(Clock::now().time_since_epoch()).count();
    buffer.flags |= V4L2_BUF_FLAG_TIMESTAMP_MONOTONIC;
    buffer.timestamp = {now / 1'000'000, now % 1'000'000};
    buffer.bytesused = bytes.size();
    return ::pwrite(descriptor, bytes.data(), bytes.size(), off_t{buffer.index} * kBufferBytes) == std::ssize(bytes)
               ? 0
               : EIO;
}

}  // namespace cubelens::test
