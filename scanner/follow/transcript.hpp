#pragma once

#include <deque>

#include "scanner/follow/lattice.hpp"

namespace cubelens {

/// All that a scribe has seen of one solve.
struct Tape {
    /// No solve in a competition may take longer.
    static constexpr int kLongestMinutes = 10;

    Cube start;
    std::deque<std::shared_ptr<const following::Look>> looks;  ///< In the order in which it saw them.
    following::Trail trail;
    /// The cube that it is known to have come to, if the trail does not.
    std::optional<following::Layout> end;
};

/// The quarter turns of a solve, as its centres see them.
struct Transcript {
    struct Turn {
        Move move;
        double time;
        bool sure;
    };
    struct Pose {
        double time;
        cv::Matx33f rotation;
    };

    Cube start;
    std::vector<Turn> turns;
    std::vector<Pose> poses;  ///< From each frame that bears the turns out.
    bool isCutShort = false;  ///< The cube was lost for good, so the turns are not all that were made.

    /// Of one that was made from frames that came last first.
    Transcript reversed() const;
};

/// Holds the trail against the looks, and marks what they do not bear out. Where the scribe lost the cube, the looks
/// are read again with a wider lattice, and backwards from the solved cube. Any gap between the two is bridged.
Transcript transcribe(const Tape& tape);

}  // namespace cubelens
