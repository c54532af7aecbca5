#pragma once

#include "scanner/follow/belief.hpp"
#include "scanner/follow/follow_event.hpp"
#include "scanner/follow/tracker.hpp"
#include "scanner/session/frame.hpp"

namespace cubelens {

/// Watches a cube being turned, and confirms only the moves whose outcome it has seen. For each frame it
/// finds the cubes that it believes in (`Tracker`), updates what it believes has been done (`Belief`), and reports what
/// has become clear.
class Follower {
public:
    Follower(const Route& route, const Profile& profile);
    /// The first `done` of the moves have been made already.
    Follower(const Cube& start, const Moves& moves, const Profile& profile, int done = 0)
        : Follower({start, moves, done}, profile) {}

    FollowStep look(const Frame& frame);
    /// Watches other moves, on a cube of the same size. Its colours and its place in the picture stay known.
    void reroute(const Route& route) { progress_ = Progress(route); }

    int done() const { return progress_.done; }
    /// The user says that this many moves have been made. That is looked for, and believed once it is seen.
    void expect(int done) { progress_.hint = std::clamp(done, 0, progress_.belief.plan().length()); }

private:
    /// All that belongs to one route.
    struct Progress {
        explicit Progress(const Route& route);

        following::Belief belief;
        bool improvising;
        int done;
        std::optional<int> hint;
        std::optional<cv::Matx33f> heldWhenAsked;
        /// What has been announced.
        Moves undo;
        bool sure = true, lost = false, paused = false, finished = false;
        /// For how many seconds no frame has been explained, the leader has been this cube, frames have plainly shown
        /// that, and the plan has been ruled out.
        float unseen = 0, leading = 0, plain = 0, ruledOut = 0;
        float unmade = 0, even = 0;  ///< As in `FollowStep`.
        bool isTrusted = false;      ///< The last sight of the cube was evidence.
        float misfit = 5;  ///< The running mean of the leader's shortfall, which starts too high to confirm anything.
        following::CubeKey leader = 0;
    };

    bool weigh(const cv::Mat3b& picture, float seconds);
    bool showsUnmade(std::span<const following::Glance> glances) const;
    cv::Matx33f heldAt(int position) const;
    void confirmRotation();
    void announce(FollowEvent::Kind kind, FollowStep& step, Text message = {}) const;
    void reportSight(FollowStep& step);
    void reportProgress(FollowStep& step);
    void reportMistake(float seconds, FollowStep& step);
    void reportPose(FollowStep& step) const;

    following::Tracker tracker_;
    Progress progress_;
    bool mirrored_;
    int frame_ = -1;
    std::optional<double> lastTime_;
};

}  // namespace cubelens
