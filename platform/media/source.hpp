#pragma once

#include <optional>

#include "data/error.hpp"
#include "scanner/session/frame.hpp"

namespace cubelens {

/// A camera, a video, or photos.
class Source {
public:
    virtual ~Source() = default;

    /// The next frame, or nothing at the end. An error is about one file or one read, and does not end the source
    /// unless the next call says so.
    virtual Result<std::optional<Frame>> next() = 0;
};

/// Frames are reduced to at most this many pixels a side: stickers need no more, and memory stays small.
constexpr int kLongestFrameSide = 1280;
/// An animation of so few frames is a slide show, and not a film: its frames are photos, and have no time.
constexpr int kMostSlides = 18;
/// The largest picture that is opened, which is more than any phone takes.
constexpr std::int64_t kMostPixels = 250'000'000;

}  // namespace cubelens
