// Going from stage to stage, undoing, and the camera.

#include <utility>

#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

namespace {

Next travel(Desk& desk, std::vector<Desk::Moment>& from, std::vector<Desk::Moment>& to) {
    if (from.empty()) return {};
    auto& work = desk.work;
    const bool isOther = from.back().work.id != work.id;
    if (isOther && &from == &desk.past && !desk.notice.offers("undo-that")) {
        desk.offerUndo(say("There is nothing to undo on this cube. Undo again to bring back the earlier one."),
                       say("Bring it back"));
        return {};
    }
    if (isOther || work.activity == Activity::Scan) ++desk.scanNumber;
    to.push_back({work, from.back().facelet, std::exchange(desk.drilled, from.back().drilled)});
    work = std::move(from.back().work);
    from.pop_back();
    desk.notice = {isOther && !work.isEmpty() ? say("That cube is back.") : Text()};
    // Undo cannot turn the cube in the user's hands back.
    const auto held = work.inHands();
    if (!held || (desk.lastHeld && isSameCube(*held, *desk.lastHeld))) return enter(desk, work.activity);
    desk.notice = {sentences({isOther ? desk.notice.text : say("The earlier moves are back."),
                              say("Before you go on, check that this is the cube in your hands.")})};
    if (&from == &desk.past) desk.notice.buttons = {{"redo-that", say("Go back to where I was"), Redid{}}};
    return enter(desk, Activity::Check);
}

Next startOver(Desk& desk, const std::optional<Approach>& approach, const Text& news = {}) {
    desk.putAside(desk.noPictures());
    desk.work.approach = approach.value_or(desk.work.approach);
    desk.notice.putFirst(news);
    ++desk.scanNumber;
    return enter(desk, Activity::Scan);
}

void chooseFollowing(Desk& desk, const FollowChosen& chosen) {
    desk.follows = chosen.on;
    desk.cameraTrouble.reset();
    if (chosen.anyCube) chosen.on ? desk.work.live = true : desk.work.practising = false;
}

void keepTimes(Logbook& logbook, const Event& event) {
    if (const auto* const listed = as<TimesListed>(event)) logbook.list(listed->stored);
    if (const auto* const kept = as<TimesKept>(event)) logbook.kept(kept->error);
    if (as<TimesRetried>(event)) logbook.retry();
    if (as<TimesRestored>(event)) logbook.bringBack();
}

}  // namespace

Any enter(Desk& desk, Activity activity) {
    auto& work = desk.work;
    desk.jobs.cancelAll();
    if (activity != Activity::Check) work.ending.isBeingPainted = false;
    if (activity == Activity::Play || activity == Activity::Shelf) return Browsing{activity};
    if (activity == Activity::Time) return Clocking::entered(desk);
    if (activity == Activity::Scan || activity == Activity::Calibrate) {
        Scanning scanning{activity};
        work.activity = Activity::Scan;
        scanning.holdApart(desk);
        if (work.hasNews) scanning.decode(desk, Occasion::Routine);
        return scanning;
    }
    if (activity == Activity::Check || !work.canSolve()) {
        work.activity = Activity::Check;
        work.trusted = true;
        if (!work.solving) desk.jobs.start(Job::Kind::Reconsider, Job::Reconsider{work.start, desk.tuning.profile()});
        return Checking{};
    }
    work.activity = Activity::Solve;
    if (!work.solving) desk.tuning.rememberMirror(work.start.mirrorAnswer());
    if (work.playback) return Guiding{};
    return Solving::search(desk, work.solving.value_or(*work.start.whole()));
}

