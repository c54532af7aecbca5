// What the workflow makes of the camera's word during the moves: turns, slips, practice, and a cube that was lost.

#include <algorithm>
#include <utility>

#include "solver/puzzle/puzzle.hpp"
#include "workflow/workflow.hpp"

namespace cubelens {

using namespace event;
using Kind = Job::Kind;
using Help = Playback::Help;

namespace {

/// The colour that a method began with, which is at the bottom for its first turn.
Colour crossOf(const Solution& solution) {
    return heldForFirstTurn(solution).cube.centres()[index(Face::D)];
}

}  // namespace

void Workflow::on(const Followed& event) {
    using Seen = FollowEvent::Kind;
    // Fewer wrong turns are quickly undone, and the moves stay as the user knows them.
    constexpr std::size_t kFarAstray = 3;
    auto& playback = state_.playback;
    const auto& [kind, frame, done, undo, message, sure, size] = event.seen;
    if (!playback) return;
    outOfSight_ = kind == Seen::Lost ? message : "";
    if (kind == Seen::Lost || !sure) {
        if (!message.empty()) recover(message, !sure);
    } else if (kind == Seen::Paused) {
        if (state_.isPractising() || undo.size() >= kFarAstray) review(true);
    } else if (kind == Seen::Resumed && (!playback->mistake || !undo.empty())) {
        // It has only been seen again.
        state_.recovery.reset();
    } else {
        on(Stepped{kind == Seen::Finished ? playback->length() : done});
        if (kind == Seen::Move || kind == Seen::Resumed) ++state_.turnsSeen;
        if (kind != Seen::WrongMove) return;
        playback->mistake = {message, undo};
        if (state_.isPractising()) review(false);
    }
}

void Workflow::on(const Unwatched& /*event*/) {
    on(Practised{false});
}

// Off the plan.

void Workflow::on(const Practised& event) {
    state_.practising = event.on;
    endRecovery();
    if (state_.playback) state_.playback->help = Help::None;
}

void Workflow::on(const HintAsked& /*event*/) {
    if (!state_.playback || state_.playback->help != Help::None) return;
    state_.playback->help = Help::Asked;
    review(true);
}

/// Looks for the way on from a cube that has left the plan, to hold it against the way back.
void Workflow::review(bool paused) {
    constexpr std::chrono::milliseconds kWhileTheUserWaits(100);
    const auto& playback = *state_.playback;
    if (!playback.mistake) return;
    auto options = solveOptions();
    options.time = options.time.value_or(kWhileTheUserWaits);
    if (state_.approach.startsWithCross() && state_.solving->size() == 3) options.cross = crossOf(*playback.solution);
    const auto answer = [job = nextNumber(Kind::Review), paused](Result<Solution> found, const Job::Send& send) {
        if (found) send(Reviewed{job, heldForFirstTurn(std::move(*found)), paused});
    };
    startSearch(Kind::Review, {playback.cube(), options, answer});
}

/// In practice any turns will do, and they are wrong only if the user stops further from the goal than they were.
void Workflow::on(Reviewed& event) {
    if (!isCurrent(Kind::Review, event.job)) return;
    auto& old = *state_.playback;
    Playback fresh(std::move(event.solution));
    const bool practising = state_.isPractising();
    const int goal = practising ? old.stage() : INT32_MAX;
    const int before = old.turnsUntilEndOf(goal);
    const int onwards = fresh.turnsUntilEndOf(goal);
    fresh.reachedGoal = practising && onwards == 0;
    if (!fresh.reachedGoal && !event.paused) return;
    if (practising && old.help == Help::None && onwards > before) old.help = Help::Needed;
    if (onwards > before + std::ssize(old.mistake->undo)) return;

    fresh.help = fresh.reachedGoal ? Help::None : old.help;
    fresh.begun = true;
    const auto cube = fresh.cube();
    dropMoves();
    state_.solving = cube;
    state_.playback = std::move(fresh);
    if (!practising) state_.notice = {say("There is no need to undo those turns. These moves go on from here.")};
}

// A cube that was lost.

void Workflow::recover(std::string message, bool doubted) {
    auto& recovery = state_.recovery;
    if (recovery && recovery->doubted) return;
    if (!recovery) shownAgain_ = Gathering(state_.solving->size(), options_.mirrored);
    recovery = {std::move(message), doubted, recovery ? recovery->sides : 0};
}

/// The camera begins to follow afresh, or not at all.
void Workflow::endRecovery() {
    outOfSight_.clear();
    state_.recovery.reset();
}

/// The user has gone on by hand, so the sides so far may be out of date. A camera that has lost the cube says so only
/// once, and is still looking.
void Workflow::restartRecovery() {
    state_.recovery.reset();
    if (!outOfSight_.empty() && state_.activity == Activity::Solve) recover(outOfSight_, false);
}

void Workflow::on(const GotLost& /*event*/) {
    if (state_.playback && state_.activity == Activity::Solve)
        recover(say("Show me the cube, and we will go on from there."), true);
}

void Workflow::on(Glimpsed& event) {
    if (!state_.recovery || !shownAgain_.take(std::move(event.glimpse))) return;
    start(Kind::Review, [faces = shownAgain_, profile = state_.profile](int job, const auto& stop, const auto& send) {
        send(Recognised{job, faces.result(profile, stop)});
    });
}

void Workflow::on(const Recognised& event) {
    if (!isCurrent(Kind::Review, event.job) || !state_.recovery) return;
    const auto& scan = event.scan;
    if (scan.status == ScanResult::Status::Ok) return goOnFrom(*scan.cube);
    if (scan.status == ScanResult::Status::Unsure && scan.isWhole()) {
        // Only the user can settle it, as after any scan.
        auto gathered = shownAgain_;
        putAside();
        gathering_ = std::move(gathered);
        takeScan(scan, true);
        return goTo(Activity::Check);
    }
    auto& recovery = *state_.recovery;
    recovery.sides = static_cast<int>(scan.faces.size());
    const auto held = state_.profile.mirrored.value_or(false) ? mirrorImage(*state_.inHands()) : *state_.inHands();
    if (recovery.sides >= kFaceCount) {
        state_.recovery.reset();
        recover(say("Those sides do not make one cube. Show them again, and turn no layer meanwhile."), true);
    } else if (!std::ranges::all_of(scan.faces, [&](const FaceReading& face) { return hasFace(held, face); })) {
        recover(say("The cube has been turned. Show me its other sides, and we will go on from there."), true);
    }
}

void Workflow::goOnFrom(const Cube& cube) {
    Playback again(*state_.playback->solution);
    again.begun = true;
    for (again.done = again.length(); again.done >= 0; --again.done) {
        if (!isSameCube(again.cube(), cube)) continue;
        state_.playback = std::move(again);
        return endRecovery();
    }
    remember();
    state_.notice = {say("These moves are for the cube as it is now."), Notice::Offer::Undo};
    search(cube);
}

}  // namespace cubelens
