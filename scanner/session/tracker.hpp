#pragma once

#include <cstdint>
#include <vector>

#include "scanner/locate/cube_search.hpp"
#include "scanner/locate/lighting.hpp"
#include "scanner/session/frame.hpp"

namespace cubelens {

/// Why a frame's face is, or is not, being captured.
enum class Advice : std::uint8_t { NoCube, TooDark, Backlit, TooFar, Tilted, Moving, Glare, HoldStill, Captured };

constexpr bool isAboutLight(Advice advice) {
    return advice == Advice::TooDark || advice == Advice::Backlit;
}

/// A sentence for the person who holds the cube.
std::string inWords(Advice advice);

/// Follows a cube from frame to frame, and says when each of its faces has been in view for long enough.
class Tracker {
public:
    struct Side {
        Grid grid;
        float reach;         ///< Half the width of its stickers, in cells.
        FaceView view;       ///< In this frame alone.
        FaceView combined;   ///< From the best frames since it came into view.
        float progress = 0;  ///< Towards capture, from 0 to 1.
    };
    struct Step {
        Advice advice = Advice::NoCube;
        std::vector<Side> sides;  ///< Most frontal first.
        Lighting light;
    };

    explicit Tracker(double holdSeconds) : holdSeconds_(holdSeconds) {}

    /// The frame must have a time. `size` is the cube's, once that is known. `run` is raised whenever the faces' names
    /// no longer follow on from the frames before.
    Step follow(const Frame& frame, std::optional<int> size, int& run);

private:
    /// The frames through which one face has looked the same.
    struct Spell {
        std::optional<Grid> grid;
        int turns = 0;
        double since = 0, lastSeen = 0;
        int frames = 0;
        std::vector<FaceView> best;
    };

    Advice objection(const CubeSighting& cube, const CubeSighting::Side& side, double time) const;
    Advice extend(Spell& spell, Side& side, const Lighting& light, double time) const;

    double holdSeconds_;
    std::optional<CubePose> lastPose_;
    double lastSeen_ = 0, missedAt_ = 0;
    std::optional<Step> missed_;  ///< What the last search gave, while there is no cube.
    std::array<Spell, kFaceCount> spells_;
};

}  // namespace cubelens
