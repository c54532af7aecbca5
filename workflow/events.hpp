#pragma once

#include <variant>

#include "data/query.hpp"
#include "solver/review/times.hpp"
#include "workflow/eye.hpp"
#include "workflow/holder.hpp"
#include "workflow/reconcile.hpp"
#include "workflow/reconstruction.hpp"
#include "workflow/shelf.hpp"

namespace cubelens {
namespace event {

// clang-format off

/// The user has worked one of the screen's controls, which gives one of the events below.
struct Pressed { std::string control, value; };
/// On the way to the moves, a cube that is unsure or impossible stops at the editor. The notice stays if the front
/// end goes on by itself.
struct WentTo { Activity activity; bool byItself = false; };
struct Dismissed {};
struct Undid {};
struct Redid {};
struct Failed { Error error; };

// Pictures.
/// From now on frames come from a camera, or from files. They add to an unfinished scan, and are held against a cube
/// that is known. With `afresh`, the first face that they give starts a new scan.
struct InputBegan { bool live = false, afresh = false; };
using Seen = Sight;
struct Skipped { Error error; };
struct InputEnded {};
/// Decodes what there is, and stays where it is.
struct TookStock {};
/// Takes the face that is in view, steady or not.
struct Captured {};
/// Drops the face that showed this facelet, and goes back for it.
struct Rescanned { int facelet; };
/// The same, by the face's number in the scan.
struct Retaken { int side; };
struct Removed { std::string picture; };
/// Says which cube the later pictures show: a new one, or else the one before. With `keepsThem`, they are of that one.
struct Answered { bool isNewCube, keepsThem = false; };
/// By the user, or for good by this trouble.
struct CameraStopped { std::optional<Error> trouble; };
/// The camera has this trouble and is being tried again, or it works once more.
struct CameraTroubled { std::optional<Error> trouble; };

// Cubes.
struct StartedOver { std::optional<Approach> approach; };
/// A cube that does not come from the scan. With `goesOn`, it goes to its moves if it can.
struct Entered { Draft draft; bool goesOn = false; };
/// Text in any form that names a cube. A scramble is for `size`, or else for the cube on show, unless it has its own.
struct Pasted { std::string text; std::optional<int> size; bool isOurs = false; };
/// The fields of an address that `addressOf` made.
struct Linked { Fields address; };
/// With no colour, the sticker is unknown; or, in a goal that is being painted, it does not matter.
struct Painted { int facelet; std::optional<Colour> colour; };
/// Turns the mark on a picture cube's centre on by a quarter. The fifth time takes it away.
struct Twisted { Face face; };
struct TurnedFace { Face face; };
struct Resized { int size; };
struct Repaired {};
struct ChoseRival { int step; };
/// The answer to a question leaves these of the rivals.
struct Narrowed { std::vector<Cube> rivals; };

// The shelf.
struct Listed { std::vector<Record> records; };
/// Takes up this work, or else the newest on the shelf, at the start of a run.
struct Resumed { std::optional<Record> record; };
struct Opened { Record record; };
/// Without a name, the cube that was deleted last comes back.
struct Deleted { std::optional<std::string> name; };
struct Saved { int number; std::optional<Error> error; };
struct SaveRetried {};

// The moves.
/// The new moves start from the cube in the hands: after `made` of the old ones, where the user has had to say.
struct MethodChosen { Approach approach; std::optional<int> made; std::optional<Ending> ending; };
/// As `Ending::name`. With `fromSolved`, the user has meanwhile solved the cube alone.
struct GoalChosen { std::string name; bool fromSolved = false; };
/// The cube is as it was before any move.
struct WentBack {};
/// The same method again, from the cube in the hands.
struct Replanned {};
/// The place is now after this many moves, which were made, or may only have been looked at.
struct Stepped { int done; bool made = true; };
/// Shows the next move being made. A front end sends it at its own pace while the screen is `playing`.
struct Advanced { bool byItself = false; };
struct Played { bool on; };
struct StopsChosen { bool atStages; };
/// With `anyCube`, also one that the camera did not scan.
struct FollowChosen { bool on, anyCube = true; };
struct Seated { Seat seat; };
struct Followed { FollowEvent seen; };
/// The user no longer knows where they are in the moves, and will show the cube: during them, or in a new scan.
struct GotLost { bool scansAnew = false; };
struct Practised { bool on; };
struct HintAsked {};
/// Sets up one of the course's cases on the cube in the hands, or on a solved one where that has another size.
struct Drilled { std::string caseId; int size; };
/// Only where a front end keeps the skills does the help fade.
struct SkillsRead { Result<Skills> skills; };
struct FadingChosen { bool on; };
/// Keeps the best moves so far.
struct SearchStopped {};
struct CompareAsked { bool on; };

// Colours.
/// `source` names the camera or the files, where a front end keeps a profile for each.
struct ProfileChanged { Profile profile; std::optional<std::string> source; };
/// A change to the profile that can be undone. Those in a row by one `control`, such as a slider, count as one.
struct Tuned { Profile profile; std::optional<int> control; Text news; };
struct Untuned {};
struct ColourChosen { Colour colour; };
/// Learns the chosen colour from a piece of a picture, or all six from the scan.
struct Learnt { std::optional<cv::Mat3b> patch; };
/// Saves a profile, deletes the one called `drops`, or both. Unless `sure`, the user is asked before any is lost.
struct ProfileKept { std::optional<Profile> profile; std::string drops; bool sure = false; Text thanks; };
struct ProfileImported { std::string text, origin; };
struct ProfilesListed { std::map<std::string, Result<Profile>> saved; };
struct ProfileSaved { std::optional<Error> error; };

// The timer.
/// What is unset stays as it is. A drill, or an empty one for whole solves, also draws a new scramble.
struct TimerSet { std::optional<std::string> drill; std::optional<bool> isStrict, watches; };
/// The key that takes the place of the camera.
struct Clocked {};
/// A front end sends it ten times a second while the screen has the control "clock-tick".
struct Ticked {};
struct TimesListed { std::map<std::string, Result<Timing>> stored; };
struct TimesKept { std::optional<Error> error; };
struct TimesRetried {};
struct TimesRemoved { std::vector<std::int64_t> dates; };
struct TimesRestored {};
struct TimesExported {};
struct TimeOpened { std::int64_t date; };
struct TimeEdited { Timing timing; };
struct TimeClosed {};
struct TurnChosen { std::size_t number; };
struct TurnCorrected { std::optional<Move> made; };
/// The front end shows a video to a `Reconstruction`, for as long as the screen `isReading`.
struct VideoBegan {};
struct VideoProgressed { double seconds; };
struct VideoEnded { Result<Written> written; };

// What jobs send back.
struct Decoded { ScanResult scan; };
struct Weighed { Weighing weighing; };
struct Reconsidered { Draft draft; };
struct Prepared { double share; };
struct Searched { Progress progress; };
struct Solved { Result<Solution> solution; };
/// Those of the methods that have finished so far.
struct Compared { std::vector<Solution> solutions; };
struct Transcribed { Timing timing; };
/// It is ignored if its job has been overtaken since.
struct Reported {
    int job;
    std::variant<Decoded, Weighed, Reconsidered, Prepared, Searched, Solved, Compared, Transcribed> news;
};

// clang-format on

using Any =
    std::variant<Pressed, WentTo, Dismissed, Undid, Redid, Failed, InputBegan, Seen, Skipped, InputEnded, TookStock,
                 Captured, Rescanned, Retaken, Removed, Answered, CameraStopped, CameraTroubled, StartedOver, Entered,
                 Pasted, Linked, Painted, Twisted, GoalChosen, TurnedFace, Resized, Repaired, ChoseRival, Narrowed,
                 Listed, Resumed, Opened, Deleted, Saved, SaveRetried, MethodChosen, WentBack, Replanned, Stepped,
                 Advanced, Played, StopsChosen, FollowChosen, Seated, Followed, GotLost, Practised, HintAsked, Drilled,
                 SkillsRead, FadingChosen, SearchStopped, CompareAsked, ProfileChanged, Tuned, Untuned, ColourChosen,
                 Learnt, ProfileKept, ProfileImported, ProfilesListed, ProfileSaved, TimerSet, Clocked, Ticked,
                 TimesListed, TimesKept, TimesRetried, TimesRemoved, TimesRestored, TimesExported, TimeOpened,
                 TimeEdited, TimeClosed, TurnChosen, TurnCorrected, VideoBegan, VideoProgressed, VideoEnded, Reported>;

}  // namespace event

using Event = event::Any;

/// The event, or the news that it reports, if that is of this type.
template <class T>
const T* as(const Event& event) {
    if constexpr (std::is_constructible_v<Event, T>) {
        return std::get_if<T>(&event);
    } else {
        const auto* const report = std::get_if<event::Reported>(&event);
        return report != nullptr ? std::get_if<T>(&report->news) : nullptr;
    }
}

template <class... Types>
bool isAny(const Event& event) {
    return (... || (as<Types>(event) != nullptr));
}

}  // namespace cubelens