Next anywhere(Desk& desk, const Event& event) {
    auto& work = desk.work;
    if (as<Undid>(event)) return travel(desk, desk.past, desk.future);
    if (as<Redid>(event)) return travel(desk, desk.future, desk.past);
    if (const auto* const over = as<StartedOver>(event)) return startOver(desk, over->approach);
    if (const auto* const lost = as<GotLost>(event); lost && lost->scansAnew)
        return startOver(desk, {}, say("Scan the cube as it is now, and you will get the moves from there."));
    if (const auto* const went = as<WentTo>(event)) {
        if (!went->byItself) desk.notice = {};
        return enter(desk, went->activity);
    }
    if (const auto* const began = as<InputBegan>(event)) {
        const auto before = work.activity;
        auto scanning = std::get<Scanning>(enter(desk, Activity::Scan));
        desk.notice = {};
        scanning.before = before;
        scanning.begin(desk, *began);
        return scanning;
    }
    // A late frame waits to be decoded, so that it cannot change the cube under the user's hands.
    if (const auto* const sight = as<Seen>(event); sight && !work.isKnown() && sight->scanNumber == desk.scanNumber)
        work.hasNews = work.pictures.take(sight->glimpse) || work.hasNews;
    if (const auto* const stopped = as<CameraStopped>(event)) {
        desk.refusal = stopped->trouble;
        desk.cameraTrouble.reset();
        work.live = work.practising = false;
    }
    if (const auto* const troubled = as<CameraTroubled>(event)) {
        if (desk.cameraTrouble && !troubled->trouble && desk.notice.buttons.empty())
            desk.notice = {say("The camera is working now. Carry on.")};
        desk.cameraTrouble = troubled->trouble;
        if (desk.cameraTrouble) desk.forgetPose();
    }
    if (const auto* const chosen = as<FollowChosen>(event)) chooseFollowing(desk, *chosen);
    if (const auto* const practised = as<Practised>(event)) {
        work.practising = practised->on;
        if (work.playback) work.playback->help = Playback::Help::None;
    }
    if (const auto* const seated = as<Seated>(event)) desk.holder.sit(seated->seat);
    if (const auto* const stops = as<StopsChosen>(event)) desk.stopsAtStages = stops->atStages;
    if (const auto* const chosen = as<TimerSet>(event)) {
        desk.timer.isStrict = chosen->isStrict.value_or(desk.timer.isStrict);
        desk.timer.watches = chosen->watches.value_or(desk.timer.watches);
    }
    if (const auto* const failed = as<Failed>(event)) desk.refusal = failed->error;
    if (isAny<Dismissed, TimesRestored>(event)) desk.notice = {};
    keepTimes(desk.timer.logbook, event);
    return {};
}

void drawAnywhere(const Desk& desk, Screen& screen) {
    using enum Line::Tone;
    const auto& work = desk.work;
    screen.button("to-scan", say("1  Scan"), WentTo{Activity::Scan});
    screen.button("to-check", say("2  Check"), WentTo{Activity::Check});
    screen.button("to-solve", say("3  Solve"), WentTo{Activity::Solve}, work.canSolve());
    screen.button("to-calibrate", say("Calibrate"), WentTo{Activity::Calibrate});
    screen.button("to-play", say("Free play"), WentTo{Activity::Play});
    screen.button("to-shelf", say("Recent cubes"), WentTo{Activity::Shelf});
    screen.button("to-timer", say("Timer"), WentTo{Activity::Time});
    screen.button("camera", say("Use the camera"), InputBegan{.live = true});
    screen.button("dismiss", {}, Dismissed{});
    screen.button("clear", say("Start over"), StartedOver{});
    screen.button("undo", say("Undo"), Undid{}, !desk.past.empty());
    screen.button("redo", say("Redo"), Redid{}, !desk.future.empty());
    screen.control("save-scan", say("Save scan…")).enabled = !work.scan->faces.empty() || work.canSolve();

    screen.tell("notice", desk.notice);
    if (desk.refusal) screen.tell("refusal", {desk.refusal->message, Warning});
    if (desk.cameraTrouble && work.live) screen.tell("camera-trouble", {desk.cameraTrouble->message, Warning});
    if (const auto& trouble = desk.timer.logbook.trouble()) {
        screen.tell(
            "unsaved",
            {sentences({say("Your times are not being saved, and would be lost on closing."), trouble->message}),
             Warning,
             {{"retry-times", say("Try again"), TimesRetried{}}}});
    }
    if (const auto& trouble = desk.shelf.trouble()) {
        screen.tell("unsaved",
                    {sentences({say("Your cube is not being saved, and would be lost on closing."), trouble->message}),
                     Warning,
                     {{"retry", say("Try again"), SaveRetried{}}}});
    }
}

}  // namespace cubelens::stage
