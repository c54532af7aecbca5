#pragma once

#include "solver/course/course.hpp"
#include "workflow/playback.hpp"

namespace cubelens {

/// Where a learner stands who finds their own way.
struct Standing {
    enum class Kind : std::uint8_t {
        Intact,    ///< The stages that they had finished are still so.
        UnderWay,  ///< They are not, but will be at the end of one of this stage's sequences.
        Apart,
    };

    Kind kind;
    /// The lesson from their cube, which begins with that sequence, or with the piece that takes least setting up.
    Playback onwards;
    bool hasAdvanced;  ///< To a later stage.
    /// So many turns after the finished stages came apart, any sequence that they meant to make is over.
    int longestSequence;
};

/// `held` is the cube of `place`, as it lies in their hands. It is a 2x2x2 or a 3x3x3.
Standing standingOf(const Playback& place, const Cube& held);

/// The turns that lead from the cube of `toSolved` to an example of a case, and then its lesson.
Solution drillOf(const Solution& toSolved, const course::Entry& entry, Colour first);

}  // namespace cubelens
