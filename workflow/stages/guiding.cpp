#include <algorithm>
#include <utility>

#include "solver/methods/solve.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;
using Help = Playback::Help;

void Guiding::step(Desk& desk, const Stepped& stepped, bool prompts) {
    auto& place = *desk.work.playback;
    const int stage = place.stage();
    const int done = std::clamp(stepped.done, 0, place.length());
    if (!playing) credit(desk, done);
    desk.countStep(done - place.done);
    place.done = done;
    if (stepped.made) place.made = place.done;
    place.reachedGoal = place.stage() > stage;
    place.help = Help::None;
    place.begun = true;
    place.mistake.reset();
    playing = false;
    turning.reset();
    desk.notice = {};
    desk.jobs.cancel(Job::Kind::Review);
    desk.watch = {
        .pose = desk.watch.pose, .grip = desk.watch.grip, .looksEven = desk.watch.looksEven, .isLooking = false};
    if (prompts) prompt(desk);
}

/// The move counts from now, whatever the user does while it is shown being made.
void Guiding::advance(Desk& desk, bool byItself) {
    auto& place = *desk.work.playback;
    auto mistake = place.mistake;
    const auto move = mistake ? mistake->undo.front() : place.next();
    if (!move || (byItself && !playing)) return;
    if (place.isNaming() && !byItself) return step(desk, {place.endOfStep(), false});
    step(desk, {place.done + (mistake ? 0 : 1), false}, false);
    if (mistake && mistake->undo.size() > 1) place.mistake = {{}, {mistake->undo.begin() + 1, mistake->undo.end()}};
    prompt(desk);
    turning = inGrip(*move, desk.watch.wayToHands(place));
    ++desk.turnsShown;
    playing = byItself && place.next() && !(desk.stopsAtStages && place.isBetweenStages());
}

/// Looks for the way on from a cube that has left the plan, to hold it against the way back.
void Guiding::review(Desk& desk) {
    constexpr std::chrono::milliseconds kWhileTheUserWaits(100);
    const auto& place = *desk.work.playback;
    if (!place.mistake) return;
    auto options = optionsFor(desk);
    options.time = options.time.value_or(kWhileTheUserWaits);
    if (startsWithColour(options.method)) options.cross = place.schemeAt(place.length())[index(Face::D)];
    desk.jobs.start(Job::Kind::Review, Job::Search{*desk.work.inHands(), options});
}

Next Guiding::takeReview(Desk& desk, const Result<Solution>& found) {
    const auto& old = *desk.work.playback;
    const bool wasThinking = std::exchange(desk.watch.isThinking, false);
    // New moves would solve the cube that a case is being set up on.
    if (!found || (desk.drilled && old.step() == nullptr)) return {};
    Playback fresh(heldForFirstTurn(*found));
    // The moves that they know win a tie.
    if (fresh.turnsUntilEndOf(INT32_MAX) >= old.turnsUntilEndOf(INT32_MAX) + std::ssize(old.mistake->undo)) return {};
    fresh.begun = true;
    desk.notice = {sentences({wasThinking ? old.mistake->message : Text(), say("These new moves go on from here.")})};
    desk.work.solveFrom(fresh.cube());
    desk.work.playback = std::move(fresh);
    return enter(desk, Activity::Solve);
}

Next Guiding::on(Desk& desk, const Event& event) {
    auto& place = *desk.work.playback;
    const auto* const report = as<Reported>(event);
    const auto* const lost = as<GotLost>(event);
    if (const auto* const followed = as<Followed>(event))
        return desk.work.isPractising() ? practise(desk, followed->seen) : follow(desk, followed->seen);
    if (as<HintAsked>(event)) return hint(desk);
    if (lost != nullptr && !lost->scansAnew)
        return Recovering::from(*this, desk, {say("Show me the cube, and we will go on from there."), true});
    if (const auto* const solved = as<Solved>(event); solved && desk.jobs.isCurrent(report->job, Job::Kind::Review))
        return takeReview(desk, solved->solution);
    if (const auto* const sight = as<Seen>(event)) {
        auto next = sight->plan == desk.plan && watches(desk.work, desk.follows) ? attend(desk, sight->step) : Next();
        point(desk, *sight);
        return next;
    }
    if (const auto* const stepped = as<Stepped>(event)) {
        step(desk, *stepped);
    } else if (const auto* const advanced = as<Advanced>(event)) {
        advance(desk, advanced->byItself);
    } else if (const auto* const played = as<Played>(event)) {
        if (played->on && !place.next()) step(desk, {0, false});
        playing = played->on && place.next();
        advance(desk, true);
    } else {
        if (isAny<MethodChosen, Practised>(event)) playing = false;
        return Solving::on(desk, event);
    }
    return {};
}

}  // namespace cubelens::stage
