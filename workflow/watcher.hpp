#pragma once

#include "workflow/scan_session.hpp"

namespace cubelens {

class Follower;

/// What is said under the camera's picture during the moves. Advice that came and went with every wobble could not be
/// read, so each is held for a moment.
class Adviser {
public:
    /// There is a glimpse during a recovery. `outOfSight` is as in `FollowStep`, for a move that is on show.
    const std::string& advise(const State& state, const std::optional<Glimpse>& glimpse, bool outOfSight,
                              double seconds);

private:
    std::string words_;
    double inSightAt_ = 0, heldUntil_ = 0;
};

/// Follows a session's moves through a camera's frames, on the caller's own thread.
class Watcher {
public:
    struct Sight {
        std::vector<Arrow> arrows;
        Glimpse glimpse;  ///< Of a cube that must be shown again.
        std::string advice;
    };

    /// Tells the session what it sees. That may leave it a search of the kind `Review` or `Solve`.
    Sight look(const Frame& frame, ScanSession& session);

private:
    void keepUpWith(const State& state);

    std::shared_ptr<Follower> follower_;
    std::shared_ptr<const Solution> solution_;
    bool practising_ = false;
    int done_ = 0;
    Viewfinder viewfinder_;
    Adviser adviser_;
};

}  // namespace cubelens
