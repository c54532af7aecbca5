#include "platform/camera/camera.hpp"

#include <cerrno>

#include <opencv2/imgproc.hpp>

namespace cubelens {
namespace {

using namespace std::chrono_literals;

constexpr auto kPollTime = 30ms;
// A mode that has given nothing but damaged frames for this long is given up.
constexpr auto kDamagedTime = 700ms;

/// Starting a camera takes a good part of a second, so few modes are tried: the best of each format, and then those
/// that are small enough for a crowded bus.
std::vector<CameraMode> modesToTry(const std::vector<CameraMode>& all) {
    constexpr std::size_t kMostAttempts = 6;
    constexpr int kSmall = 640 * 480;
    std::vector<CameraMode> modes;
    for (const auto& mode : rankedModes(all)) {
        const bool isNew = std::ranges::count(modes, mode.format, &CameraMode::format) == 0;
        if (modes.size() < kMostAttempts && (isNew || mode.size.area() <= kSmall)) modes.push_back(mode);
    }
    return modes;
}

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
    const auto described = device_->describe();
    if (!described) return fail(noCamera(device_->number()));
    info_ = *described;
    if (info_.unusable) return fail(*info_.unusable);
    untried_ = modesToTry(info_.modes);
    if (const int error = startNextMode(); error != 0) return fail(cameraError(info_, error));
    // Only now is it certain that no other Cubelens has the camera.
    exposure_.recover(info_.name);
    started_ = lastFrame_;
    return {};
}

/// Zero, or the error of the last mode. Drivers give many numbers for one fault, so none is taken at its word.
int Camera::startNextMode() {
    int error = ENODEV;
    while (error != 0 && !untried_.empty()) {
        error = stream_.emplace(*device_).start(untried_.front());
        untried_.erase(untried_.begin());
    }
    lastFrame_ = CameraStream::Clock::now();
    instead_ = Instead::Nothing;
    return error;
}

/// Gives up a mode that has never given a picture, where another is left. Gives the error that then stands.
int Camera::fallBack(int error) {
    if (silence() > kWaking - kPollTime * 10 && !untried_.empty()) {
        // So long a wait is worth repeating only once, for a smaller mode.
        std::erase_if(untried_, [&](const CameraMode& other) { return other.size.area() >= mode().size.area(); });
        untried_.resize(std::min<std::size_t>(untried_.size(), 1));
    } else if (error == 0 && (instead_ != Instead::Damage || silence() < kDamagedTime)) {
        return 0;
    }
    return untried_.empty() ? error : startNextMode();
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
    if (error == 0 && !frame && instead_ == Instead::Nothing) instead_ = Instead::Damage;
    if (frame) untried_.clear();
    error = fallBack(error == EAGAIN ? 0 : error);
    gone_ = error != 0;
    if (gone_) return fail(cameraError(info_, error));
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
    for (auto& node : nodes) node.opened.reset();
    return nodes;
}

Result<std::unique_ptr<Camera>> openCamera(int number, std::shared_ptr<Device> opened) {
    auto camera = std::make_unique<Camera>(opened ? std::move(opened) : std::make_shared<Device>(number));
    if (auto started = camera->start(); !started) return fail(started.error());
    return camera;
}

}  // namespace cubelens
