#pragma once

#include <span>

#include "scanner/follow/colour_map.hpp"
#include "scanner/follow/plan.hpp"

namespace cubelens::following {

/// One story of what has been done to the cube.
struct Guess {
    Cube cube;
    CubeKey key;
    int done = 0;
    Moves astray;  ///< The turns made since then.
    bool wrong = false;
    /// How far along the plan the user thinks they are, if they have gone on with it after a wrong turn.
    int meant = 0;
    int unchecked = 0;             ///< How many turns off the plan it has made since a frame bore it out.
    std::optional<Stance> stance;  ///< When it was last seen.
    float score = 0;               ///< The logarithm of its chance, over the leader's.
    float loss = 0;                ///< How much better some other guess explained the last frame.
    float shortfall = 0;           ///< How far it was from explaining all that the last frame showed.
};

/// How well a cube explains a frame, in the best of the stances that were tried.
struct Match {
    float support = -HUGE_VALF;
    float shortfall = 0;  ///< What it loses against reading each sticker as it looks.
    Stance stance;
    float shape = 0;  ///< As in its `Glance`.
};

/// The cubes that a frame is searched for.
struct Lineup {
    std::span<const Guess> guesses;  ///< Likeliest first.
    float unseen = 0;                ///< The seconds since a frame was explained.

    const Guess& leader() const { return guesses.front(); }
    /// The colours that the likely guesses give the stickers.
    Expectation expectation() const;
    /// Improves each guess's match, where one of these glances suits it better.
    void match(std::span<const Glance> glances, std::vector<Match>& matches) const;
};

/// What it costs to suppose that a hand moved a cube from one rotation to another, when it was unseen for so long.
float costOfRegrip(const cv::Matx33f& from, const cv::Matx33f& to, float unseen);

}  // namespace cubelens::following
