#pragma once

#include "scanner/locate/pose.hpp"
#include "scanner/session/frame.hpp"

namespace cubelens {

/// Hides all of a video but its cube, so that it can be sent to strangers. It must study every frame, in order, before
/// it blurs any: the moments around a sighting are kept too, since they may show what went wrong.
class Veil {
public:
    /// False for a frame that follows the last so closely that it need not even be decoded.
    bool wants(double time) const;
    void study(const Frame& frame);
    bool hasSeenCube() const { return !spots_.empty(); }
    cv::Mat3b blurred(const Frame& frame) const;

private:
    struct Spot {
        double time;
        std::vector<cv::Point> outline;
    };

    std::vector<Spot> spots_;
    std::optional<CubePose> pose_;
    double studiedAt_ = -HUGE_VAL, searchedAt_ = -HUGE_VAL;
};

}  // namespace cubelens
