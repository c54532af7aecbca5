#include "samples/renderer/film.hpp"

#include <opencv2/videoio.hpp>

namespace cubelens::render {

std::vector<cv::Mat3b> film(const Cube& cube, const Look& look, const Scene& scene, int faces) {
    struct Turn {
        int axis;
        float degrees;
    };
    constexpr std::array<Turn, kFaceCount> kTurns{{{1, 0}, {1, -90}, {1, -90}, {1, -90}, {0, 90}, {0, 180}}};
    constexpr int kTurningFrames = 7;
    constexpr int kHeldFrames = kFilmRate * 3 / 2;

    std::vector<cv::Mat3b> frames;
    auto held = cv::Matx33f::eye();
    for (const auto& [axis, degrees] : std::span(kTurns).first(faces)) {
        for (int frame = degrees == 0 ? kTurningFrames : 1; frame < kTurningFrames + kHeldFrames; ++frame) {
            const float done = std::min(1.0F, static_cast<float>(frame) / kTurningFrames);
            const float time = static_cast<float>(frames.size()) / kFilmRate;
            const Pose pose{about(2, 5 * std::sin(0.9F * time)) * about(0, 7 + 3 * std::sin(1.7F * time)) *
                                about(1, 6 * std::cos(1.3F * time)) * about(axis, degrees * done) * held,
                            {0.5F + 0.02F * std::sin(1.1F * time), 0.5F + 0.015F * std::cos(1.9F * time)}};
            auto shot = scene;
            if (done < 1) shot.blur += 2;
            frames.push_back(photograph(cube, look, pose, shot));
        }
        held = about(axis, degrees) * held;
    }
    return frames;
}

bool saveFilm(const std::filesystem::path& file, const std::vector<cv::Mat3b>& frames) {
    cv::VideoWriter writer(file.string(), cv::CAP_FFMPEG, cv::VideoWriter::fourcc('a', 'v', 'c', '1'), kFilmRate,
                           frames.front().size());
    if (!writer.isOpened()) return false;
    for (const auto& frame : frames) writer.write(frame);
    return true;
}

}  // namespace cubelens::render
