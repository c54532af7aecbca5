#pragma once

#include "scanner/locate/read.hpp"
#include "scanner/session/glimpse.hpp"

namespace cubelens {

/// How frames are to be looked at.
struct Aim {
    /// How long a face must be steady to be captured. A recording cannot wait for a countdown, so it needs little.
    static constexpr double kRecordedHoldSeconds = 0.12, kLiveHoldSeconds = 0.4;

    Profile masks = defaultProfile();
    std::optional<int> size;  ///< As the user gave it.
    /// As the faces so far tell it. Moving pictures are no longer searched for another.
    std::optional<int> settledSize;
    /// As in `ReadOptions`. Nothing then tells a cube from a wall, so a moving picture is taken only on request.
    std::optional<Grid> guide;
    double holdSeconds = kRecordedHoldSeconds;
};

/// Reads frame after frame, and says when a face is ready: a photo's at once, and a moving picture's when it has been
/// clear for a moment.
class Viewfinder {
public:
    Glimpse look(const Frame& frame, const Aim& aim);

private:
    /// The frames through which one face has looked the same.
    struct Spell {
        std::optional<Grid> grid;
        int turns = 0;
        double since = 0, lastSeen = 0;
        int frames = 0;
        std::vector<FaceView> best;
    };

    LocateOptions searchAt(double time, const Aim& aim);
    Glimpse follow(const Frame& frame, const Aim& aim);
    static Advice objection(const Reading& reading, const SeenFace& face, const Spell& spell, double time);
    static float extend(Spell& spell, const FaceView& view, bool dark, double time, double holdSeconds);

    std::optional<CubePose> lastPose_;
    double lastSeen_ = 0, missedAt_ = 0, checkedAt_ = 0;
    double strangeSince_ = HUGE_VAL;  ///< Every look since then has seen another puzzle.
    std::optional<Glimpse> missed_;   ///< What the last search gave, while there is no cube.
    std::array<Spell, kFaceCount> spells_;
};

}  // namespace cubelens
