#include "platform/camera/camera.hpp"

#include <cerrno>

#include <opencv2/imgproc.hpp>

namespace cubelens {
namespace {

using namespace std::chrono_literals;

constexpr auto kPollTime = 30ms;
// Starting a camera takes a good part of a second, so only this many modes are tried.
constexpr std::size_t kMostAttempts = 6;

/// The most that a patch of the picture departs from grey, and how bright the brightest is, out of 255.
std::pair<int, int> chromaAndLevel(const cv::Mat3b& picture) {
    cv::Mat3b patches;
    cv::resize(picture, patches, {80, 60}, 0, 0, cv::INTER_AREA);
    int chroma = 0;
    int level = 0;
    for (const auto& patch : patches) {
        const auto [least, most] = std::minmax({patch[0], patch[1], patch[2]});
        chroma = std::max(chroma, most - least);
        level = std::max<int>(level, most);
    }
    return {chroma, level};
}

}  // namespace

Result<void> Camera::start() {
    const auto described = device_.describe();
    if (!described) return fail(noCamera(device_.number()));
    info_ = *described;
    if (info_.unusable) return fail(*info_.unusable);
    int error = 0;
    auto modes = rankedModes(info_.modes);
    modes.resize(std::min(modes.size(), kMostAttempts));
    for (const auto& mode : modes) {
        error = stream_.emplace(device_).start(mode);
        // A lesser mode may fit where the bus or the memory has no room for this one.
        if (error != ENOSPC && error != ENOMEM && error != EINVAL) break;
    }
    if (error != 0) return fail(cameraError(info_, error));
    started_ = lastFrame_ = CameraStream::Clock::now();
    return {};
}

Error Camera::explainSilence() const {
    const auto& name = info_.name;
    switch (instead_) {
        case Instead::Damage:
            return {
                ErrorCode::CameraUnusable,
                say("{} sends only damaged pictures. Plug it straight into the computer, or try another cable.", name)};
        case Instead::Black:
            return {ErrorCode::CameraColourless,
                    say("{} sees only black. Open its shutter, or turn on a light.", name)};
        case Instead::Grey:
            return {
                ErrorCode::CameraColourless,
                say("{} sends only grey pictures. Open its shutter; if it is an infrared camera, use another.", name)};
        case Instead::Nothing:
            break;
    }
    if (seenColour_) return cameraError(info_, ENODEV);
    return {ErrorCode::CameraSilent,
            say("{} is on, but sends no pictures. Check its privacy switch or key, or plug it in again.", name)};
}

Result<std::optional<Frame>> Camera::poll() {
    constexpr int kFaintestColour = 6;
    constexpr int kBlack = 24;
    if (gone_) return std::nullopt;
    auto [error, frame, taken] = stream_->take(kPollTime);
    gone_ = error != 0 && error != EAGAIN;
    if (gone_) return fail(cameraError(info_, error));
    if (error == 0 && !frame && instead_ == Instead::Nothing) instead_ = Instead::Damage;
    if (frame && !seenColour_) {
        // Many infrared cameras send their grey in a colour format.
        const auto [chroma, level] = chromaAndLevel(frame->picture);
        seenColour_ = chroma >= kFaintestColour;
        instead_ = level < kBlack && instead_ != Instead::Grey ? Instead::Black : Instead::Grey;
    }
    if (frame && seenColour_) {
        lastFrame_ = CameraStream::Clock::now();
        instead_ = Instead::Nothing;
        reported_ = false;
        frame->source = info_.name;
        frame->time = std::max(0.0, std::chrono::duration<double>(taken - started_).count());
        return frame;
    }
    if (silence() < kSilence || std::exchange(reported_, true)) return std::nullopt;
    return fail(explainSilence());
}

Result<std::optional<Frame>> Camera::next() {
    auto frame = poll();
    while (frame && !*frame && !hasEnded()) frame = poll();
    return frame;
}

std::vector<CameraInfo> listCameras(std::vector<CameraInfo> nodes) {
    std::erase_if(nodes, [](const CameraInfo& node) {
        return node.unusable && node.unusable->code != ErrorCode::CameraForbidden &&
               node.unusable->code != ErrorCode::CameraBusy;
    });
    return nodes;
}

Result<std::unique_ptr<Camera>> openCamera(int number) {
    auto camera = std::make_unique<Camera>(number);
    if (auto started = camera->start(); !started) return fail(started.error());
    return camera;
}

}  // namespace cubelens
