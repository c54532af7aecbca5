#pragma once

#include <deque>
#include <filesystem>
#include <string>

#include "platform/media/source.hpp"

namespace cubelens {

/// A camera's latest frames, as JPEGs in memory. Nothing reaches the disk but through `save`.
class Clip {
public:
    static constexpr std::array<std::string_view, 4> kEndings{".mkv", ".mp4", ".mov", ".avi"};

    /// The oldest frames are dropped to stay within `mostBytes`.
    explicit Clip(std::size_t mostBytes) : mostBytes_(mostBytes) {}

    /// The frame must have a time. One that does not follow on from the last is put just after it.
    void add(const Frame& frame);
    void clear() { *this = Clip(mostBytes_); }
    std::size_t frameCount() const { return shots_.size(); }
    /// With the time that it came with.
    Frame frame(std::size_t number) const;
    /// The last one at or before this time, or else the first. There must be one.
    std::size_t numberAt(double time) const;

    /// Fails unless the name ends in .mkv, .mp4, .mov or .avi.
    static Result<void> checkName(const std::filesystem::path& file);
    /// Writes a Motion JPEG video, in which each frame keeps its time. All but the cube is blurred, unless the
    /// `wholeRoom` is asked for. Gives a sentence on what the video shows.
    Result<Text> save(const std::filesystem::path& file, bool wholeRoom) const;

private:
    struct Shot {
        std::shared_ptr<const std::string> jpeg;
        std::int64_t milliseconds;  ///< In the video.
        double time;
    };

    Result<void> write(const std::filesystem::path& file) const;

    std::size_t mostBytes_, bytes_ = 0;
    std::deque<Shot> shots_;
    cv::Size size_;
    double lastTime_ = 0;
};

}  // namespace cubelens
