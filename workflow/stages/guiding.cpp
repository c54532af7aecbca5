#include <algorithm>

#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;
using Help = Playback::Help;

void Guiding::step(Desk& desk, const Stepped& stepped) {
    auto& place = *desk.work.playback;
    const int stage = place.stage();
    place.done = std::clamp(stepped.done, 0, place.length());
    if (stepped.made) place.made = place.done;
    place.reachedGoal = place.stage() > stage;
    place.help = Help::None;
    place.begun = true;
    place.mistake.reset();
    playing = false;
    turning.reset();
    desk.notice = {};
    desk.jobs.cancel(Job::Kind::Review);
}

/// The move counts from now, whatever the user does while it is shown being made.
void Guiding::advance(Desk& desk, bool byItself) {
    const auto& place = *desk.work.playback;
    const auto move = place.next();
    if (!move || (byItself && !playing)) return;
    step(desk, {place.done + 1, false});
    turning = move;
    ++desk.turnsShown;
    playing = byItself && place.next() && !(desk.stopsAtStages && place.isBetweenStages());
}

Next Guiding::follow(Desk& desk, const FollowEvent& seen) {
    using Saw = FollowEvent::Kind;
    // Fewer wrong turns are quickly undone, and the moves stay as the user knows them.
    constexpr std::size_t kFarAstray = 3;
    auto& place = *desk.work.playback;
    if (seen.kind == Saw::Lost || !seen.sure) {
        if (seen.message.empty()) return {};
        return Recovering::from(*this, desk, {seen.message, !seen.sure},
                                seen.kind == Saw::Lost ? seen.message : Text());
    }
    if (seen.kind == Saw::Paused) {
        if (desk.work.isPractising() || seen.undo.size() >= kFarAstray) review(desk, true);
    } else if (seen.kind != Saw::Resumed || (place.mistake && seen.undo.empty())) {
        // Otherwise it has only been seen again.
        step(desk, {seen.kind == Saw::Finished ? place.length() : seen.done});
        if (seen.kind == Saw::Move || seen.kind == Saw::Resumed) ++desk.turnsSeen;
        if (seen.kind == Saw::WrongMove) place.mistake = {seen.message, seen.undo};
        if (seen.kind == Saw::WrongMove && desk.work.isPractising()) review(desk, false);
    }
    return {};
}

/// Looks for the way on from a cube that has left the plan, to hold it against the way back.
void Guiding::review(Desk& desk, bool paused) {
    constexpr std::chrono::milliseconds kWhileTheUserWaits(100);
    const auto& place = *desk.work.playback;
    if (!place.mistake) return;
    hasPaused = paused;
    auto options = optionsFor(desk);
    options.time = options.time.value_or(kWhileTheUserWaits);
    // The colour that a method began with is at the bottom for its first turn.
    if (desk.work.approach.startsWithCross() && desk.work.start.size() == 3)
        options.cross = place.solution->cube.centres()[index(Face::D)];
    desk.jobs.start(Job::Kind::Review, Job::Search{place.cube(), options});
}

/// In practice any turns will do, and they are wrong only if the user stops further from the goal than they were.
Next Guiding::takeReview(Desk& desk, const Solution& solution) const {
    auto& old = *desk.work.playback;
    Playback fresh(heldForFirstTurn(solution));
    const bool practising = desk.work.isPractising();
    const int goal = practising ? old.stage() : INT32_MAX;
    const int before = old.turnsUntilEndOf(goal);
    const int onwards = fresh.turnsUntilEndOf(goal);
    fresh.reachedGoal = practising && onwards == 0;
    if (!fresh.reachedGoal && !hasPaused) return {};
    if (practising && old.help == Help::None && onwards > before) old.help = Help::Needed;
    if (onwards > before + std::ssize(old.mistake->undo)) return {};

    fresh.help = fresh.reachedGoal ? Help::None : old.help;
    fresh.begun = true;
    desk.work.solving = fresh.cube();
    desk.work.playback = std::move(fresh);
    if (!practising) desk.notice = {say("There is no need to undo those turns. These moves go on from here.")};
    return enter(desk, Activity::Solve);
}

void Guiding::point(Desk& desk, const Sight& sight, const std::optional<Recovery>& recovery) {
    constexpr double kOutOfSightSeconds = 1.2;
    const auto& work = desk.work;
    auto& overlay = desk.overlay;
    const bool doubted = recovery && recovery->doubted;
    const bool points =
        sight.plan == desk.plan && sight.step.done == work.playback->done && instructionFor(work, recovery).move;
    if (!points || !sight.step.outOfSight || inSightAt == 0) inSightAt = sight.seconds;
    overlay.arrows = points ? sight.step.arrows : std::vector<Arrow>();
    overlay.faces = doubted ? sight.glimpse.faces : std::vector<Glimpse::Outline>();
    overlay.urgent = recovery.has_value();
    auto words = work.isPractising() ? say("Keep two or three sides in view, so that I see every turn.")
                                     : say("Keep the cube in view, and the moves go on by themselves.");
    if (sight.seconds - inSightAt > kOutOfSightSeconds)
        words = say("This turn will not show from here. Make it, then show me another side.");
    if (recovery) words = doubted ? inWords(sight.glimpse.advice) : recovery->message;
    overlay.advise(words, sight.seconds);
}

