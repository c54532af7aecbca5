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
/// A half turn is often made as two, with a shorter stop than this between them.
constexpr float kSecondsAtRest = 1;

/// Whether the camera could tell that a move has been made on the cube as it lies.
bool wouldShow(const Desk& desk, Move move) {
    return wouldShow(move, desk.watch.held(*desk.work.playback), desk.watch.poseInHands());
}

/// The turn that is wanted, whatever is being asked for meanwhile.
std::optional<Move> turnWanted(const Desk& desk) {
    auto plain = desk.watch;
    plain.ask = Ask::Turn;
    return instructionFor(desk.work, plain).move;
}

/// With one side in view, a turn of that side looks like a change of grip.
bool mayBeTurn(const Desk& desk, const std::optional<Move>& wanted) {
    const auto& watch = desk.watch;
    if (!wanted || wanted->kind == Move::Kind::Rotation || !watch.grip || sidesInView(*watch.pose) > 1) return false;
    const auto change = inverse(grips()[*watch.grip]) + grips()[*desk.holder.grip()];
    return inGrip(*wanted, change) == *wanted && watch.poseInHands().grid(wanted->face).frontality() > 0;
}

/// From the other seat, the words for the side that the camera sees are those for the side that it does not.
bool mayHaveTurnedFarSide(const Desk& desk, Move wanted) {
    const auto& watch = desk.watch;
    const Face seen = desk.holder.seat() == Seat::Across ? Face::B : Face::F;
    return wanted.face == seen && wanted.kind != Move::Kind::Rotation && !desk.holder.isSeatProven() &&
           !watch.isSwung && watch.patience.reminders() == 1;
}

/// Has the words follow the holder's grip.
void takeGrip(Desk& desk) {
    auto& place = *desk.work.playback;
    desk.watch.grip = desk.holder.grip();
    if (desk.watch.grip && !place.fixesGrip()) place.grip = *desk.watch.grip;
}

Text apology() {
    return say("My mistake: I had the cube the wrong way round.");
}

/// Where opposite sides are to be turned one after the other, obeying from the other seat is no wrong turn.
void takeBegun(Desk& desk, const Moves& begun) {
    const auto& place = *desk.work.playback;
    desk.watch.begun = begun;
    if (desk.holder.judge(place.cube() * begun * inverse(place.rotations())) != Finding::Misjudged) return;
    takeGrip(desk);
    desk.remark(apology());
}

Text sayWhatWentWrong(const Desk& desk, Finding finding, bool wasAstray, const Moves& wayBefore) {
    const auto& place = *desk.work.playback;
    const auto way = desk.watch.wayToHands(place);
    auto made = inGrip(inverse(place.mistake->undo), way);
    if (finding == Finding::Obeyed && wasAstray) return {};
    if (finding <= Finding::Misjudged) return apology();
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
    if (!desk.work.isPractising() && finding <= Finding::Misjudged && !wasAstray && desk.work.start.size() <= 3) {
        // A bigger cube's search would keep them waiting.
        review(desk);
        desk.watch.isThinking = true;
    }
    prompt(desk);
}

/// A cube that is lost again after a tilt needs more than a tilt.
Next Guiding::lose(Desk& desk, const FollowEvent& seen) const {
    auto& watch = desk.watch;
    if (seen.message.empty()) return {};
    const bool isLost = seen.kind == Saw::Lost;
    const bool swings = isLost && watch.grip && watch.wasLost && !watch.isUnproven;
    watch = {.begun = watch.begun,
             .ask = swings       ? Ask::Swing
                    : watch.grip ? std::max(watch.ask, Ask::Tilt)
                                 : watch.ask,
             .isLooking = false,
             .isSwung = watch.isSwung,
             .isUnproven = watch.isUnproven,
             .wasLost = watch.wasLost || (isLost && watch.grip)};
    desk.holder.forgetGrip();
    const auto words = swings ? say("{}.", instructionFor(desk.work, watch).headline) : seen.message;
    return Recovering::from(*this, desk, {words, !seen.sure}, isLost ? words : Text());
}

Next Guiding::follow(Desk& desk, const FollowEvent& seen) {
    // Fewer wrong turns are quickly undone, and the moves stay as the user knows them.
    constexpr std::size_t kFarAstray = 3;
    auto& place = *desk.work.playback;
    const auto& watch = desk.watch;
    if (seen.kind == Saw::Lost || !seen.sure) return lose(desk, seen);
    if (seen.kind == Saw::Paused) {
        if (!desk.work.isPractising() && seen.undo.size() >= kFarAstray) review(desk);
        return {};
    }
    // It has only been seen again, or turned as a whole, which the grip tells better.
    if (seen.kind == Saw::Resumed && (!place.mistake || !seen.undo.empty())) return {};
    if (seen.kind == Saw::Move && watch.grip && !place.mistake && place.made == place.done && place.isAt(seen.done))
        return {};
    desk.holder.noteTurn();
    if (seen.kind == Saw::WrongMove) {
        stray(desk, seen);
        return {};
    }
    desk.holder.noteProgress();
    takeGrip(desk);
    const int done = seen.kind == Saw::Finished ? place.length() : seen.done;
    const int leap = place.made == done ? 0 : done - place.afterRotations(place.done);
    // A few sides can look solved by chance, and sooner where they have few stickers.
    if (done == place.length() && watch.grip && leap > std::min(3, desk.work.start.size())) return readAgain(desk);
    const bool wasUnproven = watch.isUnproven;
    step(desk, {done});
    // One frame shows that a cube is solved only if it shows much of it, and the last turn was seen.
    const bool showsMuch = watch.pose && sidesInView(*watch.pose) > 1 && desk.work.start.size() > 2;
    desk.watch.isUnproven = !place.next() && watch.grip && place.cube().isSolved() &&
                            (!showsMuch || !watch.looksEven || leap > 1 || wasUnproven);
    if (seen.kind != Saw::Finished) ++desk.turnsSeen;
    return {};
}

