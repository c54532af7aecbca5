#pragma once

#include <variant>

#include "scanner/follow/follower.hpp"
#include "workflow/state.hpp"

namespace cubelens {
namespace event {

// clang-format off

/// From now on frames come from a camera, or from files. Files after a whole cube are of another one, but a single
/// picture may be meant to settle a doubt.
struct InputBegan { bool live = false, single = false; };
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
struct Resumed { std::shared_ptr<const SavedScan> scan; };
struct StartedOver {};
struct ProfileChanged { Profile profile; };

/// On the way to the moves, a cube that is unsure or impossible stops at the editor.
struct WentTo { Activity activity; };

/// A cube that does not come from the scan.
struct Entered { Draft draft; };
struct Painted { int facelet; Colour colour; };
struct TurnedFace { Face face; };
struct Resized { int size; };
struct Repaired {};
struct ChoseRival { int step; };
struct Undid {};
struct Redid {};

struct MethodChosen { std::string method; };
/// This many moves have been made.
struct Stepped { int done; };
struct Followed { FollowEvent seen; };
/// Keeps the best moves so far.
struct SearchStopped {};
struct CompareAsked {};
struct CompareClosed {};

// What jobs send back. One whose job has been overtaken since is ignored.
struct Decoded { int job; ScanResult scan; };
struct Reconsidered { int job; Draft draft; };
struct Searched { int job; Progress progress; };
struct Solved { int job; Result<Solution> solution; };
struct Compared { int job; std::vector<Solution> solutions; };

// clang-format on

using Any = std::variant<InputBegan, Seen, Skipped, InputEnded, TookStock, Captured, Rescanned, Resumed, StartedOver,
                         ProfileChanged, WentTo, Entered, Painted, TurnedFace, Resized, Repaired, ChoseRival, Undid,
                         Redid, MethodChosen, Stepped, Followed, SearchStopped, CompareAsked, CompareClosed, Decoded,
                         Reconsidered, Searched, Solved, Compared>;

}  // namespace event

using Event = event::Any;

}  // namespace cubelens
