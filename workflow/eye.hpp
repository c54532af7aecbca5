#pragma once

#include "scanner/follow/arrows.hpp"
#include "scanner/follow/follow_event.hpp"
#include "scanner/follow/scribe.hpp"
#include "scanner/session/viewfinder.hpp"

namespace cubelens {

class Follower;

/// What the workflow wants of the frames. It is a plain value, so that they can be looked at on another thread.
struct Gaze {
    Aim aim;
    bool camera = false;         ///< A camera is to be on.
    bool scans = false;          ///< Sides are to be read.
    int scanNumber = 0;          ///< Raised by starting over.
    int rescans = 0;             ///< Raised by dropping a face, which frames that were seen before may give again.
    std::optional<Route> route;  ///< The moves to follow.
    int plan = 0;                ///< Raised for each new route.
    std::optional<Dictation> dictation;  ///< Turns are to be written down.
    /// While this is not 0 the frames are to be held in memory, in place of those of any other take.
    int take = 0;
};

/// What one frame showed, without its pixels. The numbers are the gaze's.
struct Sight {
    Glimpse glimpse;
    int scanNumber = 0;
    FollowStep step;
    int plan = 0;
    double seconds = 0;
    std::optional<Jotting> jotting;
};

/// Looks at frames for every front end: to scan, to follow the moves, or to find the cube again.
class Eye {
public:
    Sight look(const Frame& frame, const Gaze& gaze);

private:
    Viewfinder viewfinder_;
    std::shared_ptr<Follower> follower_;
    std::shared_ptr<Scribe> scribe_;
    int dictation_ = 0, scanNumber_ = 0, plan_ = 0, size_ = 0, done_ = 0;
};

/// What is drawn on the camera's picture and said under it. Places are in the frame's own pixels.
struct Overlay {
    std::vector<Glimpse::Outline> faces;
    std::vector<Arrow> arrows;
    Text caption;  ///< What the arrows alone might leave in doubt.
    /// A live picture is shown as in a mirror, where that puts the person's right on its right.
    bool mirrored = true;
    Text advice = say("Looking for a camera…");
    bool urgent = false;
    /// The light has been poor. It stays set, or an offer of light would vanish as a hand reaches for it.
    bool wantsLight = false;
    double heldUntil = 0;

    /// Advice that came and went with every wobble could not be read, so each is held for a moment.
    void advise(const Text& words, double seconds, bool atOnce = false);
};

}  // namespace cubelens
