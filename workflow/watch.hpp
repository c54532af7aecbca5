#pragma once

#include "scanner/locate/pose.hpp"
#include "workflow/playback.hpp"

namespace cubelens {

/// Times the wait before something is said again. It grows, since whoever has put the cube down wants peace.
class Patience {
public:
    /// True when it has run out, and begins again.
    bool spend(float seconds);
    int reminders() const { return reminders_; }

private:
    float waited_ = 0;
    int reminders_ = 0;
};

/// What the camera knows of the cube on one route, and how far the person has been prompted for the turn on show.
struct Watch {
    enum class Ask : std::uint8_t {
        Turn,
        TurnAndTilt,  ///< It would not show.
        Tilt,         ///< It may have been made unseen, so it must not be asked for again.
        Swing,        ///< Tilting did not help, so the whole cube is to be turned.
    };

    std::optional<CubePose> pose;  ///< As in `FollowStep`.
    std::optional<int> grip;       ///< That the words are for, as in `Holder`. Unset while the camera cannot tell.
    Moves begun;                   ///< As in `FollowStep`, once the person has stopped there.
    bool looksEven = false;        ///< Likewise, in the last frame.
    Ask ask = Ask::Turn;
    bool isLooking = true;    ///< For the cube, which has been neither found nor given up yet.
    bool isThinking = false;  ///< Of other moves, which would replace those on show in a moment.
    Patience patience;
    float inDoubt = 0;        ///< The seconds since the turn on show was last seen to be still unmade.
    bool isSwung = false;     ///< It is in this grip so that the turn will show, and stays so even in a lesson.
    bool isUnproven = false;  ///< The follower's word on the cube is not enough, such as that it is solved.
    bool wasLost = false;     ///< During the turn on show.

    /// At the end of the moves: the camera has yet to bear that out.
    bool isChecking(const Playback& place) const { return isUnproven || (grip && place.made != place.done); }
    /// The rotations from the grip that the moves are written for, at this place, to the one that the words are for.
    Moves wayToHands(const Playback& place) const;
    /// The cube in that grip, with any turn that has been begun.
    Cube held(const Playback& place) const { return place.cube() * begun * wayToHands(place); }
    /// The pose of the cube as it lies for its holder. Both that and the grip must be known.
    CubePose poseInHands() const;
};

}  // namespace cubelens
