#pragma once

#include "scanner/follow/belief.hpp"
#include "scanner/follow/guidance.hpp"
#include "scanner/session/frame.hpp"

namespace cubelens {

struct FollowEvent {
    enum class Kind : std::uint8_t {
        Move,       ///< `done` has changed.
        WrongMove,  ///< The cube has left the plan, or gone further from it.
        Lost,
        Resumed,   ///< It is seen again, or is back on the plan.
        Finished,  ///< No turn is left.
    };

    Kind kind;
    int frame, done;
    Moves undo;           ///< After a wrong move: what leads back to the plan.
    std::string message;  ///< For the person who holds the cube.
};

Json toJson(const FollowEvent& event);

/// What one frame told.
struct FollowStep {
    std::vector<FollowEvent> events;
    int done = 0;
    /// The next move, or the first of the undoing, on the real cube. In the frame's own pixels.
    std::vector<Arrow> arrows;
    /// That move would change nothing that the camera sees.
    bool outOfSight = false;
};

/// Watches a 2x2x2 or a 3x3x3 being turned, and confirms only the moves whose outcome it has seen. For each frame it
/// places the cube, weighs the colours of its stickers (`Palette`), updates what it believes has been done (`Belief`),
/// and reports what has become clear.
class Follower {
public:
    /// The first `done` of the moves have been made already.
    Follower(const Cube& start, const Moves& moves, const Profile& profile, int done = 0);

    FollowStep look(const Frame& frame);

    int done() const { return done_; }
    /// The user says that this many moves have been made. That is looked for, and believed once it is seen.
    void expect(int done) { hint_ = std::clamp(done, 0, belief_.plan().length()); }

private:
    struct Placed {
        MeasuredCube cube;
        std::vector<following::Clue> clues;
        following::Match match;

        float merit() const;
    };

    std::optional<Placed> place(const Pyramid& pyramid) const;
    float steadiness(const MeasuredCube& cube) const;
    void learn(const Placed& placed, const following::Match& match);
    void confirmRotation();
    void announce(FollowEvent::Kind kind, FollowStep& step, std::string message = {}) const;
    void reportSight(double time, FollowStep& step);
    void reportProgress(FollowStep& step);
    void reportMistake(FollowStep& step);
    void point(int width, FollowStep& step) const;

    following::Belief belief_;
    /// The first is in use. The rest are dropped once it is clear which light the cube is in.
    std::vector<std::pair<float, following::Palette>> palettes_;
    bool mirrored_;
    std::optional<CubePose> pose_;
    std::optional<cv::Matx33f> facingWhenAsked_;
    int frame_ = -1, done_, framesUnexplained_ = 0, framesExplained_ = 0;
    std::optional<double> lastExplained_;
    float usualEvidence_ = 0;
    Moves undo_;
    std::optional<int> hint_;
    bool lost_ = false, finished_ = false;
};

}  // namespace cubelens
