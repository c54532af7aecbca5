// What the camera adds to the moves: the grip, the turns that it sees, and the prompts when it sees none.

#include <algorithm>
#include <utility>

#include "scanner/follow/guidance.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using Ask = Watch::Ask;
using Finding = Holder::Finding;
using Saw = FollowEvent::Kind;

namespace {

/// For how long the camera must have seen that a turn is still to be made, before it is asked for again.
constexpr float kSecondsUnmade = 0.5F;

/// Of the cube as it lies for its holder.
CubePose poseInHands(const Watch& watch) {
    auto pose = *watch.pose;
    pose.rotation = pose.rotation * gripRotations()[*watch.grip].t();
    return pose;
}

/// Whether the camera could tell that a move has been made on the cube as it lies.
bool wouldShow(const Desk& desk, Move move) {
    const auto& place = *desk.work.playback;
    const auto& watch = desk.watch;
    return wouldShow(move, place.cube() * watch.begun * watch.wayToHands(place), poseInHands(watch));
}

/// The turn that is wanted, whatever is being asked for meanwhile.
std::optional<Move> turnWanted(const Desk& desk) {
    auto plain = desk.watch;
    plain.ask = Ask::Turn;
    return instructionFor(desk.work, plain).move;
}

/// Has the words follow the holder's grip.
void takeGrip(Desk& desk) {
    auto& place = *desk.work.playback;
    desk.watch.grip = desk.holder.grip();
    if (desk.watch.grip && !place.fixesGrip()) place.grip = *desk.watch.grip;
}

Text sayWhatWentWrong(const Desk& desk, Finding finding, bool wasAstray, const Moves& wayBefore) {
    const auto& place = *desk.work.playback;
    const auto way = desk.watch.wayToHands(place);
    auto made = inGrip(inverse(place.mistake->undo), way);
    if (finding == Finding::Obeyed && wasAstray) return {};
    if (finding <= Finding::Misjudged) return say("My mistake: I had the cube the wrong way round.");
    if (finding == Finding::Unclear || wasAstray || made.size() > 1)
        return say("The cube has left the moves, so we will go back.");
    // Turning one half of a cube is turning the other, and only the way that it lies now tells which it was.
    auto other = inGrip(inverse(place.mistake->undo), wayBefore).front();
    other.face = opposite(other.face);
    if (place.cube() * place.mistake->undo * wayBefore * Moves{other} == place.cube() * way) made = {other};
    const int next = place.afterRotations(place.done);
    const auto wanted = next < place.length() ? Moves{place.turns[next].move} : Moves();
    return mistakeInWords(made, inGrip(wanted, inverse(place.rotations(next)) + place.rotations() + wayBefore),
                          place.cube().size());
}

Text captionOf(Move move) {
    Text what;
    if (move.kind == Move::Kind::Rotation) what = say("The whole cube");
    if (move.kind == Move::Kind::Layer && move.depth == 1 && (move.face == Face::F || move.face == Face::B))
        what = move.face == Face::F ? say("The side nearest you") : say("The side furthest from you");
    return listOf(std::array{what, move.quarters == 2 ? say("Twice") : Text()}, " · ");
}

}  // namespace

void Guiding::prompt(Desk& desk) {
    auto& place = *desk.work.playback;
    auto& watch = desk.watch;
    watch.ask = Ask::Turn;
    // The sentence has first to be heard.
    watch.inDoubt = -2;
    if (watch.grip && place.made == place.done && !place.mistake) {
        // A lesson's rotations only lead to a grip, which the cube may be in already.
        const int next = place.afterRotations(place.done);
        if (gripAfter(place.rotations(next)) == watch.grip || next == place.length()) place.made = place.done = next;
    }
    const auto move = instructionFor(desk.work, watch).move;
    if (!move) return;
    desk.holder.tell(place.cube() * watch.begun, *move);
    if (watch.grip && watch.pose && place.made == place.done && !wouldShow(desk, *move)) watch.ask = Ask::TurnAndTilt;
}

