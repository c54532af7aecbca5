#pragma once

#include <functional>
#include <stop_token>

#include "platform/media/clip.hpp"
#include "workflow/reconstruction.hpp"

namespace cubelens {

/// How a video's solve is to be written down.
struct RecordingOptions {
    std::optional<Cube> start;
    Profile profile;
    /// Where this is set it gets the frames, reduced, so that they can be played again.
    Clip* replay = nullptr;
    /// Hears the time of each frame that is looked at.
    std::function<void(double)> onFrame;
    std::stop_token stop;
};

/// Some minutes of a solve's frames.
constexpr std::size_t kReplayBytes = 384U << 20;

/// Shows a video to a `Reconstruction` as often as that asks.
Result<Written> reconstructVideo(const std::filesystem::path& file, const RecordingOptions& options);

}  // namespace cubelens
