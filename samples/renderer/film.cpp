#include "samples/renderer/film.hpp"

#include <opencv2/videoio.hpp>

namespace cubelens::render {

namespace {

/// Calls back with the pose and the scene of each frame, and its time.
void showFaces(const Scene& scene, int faces, const auto& shoot) {
    struct Turn {
        int axis;
        float degrees;
    };
    constexpr std::array<Turn, kFaceCount> kTurns{{{1, 0}, {1, -90}, {1, -90}, {1, -90}, {0, 90}, {0, 180}}};
    constexpr int kTurningFrames = 7;
    constexpr int kHeldFrames = kFilmRate * 3 / 2;

    int count = 0;
    auto held = cv::Matx33f::eye();
    for (const auto& [axis, degrees] : std::span(kTurns).first(faces)) {
        for (int frame = degrees == 0 ? kTurningFrames : 1; frame < kTurningFrames + kHeldFrames; ++frame) {
            const float done = std::min(1.0F, static_cast<float>(frame) / kTurningFrames);
            const float time = static_cast<float>(count++) / kFilmRate;
            const Pose pose{about(2, 5 * std::sin(0.9F * time)) * about(0, 7 + 3 * std::sin(1.7F * time)) *
                                about(1, 6 * std::cos(1.3F * time)) * about(axis, degrees * done) * held,
                            {0.5F + 0.02F * std::sin(1.1F * time), 0.5F + 0.015F * std::cos(1.9F * time)}};
            auto shot = scene;
            if (done < 1) shot.blur += 2;
            shoot(pose, shot, time);
        }
        held = about(axis, degrees) * held;
    }
}

}  // namespace

std::vector<cv::Mat3b> film(const Cube& cube, const Look& look, const Scene& scene, int faces) {
    std::vector<cv::Mat3b> frames;
    showFaces(scene, faces, [&](const Pose& pose, const Scene& shot, float) {
        frames.push_back(photograph(cube, look, pose, shot));
    });
    return frames;
}

void film(const Cube& cube, const Look& look, const Scene& scene, const Room& room,
          const std::function<void(const cv::Mat3b&, double)>& onFrame) {
    RoomCamera camera(room, scene.seed);
    showFaces(scene, kFaceCount, [&](const Pose& pose, const Scene& shot, float time) {
        onFrame(camera.shoot(drawing(cube, look, pose, shot), pose, time), time);
    });
}

Hands::Hands(Cube cube, Look look, Scene scene, const std::optional<Room>& room)
    : cube_(std::move(cube)), look_(std::move(look)), scene_(std::move(scene)), random_(scene_.seed) {
    if (room) camera_.emplace(*room, scene_.seed);
}

void Hands::shoot(const Pose& pose, float blur) {
    const float time = static_cast<float>(count_++) / static_cast<float>(rate());
    auto unsteady = pose;
    unsteady.rotation = about(2, 7 * std::sin(0.9F * time)) * about(0, 30 + 7 * std::sin(1.7F * time)) *
                        about(1, -32 + 9 * std::cos(1.3F * time)) * pose.rotation;
    unsteady.centre += cv::Point2f(0.05F * std::sin(1.1F * time), 0.03F * std::cos(1.9F * time));
    unsteady.width = 0.42F;
    auto shot = scene_;
    shot.blur += blur * static_cast<float>(scene_.size.width) / 640;
    cv::Mat3b picture;
    if (camera_) {
        picture = camera_->shoot(drawing(cube_, look_, unsteady, shot), unsteady, time);
    } else {
        picture = photograph(cube_, look_, unsteady, shot);
    }
    onFrame ? onFrame(picture, time) : frames_.push_back(picture);
}

void Hands::hold(double seconds) {
    for (int frame = 0; frame < seconds * rate(); ++frame) shoot({held_}, 0);
}

void Hands::hide(double seconds, const Moves& unseen) {
    for (int frame = 0; frame < seconds * rate(); ++frame) shoot({held_, {0.5F, 2}}, 0);
    cube_ *= unseen;
}

void Hands::swing(int axis, float degrees, double seconds) {
    const int frames = cvCeil(seconds * rate());
    for (int frame = 1; frame <= frames; ++frame)
        shoot({about(axis, degrees * static_cast<float>(frame) / static_cast<float>(frames)) * held_}, 0.5F);
    held_ = about(axis, degrees) * held_;
}

void Hands::tumble() {
    swing(1, -360, 6);
    swing(0, -180, 3);
    swing(0, -180, 3);
}

void Hands::turn(Move move) {
    const int frames = cvRound(rate() / 3.0);
    for (int frame = 1; frame < frames; ++frame)
        shoot({.rotation = held_, .turning = move, .turned = static_cast<float>(frame) / static_cast<float>(frames)},
              1.5F);
    cube_ *= move;
}

void Hands::make(Move move) {
    // The thumb lands on a side that faces the camera.
    do {
        scene_.fingerOn = random_.uniform(0, cube_.stickerCount());
    } while (std::ranges::none_of(std::array{Face::U, Face::R, Face::F}, [&](Face seen) {
        const auto [x, y, z] = kFaceAxes[*scene_.fingerOn / cube_.stickersPerFace()].outward;
        return (showing(seen) * held_ * cv::Vec3f(cv::Vec3i(x, y, z)))[2] > 0.5F;
    }));
    hold(0.2);
    if (move.quarters == 2) {
        move.quarters = random_.uniform(0, 2) == 0 ? 1 : 3;
        turn(move);
        hold(0.3);
    }
    turn(move);
    hold(0.6);
}

bool saveFilm(const std::filesystem::path& file, const std::vector<cv::Mat3b>& frames) {
    cv::VideoWriter writer(file.string(), cv::CAP_FFMPEG, cv::VideoWriter::fourcc('a', 'v', 'c', '1'), kFilmRate,
                           frames.front().size());
    if (!writer.isOpened()) return false;
    for (const auto& frame : frames) writer.write(frame);
    return true;
}

}  // namespace cubelens::render
