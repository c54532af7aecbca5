#include "platform/camera/webcam.hpp"

#include <algorithm>
#include <thread>

namespace cubelens {
namespace {

using namespace std::chrono_literals;

constexpr auto kBetweenRounds = 700ms;

/// What keeps a colour camera from working says more than that another is infrared.
int relevance(const Error& error) {
    constexpr std::array kLeastFirst{ErrorCode::NoCamera,       ErrorCode::CameraColourless, ErrorCode::CameraUnusable,
                                     ErrorCode::CameraSilent,   ErrorCode::CameraLost,       ErrorCode::CameraBusy,
                                     ErrorCode::CameraForbidden};
    return static_cast<int>(std::ranges::find(kLeastFirst, error.code) - kLeastFirst.begin());
}

}  // namespace

void Webcam::beginRound() {
    auto nodes = listVideoNodes();
    choices_ = listCameras(nodes);
    const auto likeness = [&](const CameraInfo& node) {
        return (node.name == wish_.name && !node.unusable ? 2 : 0) + (node.number == wish_.number ? 1 : 0);
    };
    std::erase_if(nodes, [&](const CameraInfo& node) { return wish_.noOther ? likeness(node) == 0 : !node.isCamera; });
    std::ranges::stable_sort(nodes, std::greater(), likeness);
    if (wish_.noOther && nodes.size() > 1) nodes.resize(1);
    std::erase_if(troubles_,
                  [&](const auto& entry) { return std::ranges::count(nodes, entry.first, &CameraInfo::number) == 0; });
    for (const auto& node : nodes) {
        if (node.unusable) {
            troubles_[node.number] = *node.unusable;
        } else {
            untried_.push_back(node);
        }
    }
}

void Webcam::startNext() {
    const auto node = untried_.front();
    untried_.pop_front();
    if (auto opened = openCamera(node.number, node.opened)) {
        camera_ = std::move(*opened);
    } else {
        troubles_[node.number] = opened.error();
    }
}

Error Webcam::trouble() const {
    auto likeliest = loss_.value_or(noCamera(wish_.noOther ? wish_.number : std::nullopt));
    for (const auto& [number, error] : troubles_) {
        if (relevance(error) > relevance(likeliest) || (wish_.noOther && error.code != ErrorCode::CameraSilent))
            likeliest = error;
    }
    return likeliest;
}

Result<std::optional<Frame>> Webcam::report() {
    auto error = trouble();
    if (std::exchange(reported_, error.message) == error.message) return std::nullopt;
    return fail(std::move(error));
}

Result<std::optional<Frame>> Webcam::read() {
    auto frame = camera_->poll();
    const auto& info = camera_->info();
    if (frame && *frame) {
        if (!std::exchange(working_, true)) {
            wish_ = {info.name, info.number, wish_.noOther};
            untried_.clear();
            troubles_.clear();
            loss_.reset();
            reported_.clear();
            triedAll_ = false;
        }
        return frame;
    }
    if (!frame) troubles_[info.number] = frame.error();
    if (!frame && std::exchange(working_, false)) {
        // Starting it again is the cure for most stalls.
        loss_ = frame.error();
        close();
        return fail(*loss_);
    }
    // The first time round, a camera that may only be slow does not keep the others waiting.
    if (camera_->hasEnded() || (!frame && !untried_.empty() && !triedAll_)) camera_.reset();
    return frame ? frame : report();
}

Result<std::optional<Frame>> Webcam::poll() {
    const bool searching = camera_ || !untried_.empty();
    if (!searching && CameraStream::Clock::now() < nextRound_) {
        std::this_thread::sleep_for(20ms);
        return std::nullopt;
    }
    if (!searching) beginRound();
    if (!camera_ && !untried_.empty()) startNext();
    auto frame = camera_ ? read() : std::nullopt;
    if (camera_ || !untried_.empty()) return frame;
    nextRound_ = CameraStream::Clock::now() + kBetweenRounds;
    triedAll_ = true;
    return frame ? report() : frame;
}

void Webcam::close() {
    camera_.reset();
    untried_.clear();
    reported_.clear();
    working_ = triedAll_ = false;
    nextRound_ = {};
}

}  // namespace cubelens
