#pragma once

#include "data/error.hpp"
#include "scanner/locate/pose.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

struct FollowEvent {
    enum class Kind : std::uint8_t {
        Move,       ///< `done` has changed.
        WrongMove,  ///< The cube has left the plan, or gone further from it.
        Lost,       ///< It is out of sight, or is no cube that could be guessed.
        Resumed,    ///< It is seen again, or is back on the plan.
        Finished,   ///< No turn is left.
        Paused,     ///< The user has stopped turning, off the plan.
    };

    Kind kind;
    int frame, done;
    Moves undo;        ///< After a wrong move: what leads back to the plan.
    Text message;      ///< For the person who holds the cube.
    bool sure = true;  ///< False for a wrong move that could not be made out. Its undoing is then a guess.
    int size = 3;      ///< Of the cube.
};

Json toJson(const FollowEvent& event);
/// For the terminal: one line of the report on a video in which `moves` were to be made.
std::string describe(const FollowEvent& event, const Moves& moves);
std::string sayUnfinished(int done, const Moves& moves);

/// What one frame told.
struct FollowStep {
    std::vector<FollowEvent> events;
    int done = 0;
    Moves undo;  ///< As last announced.

    /// Of the cube as the route's start holds it, while it is in sight.
    std::optional<CubePose> pose;
    int mirroredIn = 0;  ///< The width of a frame that is a mirror image. The pose is then in the true one.
    /// For so many seconds it has been the cube that was last announced, but for the turns that are `begun`.
    float settled = 0;
    Moves begun;  ///< A part of what is wanted, such as half of a half turn.
    /// For so many seconds it has looked otherwise than it would after the next turn, or the first of the undoing.
    float unmade = 0;
    /// Once the moves are finished: for so many seconds each side in view has looked to be of one colour.
    float even = 0;
};

/// The moves that are to be watched.
struct Route {
    Cube start;
    Moves moves;
    int done = 0;  ///< So many have been made already.
    /// The user finds their own way, as in practice, so that other turns are no surprise.
    bool improvising = false;
};

}  // namespace cubelens
