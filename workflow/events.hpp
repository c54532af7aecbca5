#pragma once

#include <variant>

#include "scanner/follow/follow_event.hpp"
#include "workflow/later_pictures.hpp"
#include "workflow/state.hpp"

namespace cubelens {
namespace event {

// clang-format off

/// From now on frames come from a camera, or from files. They add to an unfinished scan, and are held against a cube
/// that is known. With `afresh`, the first face that they give starts a new scan.
struct InputBegan { bool live = false, afresh = false; };
/// `scanNumber` is the state's when the frame was looked at.
struct Seen { Glimpse glimpse; int scanNumber = 0; };
struct Skipped { Error error; };
struct InputEnded {};
/// Decodes what there is, and stays where it is.
struct TookStock {};
/// Takes the face that is in view, steady or not.
struct Captured {};
/// Drops the face that showed this facelet, and goes back for it.
struct Rescanned { int facelet; };
/// Drops one of the state's `pictures`.
struct Removed { std::string picture; };
/// Says whether the `newcomer` is the cube to solve.
struct Answered { bool isNewCube; };
struct Resumed { Kept kept; };
/// The same from a scan alone.
struct Reopened { std::shared_ptr<const SavedScan> scan; };
struct StartedOver {};
struct ProfileChanged { Profile profile; };
/// A change to the profile that can be undone. Those in a row by one `control`, such as a slider, count as one.
struct Tuned { Profile profile; std::optional<int> control; };

/// On the way to the moves, a cube that is unsure or impossible stops at the editor. The notice stays if the front
/// end goes on by itself.
struct WentTo { Activity activity; bool byItself = false; };

/// A cube that does not come from the scan. `readAs` tells how it was read, where it was text.
struct Entered { Draft draft; std::string readAs; };
struct Painted { int facelet; Colour colour; };
struct TurnedFace { Face face; };
struct Resized { int size; };
struct Repaired {};
struct ChoseRival { int step; };
struct Undid {};
struct Redid {};

/// The new moves start from the cube in the hands.
struct MethodChosen { Approach approach; };
/// The cube is as it was before any move.
struct WentBack {};
/// The same method again, from the cube in the hands.
struct Replanned {};
/// This many moves have been made.
struct Stepped { int done; };
struct Followed { FollowEvent seen; };
/// The user no longer knows where they are in the moves, and will show the cube.
struct GotLost {};
/// A frame that was looked at for the state's `recovery`.
struct Glimpsed { Glimpse glimpse; };
/// No camera follows the moves any more.
struct Unwatched {};
struct Practised { bool on; };
struct HintAsked {};
/// Keeps the best moves so far.
struct SearchStopped {};
struct CompareAsked {};
struct CompareClosed {};

// What jobs send back. One whose job has been overtaken since is ignored.
struct Decoded { int job; ScanResult scan; };
struct Weighed { int job; LaterPictures pictures; };
struct Reconsidered { int job; Draft draft; };
struct Prepared { int job; double share; };
struct Searched { int job; Progress progress; };
struct Solved { int job; Result<Solution> solution; };
struct Reviewed { int job; Solution solution; bool paused; };
struct Recognised { int job; ScanResult scan; };
struct Compared { int job; std::vector<Solution> solutions; };

// clang-format on

using Any =
    std::variant<InputBegan, Seen, Skipped, InputEnded, TookStock, Captured, Rescanned, Removed, Answered, Resumed,
                 Reopened, StartedOver, Tuned, ProfileChanged, WentTo, Entered, Painted, TurnedFace, Resized, Repaired,
                 ChoseRival, Undid, Redid, MethodChosen, WentBack, Replanned, Stepped, Followed, GotLost, Glimpsed,
                 Unwatched, Practised, HintAsked, Reviewed, Recognised, SearchStopped, CompareAsked, CompareClosed,
                 Decoded, Weighed, Reconsidered, Prepared, Searched, Solved, Compared>;

}  // namespace event

using Event = event::Any;

/// These come many times a second, and change nothing until the jobs that they start have answered.
inline bool isFrame(const Event& event) {
    return std::holds_alternative<event::Seen>(event) || std::holds_alternative<event::Glimpsed>(event);
}

}  // namespace cubelens
