#pragma once

#include <memory>
#include <optional>
#include <string>

#include <opencv2/core/mat.hpp>

#include "data/error.hpp"

namespace cubelens {

struct SavedScan;

/// One picture, upright.
struct Frame {
    cv::Mat3b picture;  ///< BGR.
    std::string source;
    /// Seconds since the video or camera began. A photo has none.
    std::optional<double> time;
    /// Pixels of the original to a pixel of `picture`, which is reduced when the original is large.
    float scale = 1;
    /// From a saved scan's file, whose picture is only for show.
    std::shared_ptr<const SavedScan> saved;
    /// The bytes that a camera sent, where they are a plain JPEG of this picture.
    std::shared_ptr<const std::string> jpeg;
};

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