Next Guiding::on(Desk& desk, const Event& event) {
    auto& place = *desk.work.playback;
    const auto* const report = as<Reported>(event);
    const auto* const lost = as<GotLost>(event);
    if (const auto* const followed = as<Followed>(event)) return follow(desk, followed->seen);
    if (lost != nullptr && !lost->scansAnew)
        return Recovering::from(*this, desk, {say("Show me the cube, and we will go on from there."), true});
    if (const auto* const solved = as<Solved>(event); solved && desk.jobs.isCurrent(report->job, Job::Kind::Review))
        return solved->solution ? takeReview(desk, *solved->solution) : Next();
    if (const auto* const sight = as<Seen>(event)) {
        point(desk, *sight);
    } else if (const auto* const stepped = as<Stepped>(event)) {
        step(desk, *stepped);
    } else if (const auto* const advanced = as<Advanced>(event)) {
        advance(desk, advanced->byItself);
    } else if (const auto* const played = as<Played>(event)) {
        if (played->on && !place.next()) step(desk, {0, false});
        playing = played->on && place.next();
        advance(desk, true);
    } else if (as<HintAsked>(event) && place.help == Help::None) {
        place.help = Help::Asked;
        review(desk, true);
    } else {
        if (isAny<MethodChosen, Practised>(event)) playing = false;
        return Solving::on(desk, event);
    }
    return {};
}

namespace {

void drawLesson(const Playback& place, Screen& screen) {
    const auto& turn = place.turns[place.done];
    const auto teaching = teachingOf(turn.step, place.cube(), turn.move);
    screen.spotlight = teaching.spotlight;
    screen.tell("explanation", {turn.explanation});
    screen.tell("sequence", {teaching.sequence});
    screen.tell("notation", {teaching.notation});
    if (teaching.spotlight.piece.empty()) return;
    screen.tell("legend", {teaching.spotlight.home.empty() ? say("The marked pieces are being moved.")
                                                           : say("The marked piece goes to the outlined place.")});
}

void drawSteps(const Desk& desk, bool playing, Screen& screen) {
    constexpr std::size_t kLongestSpelledOut = 50;
    const auto& place = *desk.work.playback;
    const auto& solution = *place.solution;
    const auto moves = solution.moves();
    screen.tell("summary", {solution.optimal ? say("Moves: {}, the fewest possible", moves.size())
                                             : say("Moves: {}", moves.size())});
    if (moves.size() <= kLongestSpelledOut) screen.tell("spelled", {toText(moves, solution.cube.size())});
    screen.button("previous", say("‹ Previous"), Stepped{place.done - 1, false}, place.done > 0);
    screen.button("play", playing ? say("Pause") : say("Play"), Played{!playing}, !moves.empty());
    screen.button("next", say("Next ›"), Advanced{}, place.next().has_value()).primary = true;
    screen.button("tick", {}, Advanced{true});
    screen.control("moves", say("The moves"), [](const auto& done) { return Stepped{std::atoi(done.c_str()), false}; });
    screen.control("share", say("Share…"));
    if (solution.stages.size() > 1)
        screen.toggle("stops", say("Stop after each stage"), desk.stopsAtStages,
                      [](bool on) { return StopsChosen{on}; });
}

}  // namespace

void Guiding::draw(const Desk& desk, Screen& screen, const std::optional<Recovery>& recovery) const {
    using Told = Instruction::Kind;
    Solving::draw(desk, screen);
    const auto& work = desk.work;
    const auto& place = *work.playback;
    const bool watched = watches(work, desk.follows);
    const auto& [kind, headline, detail, move] = screen.instruction.emplace(instructionFor(work, recovery));
    screen.recovery = recovery;
    screen.sides = recovery ? recovery->sides : 0;
    screen.rows = rowsOf(work);
    screen.playing = playing;
    screen.turning = turning;

    screen.tell("instruction",
                {headline, kind == Told::Undo || kind == Told::ShowCube ? Line::Tone::Warning : Line::Tone::Plain});
    screen.tell("counter", {detail, Line::Tone::Note});
    if (kind == Told::Move) {
        const auto where = say("Move {} of {}: {}.", place.done + 1, place.length(), toText(*move, work.start.size()));
        const auto how =
            watched ? say("Follow the arrow on your cube.") : say("Make it on your cube, then press Next.");
        screen.tell("counter",
                    {listOf(std::array{place.stageName(), sentences({where, place.done == 0 ? how : Text()})}, " · ")});
    }
    if (kind == Told::Move || kind == Told::Hint) drawLesson(place, screen);
    if (kind == Told::ShowCube) screen.lines.erase("hold");

    if (!work.isPractising()) drawSteps(desk, playing, screen);
    if (work.isPractising() && kind != Told::Solved)
        screen.button("hint", say("Give me a hint"), HintAsked{}, kind == Told::Goal).primary = true;
    if (kind == Told::Undo && !work.isPractising()) screen.button("again", say("New moves from here"), Replanned{});
    if (kind == Told::Solved) screen.button("another", say("Solve another cube"), StartedOver{}).primary = true;
    kind == Told::ShowCube ? screen.button("lost", say("Back to the moves"), Stepped{place.done, false})
                           : screen.button("lost", say("I’m lost"), GotLost{!watched});
    screen.toggle("follow", say("Follow with the camera"), watched, [](bool on) { return FollowChosen{on}; });
    // Only the camera can tell what someone has done who finds their own way.
    if ((watched && work.canPractise()) || work.isPractising())
        screen.toggle("practise", say("Practise, with the moves hidden"), work.practising,
                      [](bool on) { return Practised{on}; });
}

}  // namespace cubelens::stage