/// Only the camera's other way of looking, at each side in turn, can tell what the cube is now.
Next Guiding::readAgain(Desk& desk) const {
    desk.watch.isUnproven = true;
    desk.redraw();
    return Recovering::from(*this, desk, {say("I cannot tell what has been turned. Show me each side again."), true});
}

/// After the last move, while the camera has not borne that out.
Next Guiding::checkSolved(Desk& desk, const FollowStep& seen) {
    const auto& place = *desk.work.playback;
    auto& watch = desk.watch;
    if (place.afterRotations(seen.done) < place.length()) {
        if (seen.unmade < kSecondsUnmade || !seen.undo.empty()) return {};
        step(desk, {seen.done});
        desk.notice = {say("The camera sees that the cube is not solved yet.")};
        desk.remark(desk.notice.text);
    } else if (seen.settled > kSecondsAtRest && seen.even > kSecondsUnmade && sidesInView(*watch.pose) > 1) {
        step(desk, {place.done});
        desk.redraw();
    } else if (watch.patience.spend(desk.frameSeconds)) {
        if (watch.patience.reminders() > (seen.even > 0 ? 1 : 0)) return readAgain(desk);
        desk.remark();
    }
    return {};
}

/// Asking again for a turn that was made unseen would have it made twice, so then more of the cube is asked for.
Next Guiding::askAgain(Desk& desk, Move wanted, bool mayRepeat, bool isImpatient) const {
    auto& watch = desk.watch;
    const bool isAsking = watch.ask >= Ask::Tilt;
    if (isImpatient && !isAsking && mayHaveTurnedFarSide(desk, wanted)) {
        watch.ask = Ask::Swing;
    } else if (mayRepeat) {
        prompt(desk);
    } else if (watch.ask == Ask::Swing) {
        return readAgain(desk);
    } else {
        watch.ask = isAsking ? Ask::Swing : Ask::Tilt;
    }
    isImpatient ? desk.remark() : desk.redraw();
    return {};
}

/// Keeps the words true for the cube as it lies, and never leaves its holder waiting in silence.
Next Guiding::attend(Desk& desk, const FollowStep& seen) {
    // The time that a turn takes, with its confirmation.
    constexpr float kSecondsUnconfirmed = 3;
    const auto& place = *desk.work.playback;
    auto& watch = desk.watch;
    const auto wantedBefore = turnWanted(desk);
    const auto gripBefore = watch.grip;
    const bool hasRegripped =
        seen.settled > 0 && desk.holder.grip() && desk.holder.grip() != gripBefore && !mayBeTurn(desk, wantedBefore);
    if (hasRegripped) {
        takeGrip(desk);
        watch.isLooking = false;
        desk.redraw();
    }
    const auto wanted = turnWanted(desk);
    if (!place.next() && !place.mistake && watch.grip) return checkSolved(desk, seen);
    // Whoever has stepped elsewhere by hand is left to it.
    if (!wanted || !place.isAt(seen.done) || seen.undo != (place.mistake ? place.mistake->undo : Moves())) return {};

    const bool isUnmade = seen.unmade > kSecondsUnmade && watch.grip && wouldShow(desk, *wanted);
    const bool isImpatient = watch.patience.spend(desk.frameSeconds);
    const bool hasStopped = seen.settled > kSecondsAtRest && seen.begun != watch.begun && isUnmade;
    if (hasStopped) takeBegun(desk, seen.begun);
    watch.inDoubt = isUnmade ? 0 : watch.inDoubt + desk.frameSeconds;
    const bool isAsking = watch.ask >= Ask::Tilt;
    const bool isRotation = wanted->kind == Move::Kind::Rotation && !isAsking;
    const bool isReworded = hasRegripped && !isAsking &&
                            (wanted != wantedBefore || !gripBefore || place.afterRotations(place.done) > place.done);
    const bool isInDoubt = watch.grip && !isAsking && !isRotation && watch.inDoubt > kSecondsUnconfirmed;
    watch.isSwung = watch.isSwung || (watch.ask == Ask::Swing && hasRegripped);
    const bool hasShown = isUnmade && (watch.ask == Ask::Tilt || (watch.ask == Ask::Swing && watch.isSwung));
    if (!isReworded && !hasStopped && !isImpatient && !isInDoubt && !hasShown) return {};
    if (!isImpatient) watch.patience = {};
    const bool mayRepeat = isUnmade || isRotation || (isReworded && watch.ask == Ask::Turn);
    return askAgain(desk, *wanted, mayRepeat, isImpatient);
}

}  // namespace cubelens::stage