void Guiding::stray(Desk& desk, const FollowEvent& seen) {
    auto& place = *desk.work.playback;
    const bool wasAstray = place.mistake.has_value();
    step(desk, {seen.done}, false);
    const auto wayBefore = desk.watch.wayToHands(place);
    place.mistake = {{}, seen.undo};
    const auto finding = desk.holder.judge(place.cube() * inverse(place.rotations()));
    takeGrip(desk);
    place.mistake->message = sayWhatWentWrong(desk, finding, wasAstray, wayBefore);
    if (place.mistake->message.empty()) {
        desk.holder.noteProgress();
        ++desk.turnsSeen;
    }
    if (desk.work.isPractising()) {
        review(desk, false);
    } else if (finding <= Finding::Misjudged && !wasAstray && desk.work.start.size() <= 3) {
        // A bigger cube's search would keep them waiting.
        review(desk, true);
        desk.watch.isThinking = true;
    }
    prompt(desk);
}

Next Guiding::follow(Desk& desk, const FollowEvent& seen) {
    // Fewer wrong turns are quickly undone, and the moves stay as the user knows them.
    constexpr std::size_t kFarAstray = 3;
    auto& place = *desk.work.playback;
    auto& watch = desk.watch;
    if (seen.kind == Saw::Lost || !seen.sure) {
        if (seen.message.empty()) return {};
        watch = {.begun = watch.begun, .ask = watch.grip ? Ask::Tilt : watch.ask, .isLooking = false};
        desk.holder.forgetGrip();
        return Recovering::from(*this, desk, {seen.message, !seen.sure},
                                seen.kind == Saw::Lost ? seen.message : Text());
    }
    if (seen.kind == Saw::Paused) {
        if (desk.work.isPractising() || seen.undo.size() >= kFarAstray) review(desk, true);
        return {};
    }
    // It has only been seen again, or turned as a whole, which the grip tells better.
    if (seen.kind == Saw::Resumed && (!place.mistake || !seen.undo.empty())) return {};
    if (seen.kind == Saw::Move && watch.grip && !place.mistake && place.made == place.done &&
        place.afterRotations(seen.done) == place.afterRotations(place.done))
        return {};
    desk.holder.noteTurn();
    if (seen.kind == Saw::WrongMove) {
        stray(desk, seen);
        return {};
    }
    desk.holder.noteProgress();
    takeGrip(desk);
    const int done = seen.kind == Saw::Finished ? place.length() : seen.done;
    step(desk, {done});
    // One side does not show that a cube is solved.
    if (!place.next() && watch.grip && sidesInView(*watch.pose) < 2) place.made = std::max(0, done - 1);
    if (seen.kind != Saw::Finished) ++desk.turnsSeen;
    return {};
}

/// The place on show is not the camera's: they have stepped by hand, or a turn has been taken for made.
void Guiding::attendAhead(Desk& desk, const FollowStep& seen, bool isUnmade) {
    const auto& place = *desk.work.playback;
    const bool isContradicted = !place.next() && !place.mistake && isUnmade && seen.undo.empty();
    if (!isContradicted && !(desk.watch.isAssumed && desk.watch.patience.spend(desk.frameSeconds))) return;
    step(desk, {isContradicted || place.next() ? seen.done : place.done});
    if (isContradicted) desk.notice = {say("The camera sees that the cube is not solved yet.")};
    desk.remark(desk.notice.text);
}

/// Neither the turn nor its absence has been seen. Asking for it again might have it made twice.
void Guiding::askToSee(Desk& desk, bool isImpatient) {
    const auto& place = *desk.work.playback;
    auto& watch = desk.watch;
    if (watch.ask == Ask::Swing && isImpatient && !place.mistake) {
        // The next turn will tell.
        step(desk, {place.afterRotations(place.done) + 1, false});
        watch.isAssumed = true;
    } else {
        watch.ask = watch.ask == Ask::Tilt && isImpatient ? Ask::Swing : std::max(watch.ask, Ask::Tilt);
    }
}

