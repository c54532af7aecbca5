#pragma once

#include <functional>

#include <opencv2/core.hpp>

#include "samples/renderer/renderer.hpp"

namespace cubelens::render {

/// Films someone who turns a 3x3x3 quickly, in two hands, with no rest between the turns. The shutter is open for half
/// of each frame's time.
class Cuber {
public:
    struct Manner {
        double turnsPerSecond = 4;  ///< A half turn takes half as long again, and a rotation twice as long.
        int rate = 30;              ///< Frames a second.
        bool isAcross = false;      ///< The camera faces them, and does not look over their shoulder.
    };

    Cuber(Cube cube, Look look, const Scene& scene, Manner manner);

    /// Gets each frame, with its time in seconds.
    std::function<void(const cv::Mat3b&, double)> onFrame;

    void hold(double seconds) { pass(seconds, std::nullopt); }
    void make(const Moves& moves);
    /// Makes these moves out of the picture.
    void hide(double seconds, const Moves& unseen);
    double time() const { return time_; }

private:
    void pass(double seconds, std::optional<Move> move);
    Pose poseAt(double time) const;
    void placeFingers();

    Cube cube_;
    Look look_;
    Manner manner_;
    cv::RNG random_;
    cv::Mat3b room_;
    cv::Mat3s noise_;
    std::vector<int> fingers_;
    bool isHidden_ = false;
    double time_ = 0;
    int count_ = 0;
};

}  // namespace cubelens::render
