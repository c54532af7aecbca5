#pragma once

#include <cstdint>
#include <vector>

#include "scanner/locate/face_view.hpp"
#include "scanner/locate/locate.hpp"
#include "scanner/source/source.hpp"

namespace cubelens {

/// Why a frame's face is, or is not, being captured.
enum class Advice : std::uint8_t { NoCube, TooDark, TooFar, Tilted, Moving, Glare, HoldStill, Captured };

/// A sentence for the person who holds the cube.
std::string inWords(Advice advice);

/// Follows a face from frame to frame, and says when it has been steady for long enough.
class Tracker {
public:
    struct Step {
        Advice advice = Advice::NoCube;
        std::optional<Sighting> sighting;
        std::optional<FaceView> view;  ///< In this frame alone.
        float progress = 0;            ///< Of the time to hold still, from 0 to 1.
    };

    explicit Tracker(double holdSeconds) : holdSeconds_(holdSeconds) {}

    /// The frame must have a time. `size` is the cube's, once that is known.
    Step follow(const Frame& frame, std::optional<int> size);

    /// The best frames of the face now in view, combined; nothing when there is none.
    std::optional<FaceView> combined() const;

private:
    Advice objection(const Sighting& sighting, double time) const;

    double holdSeconds_;
    std::optional<Grid> lastGrid_;
    std::optional<FaceView> lastView_;
    double lastSeen_ = 0;
    std::vector<FaceView> best_;  ///< Of the present steady spell.
    double steadySince_ = 0;
    int steadyFrames_ = 0;
};

}  // namespace cubelens
