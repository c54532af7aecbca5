#include "samples/renderer/cuber.hpp"

#include <algorithm>

#include <opencv2/imgproc.hpp>

namespace cubelens::render {
namespace {

// The side of the square in which the cube is drawn, as a share of the picture's height, and the cube's width in it.
constexpr double kSquare = 0.56;
constexpr float kCubeInSquare = 0.52F;

}  // namespace

Cuber::Cuber(Cube cube, Look look, const Scene& scene, Manner manner)
    : cube_(std::move(cube)), look_(std::move(look)), manner_(manner), random_(scene.seed), room_(paintRoom(scene)) {
    constexpr double kNoise = 3;
    random_.fill(noise_ = cv::Mat3s(2 * room_.rows, room_.cols), cv::RNG::NORMAL, 0, kNoise);
    for (const int side : {-1, 1}) {
        const cv::Point palm(room_.cols / 2 + side * room_.rows * 3 / 10, room_.rows * 6 / 10);
        cv::ellipse(room_, palm, {room_.rows / 6, room_.rows / 4}, -25 * side, 0, 360, kSkin * 0.9, cv::FILLED,
                    cv::LINE_AA);
    }
    placeFingers();
}

/// Each hand has its thumb on the front, and one or two fingers on the back.
void Cuber::placeFingers() {
    fingers_.clear();
    for (const int column : {0, 2}) {
        fingers_.push_back(9 * index(Face::F) + 3 * random_.uniform(1, 3) + column);
        for (int finger = 0; finger < 2; ++finger)
            fingers_.push_back(9 * index(Face::B) + 3 * random_.uniform(0, 3) + column);
    }
}

Pose Cuber::poseAt(double time) const {
    const auto sway = [&](float degrees, double pace) { return degrees * static_cast<float>(std::sin(pace * time)); };
    const auto seat = about(0, (manner_.isAcross ? 24.0F : 38.0F) + sway(9, 4.3)) *
                      about(1, (manner_.isAcross ? 192.0F : -12.0F) + sway(10, 2.9));
    return {.rotation = about(2, sway(6, 3.7)) * seat,
            .centre = {0.5F + sway(0.03F, 2.3), 0.5F + sway(0.03F, 3.1)},
            .width = kCubeInSquare};
}

void Cuber::pass(double seconds, std::optional<Move> move) {
    constexpr int kMoments = 3;
    const int side = static_cast<int>(kSquare * room_.rows);
    const cv::Rect square((room_.cols - side) / 2, (room_.rows - side) / 2, side, side);
    for (; count_ < (time_ + seconds) * manner_.rate; ++count_) {
        const double opened = static_cast<double>(count_) / manner_.rate;
        const int moments = isHidden_ ? 0 : move ? kMoments : 1;
        cv::Mat3f sum(side, side, cv::Vec3f());
        for (int moment = 0; moment < moments; ++moment) {
            const double time = opened + 0.5 * moment / (kMoments - 1) / manner_.rate;
            const auto share = static_cast<float>(std::clamp((time - time_) / seconds, 0.0, 1.0));
            auto pose = poseAt(time);
            pose.turning = move;
            pose.turned = share * share * (3 - 2 * share);
            cv::Mat3b drawn = room_(square).clone();
            drawOnto(drawn, cube_, look_, pose, fingers_);
            cv::accumulate(drawn, sum);
        }
        cv::Mat3b picture = room_.clone();
        if (moments > 0) sum.convertTo(picture(square), CV_8U, 1.0 / moments);
        const int row = random_.uniform(0, room_.rows);
        cv::add(picture, noise_.rowRange(row, row + room_.rows), picture, cv::noArray(), CV_8U);
        onFrame(picture, opened);
    }
    time_ += seconds;
}

void Cuber::make(const Moves& moves) {
    for (const auto move : moves) {
        if (random_.uniform(0, 3) == 0) placeFingers();
        pass((move.quarters == 2 ? 1.5 : 1) * (move.kind == Move::Kind::Rotation ? 2 : 1) / manner_.turnsPerSecond,
             move);
        cube_ *= move;
    }
}

void Cuber::hide(double seconds, const Moves& unseen) {
    isHidden_ = true;
    hold(seconds);
    isHidden_ = false;
    cube_ *= unseen;
}

}  // namespace cubelens::render
