#include "workflow/narrator.hpp"

#include <utility>

namespace cubelens {

using Kind = Instruction::Kind;

/// Each is said once, before its moves.
Text Narrator::explanationFor(const Screen& screen) {
    const auto explanation = screen.textOf("explanation");
    return explanation.empty() || std::exchange(explained_, explanation) == explanation ? Text() : explanation;
}

Text Narrator::wordsFor(const Screen& screen, const Work& work) {
    const auto& place = *work.playback;
    const auto& now = *screen.instruction;
    const auto before = said_ ? said_->instruction : Instruction();
    if (now.kind == Kind::Solved) return now.headline;
    if (now.kind == Kind::ShowCube) return before.headline == now.headline ? "" : now.headline;
    if (now.kind == Kind::Goal) {
        // The same goal is not said again after each turn or hint.
        const bool isKnown = said_ && (before.kind == Kind::Goal || before.kind == Kind::Hint) && !place.reachedGoal;
        return isKnown ? "" : sentences({say("{}.", now.headline), now.detail});
    }
    const bool isNew = !said_ || place.solution != said_->solution;
    const bool isReplanned = said_ && isNew && work.id == said_->id;
    // Someone who finds their own way holds the cube as they like.
    const bool mayHoldOtherwise = isNew || said_->sawGrip || before.kind == Kind::ShowCube || before.kind == Kind::Goal;
    const bool beginsStage = (now.kind == Kind::Move || now.kind == Kind::Named) && !place.stageName().empty() &&
                             (isNew || place.stage() != said_->stage);
    // After a turn the wrong way, the same words come twice in a row.
    const bool isBack = !isNew && before.kind == Kind::Undo && now.kind == Kind::Move;
    return sentences({isBack ? say("Good, now on with the moves.") : Text(),
                      isReplanned ? screen.textOf("notice") : Text(), now.reason != before.reason ? now.reason : Text(),
                      !screen.seesGrip && !now.isAside && mayHoldOtherwise ? screen.textOf("hold") : Text(),
                      beginsStage ? say("{}.", place.stageName()) : Text(),
                      place.step() != nullptr ? explanationFor(screen) : Text(), say("{}.", now.headline), now.detail});
}

void Narrator::guide(const Screen& screen, const Work& work, bool isRepeated, Cue& cue) {
    const auto& place = *work.playback;
    const auto& now = *screen.instruction;
    const bool isLost = screen.recovery && !screen.recovery->doubted;
    const bool isNew = !said_ || place.solution != said_->solution;
    if (isLost && (isNew || !said_->wasLost)) {
        // A turn that has been asked for may have been made out of sight.
        cue.words = sentences({screen.recovery->message, isNew ? wordsFor(screen, work) : Text()});
    } else if (isNew || isRepeated || now != said_->instruction || (now.move && place.done != said_->done)) {
        cue.isReminder = !isNew && now == said_->instruction && place.done == said_->done && cue.words.empty();
        cue.words = sentences({cue.words, wordsFor(screen, work)});
        if (now.kind == Kind::Goal && place.reachedGoal) cue.sound = Sound::Turned;
        if (now.kind == Kind::Undo && (!said_ || said_->instruction.kind != Kind::Undo)) cue.sound = Sound::Slipped;
    }
    const bool sawGrip = screen.seesGrip || (isLost && !isNew && said_->sawGrip && place.done == said_->done);
    said_ = {now, place.solution, work.id, place.done, place.stage(), sawGrip, isLost};
}

Narrator::Cue Narrator::cueFor(const Screen& screen, const Work& work) {
    Cue cue;
    const int sides = screen.recovery ? screen.sides : static_cast<int>(screen.scan->faces.size());
    const bool looking = screen.recovery ? screen.recovery->doubted : work.live && page_ == Activity::Scan;
    if (std::exchange(sides_, sides) < sides && looking) cue.sound = Sound::Captured;
    // In practice a sound would tell that the turn was the hidden one.
    if (std::exchange(turnsSeen_, screen.turnsSeen) != screen.turnsSeen && !work.isPractising())
        cue.sound = Sound::Turned;
    const bool isRemarked = std::exchange(remarks_, screen.remarks) != screen.remarks;
    if (isRemarked) cue.words = screen.remark;
    const bool asks = work.live && screen.controls.contains("new");
    if (!std::exchange(asks_, asks) && asks) cue.words = screen.textOf("notice");
    const auto before = std::exchange(page_, screen.page);
    if (before == Activity::Scan && screen.page == Activity::Check && work.live && !screen.doubts.empty())
        cue.words = say("I am not sure of this cube. Please look at the screen.");

    const bool speaks = screen.instruction && !screen.isSettling;
    cue.hush = (std::exchange(isSaying_, speaks) && !speaks) || before != screen.page;
    if (screen.page != Activity::Solve) said_.reset(), explained_ = {};
    if (speaks) guide(screen, work, isRemarked && screen.remark.empty(), cue);
    return cue;
}

}  // namespace cubelens