/// Keeps the words true for the cube as it lies, and never leaves its holder waiting in silence.
void Guiding::attend(Desk& desk, const FollowStep& seen) {
    // A half turn is often made as two, with a shorter stop between them.
    constexpr float kSecondsHalfway = 1;
    // The time that a turn takes, with its confirmation.
    constexpr float kSecondsUnconfirmed = 3;
    const auto& place = *desk.work.playback;
    auto& watch = desk.watch;
    const auto wantedBefore = turnWanted(desk);
    const bool hasRegripped = seen.settled > 0 && desk.holder.grip() && desk.holder.grip() != watch.grip;
    if (hasRegripped) {
        takeGrip(desk);
        watch.isLooking = false;
        desk.redraw();
    }
    const auto wanted = turnWanted(desk);
    const bool isUnmade = seen.unmade > kSecondsUnmade && watch.grip && (!wanted || wouldShow(desk, *wanted));
    if (place.afterRotations(seen.done) != place.afterRotations(place.done) ||
        seen.undo != (place.mistake ? place.mistake->undo : Moves()))
        return attendAhead(desk, seen, isUnmade);

    const bool isImpatient = watch.patience.spend(desk.frameSeconds);
    if (!place.next() && !place.mistake && watch.grip) {
        if (seen.settled > 0 && (sidesInView(*watch.pose) > 1 || watch.patience.reminders() > 1)) {
            step(desk, {place.done});
            desk.redraw();
        } else if (isImpatient) {
            desk.remark();
        }
    }
    if (!wanted) return;

    const bool hasStopped = seen.settled > kSecondsHalfway && seen.begun != watch.begun && isUnmade;
    if (hasStopped) watch.begun = seen.begun;
    watch.inDoubt = isUnmade ? 0 : watch.inDoubt + desk.frameSeconds;
    const bool isAsking = watch.ask >= Ask::Tilt;
    const bool isRotation = wanted->kind == Move::Kind::Rotation && !isAsking;
    const bool isReworded = hasRegripped && !isAsking && (wanted != wantedBefore || watch.ask == Ask::Turn);
    const bool isInDoubt = watch.grip && !isAsking && !isRotation && watch.inDoubt > kSecondsUnconfirmed;
    if (!isReworded && !hasStopped && !isImpatient && !isInDoubt && !(isAsking && isUnmade)) return;
    if (!isImpatient) watch.patience = {};
    isUnmade || isRotation || (isReworded && watch.ask == Ask::Turn) ? prompt(desk) : askToSee(desk, isImpatient);
    isImpatient ? desk.remark() : desk.redraw();
}

void Guiding::point(Desk& desk, const Sight& sight, const std::optional<Recovery>& recovery) {
    const auto& watch = desk.watch;
    const auto& seen = sight.step;
    const auto& place = *desk.work.playback;
    auto& overlay = desk.overlay;
    const auto move = instructionFor(desk.work, watch, recovery).move;
    // While the cube is being turned as a whole, the words are about to change.
    const bool points = move && sight.plan == desk.plan && seen.settled > 0 && watch.grip &&
                        place.afterRotations(seen.done) == place.afterRotations(place.done);
    overlay.arrows = points ? arrowsFor(*move, poseInHands(watch)) : std::vector<Arrow>();
    for (auto& arrow : overlay.arrows) {
        for (auto& at : arrow) at.x = seen.mirroredIn > 0 ? static_cast<float>(seen.mirroredIn) - at.x : at.x;
    }
    overlay.caption = move && watch.grip ? captionOf(*move) : Text();
    overlay.mirrored = (desk.holder.seat() == Seat::Across) != (seen.mirroredIn > 0);
    overlay.faces = recovery && recovery->doubted ? sight.glimpse.faces : std::vector<Glimpse::Outline>();
    overlay.urgent = recovery.has_value();
    if (recovery) return;
    overlay.advise(desk.work.isPractising() ? say("Keep two or three sides in view, so that I see every turn.")
                                            : say("Keep the cube in view, and the moves go on by themselves."),
                   sight.seconds);
}

}  // namespace cubelens::stage
