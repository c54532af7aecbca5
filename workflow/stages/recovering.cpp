#include <algorithm>

#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

namespace {

Next goOnFrom(Desk& desk, const Cube& cube) {
    // What the follower has learnt of the colours may be what lost it the cube.
    ++desk.scanNumber;
    Playback again(*desk.work.playback->solution);
    again.begun = true;
    for (again.done = again.length(); again.done >= 0; --again.done) {
        if (!isSameCube(again.cube(), cube)) continue;
        again.made = again.done;
        again.grip = desk.work.playback->grip;
        desk.work.playback = std::move(again);
        return enter(desk, Activity::Solve);
    }
    desk.remember();
    desk.offerUndo(say("These moves are for the cube as it is now."));
    return Solving::search(desk, cube);
}

}  // namespace

Recovering Recovering::from(const Guiding& guiding, const Desk& desk, Recovery recovery, Text outOfSight) {
    Recovering next;
    static_cast<Guiding&>(next) = guiding;
    next.playing = next.playing && !recovery.doubted;
    next.recovery = std::move(recovery);
    next.outOfSight = std::move(outOfSight);
    next.shownAgain = Gathering(desk.work.start.size(), desk.options.mirrored);
    return next;
}

Next Recovering::recognise(Desk& desk, const ScanResult& scan) {
    if (scan.status == ScanResult::Status::Ok) return goOnFrom(desk, *scan.cube);
    if (scan.status == ScanResult::Status::Unsure && scan.isWhole()) {
        // Only the user can settle it, as after any scan.
        desk.putAside(shownAgain);
        desk.takeScan(scan);
        return enter(desk, Activity::Check);
    }
    recovery.sides = static_cast<int>(scan.faces.size());
    shown = scan;
    // The turn on show may have been made.
    const auto& place = *desk.work.playback;
    const auto isExpected = [&](const FaceReading& face) {
        const auto next = place.mistake ? place.mistake->undo.front() : place.next();
        return std::ranges::any_of(std::array{Moves(), next ? Moves{*next} : Moves()}, [&](const Moves& made) {
            const auto cube = place.cube() * made;
            return hasFace(desk.tuning.profile().mirrored.value_or(false) ? mirrorImage(cube) : cube, face);
        });
    };
    if (recovery.sides >= kFaceCount) {
        return from(*this, desk,
                    {say("Those sides do not make one cube. Show them again, and turn no layer meanwhile."), true},
                    outOfSight);
    }
    if (!recovery.doubted && !std::ranges::all_of(scan.faces, isExpected))
        recovery = {say("The cube has been turned. Show me its other sides, and we will go on from there."), true,
                    recovery.sides};
    return {};
}

void Recovering::look(Desk& desk, const Sight& sight) {
    point(desk, sight, recovery);
    desk.overlay.advise(recovery.doubted ? showing.advice(sight.glimpse) : recovery.message, sight.seconds);
    if (recovery.doubted && (!shown.faces.empty() || desk.watch.patience.reminders() > 0)) {
        const auto why = showing.hasBegun() ? Text() : recovery.message;
        const auto words = showing.look(sight.glimpse, desk.frameSeconds, shownAgain, shown, desk.holder.seat());
        if (!words.empty()) desk.remark(sentences({why, words}));
    } else if (desk.watch.patience.spend(desk.frameSeconds) && desk.work.playback->made == desk.work.playback->done) {
        desk.remark(recovery.message);
    }
    if (shownAgain.take(sight.glimpse))
        desk.jobs.start(Job::Kind::Decode, Job::Decode{shownAgain, desk.tuning.profile()});
}

Next Recovering::on(Desk& desk, const Event& event) {
    if (const auto* const decoded = as<Decoded>(event)) return recognise(desk, decoded->scan);
    if (const auto* const sight = as<Seen>(event)) {
        look(desk, *sight);
        return {};
    }
    if (as<Followed>(event) && recovery.doubted && desk.watch.isUnproven) return {};
    auto next = Guiding::on(desk, event);
    if (const auto* const again = next ? std::get_if<Recovering>(&*next) : nullptr) {
        // The sides so far are kept, and so is a doubt.
        if (as<Followed>(event)) outOfSight = again->outOfSight;
        if (!recovery.doubted) recovery = {again->recovery.message, again->recovery.doubted, recovery.sides};
        return {};
    }
    const auto* const followed = as<Followed>(event);
    const auto* const chosen = as<FollowChosen>(event);
    const bool byHand = isAny<Stepped, Advanced, Played>(event);
    const bool isFound = followed && followed->seen.sure && followed->seen.kind != FollowEvent::Kind::Lost &&
                         followed->seen.kind != FollowEvent::Kind::Paused;
    const bool isCalledOff = isAny<Practised, CameraStopped>(event) || (chosen && !chosen->on);
    if (next || (!byHand && !isFound && !isCalledOff)) return next;
    desk.jobs.cancel(Job::Kind::Decode);
    // After a step by hand the sides so far may be out of date, but the camera is still looking.
    if (byHand && !outOfSight.empty()) return from(*this, desk, {outOfSight}, outOfSight);
    return static_cast<const Guiding&>(*this);
}

}  // namespace cubelens::stage
