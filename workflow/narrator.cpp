#include "workflow/narrator.hpp"

#include <utility>

#include "solver/notation/words.hpp"

namespace cubelens {

using Kind = Instruction::Kind;

Text Narrator::wordsFor(const Work& work, const Instruction& instruction) const {
    const auto& place = *work.playback;
    const auto& [kind, headline, detail, move] = instruction;
    const auto grip = howToHold(place.cube()) + " ";
    const bool isNew = place.solution != solution_ || !instruction_ || instruction_->kind == Kind::ShowCube;
    switch (kind) {
        case Kind::Move:
            return (isNew ? grip : Text()) +
                   (place.isBetweenStages() && !place.stageName().empty() ? place.stageName() + ". " : Text()) +
                   headline;
        case Kind::Undo:
            // Someone who finds their own way holds the cube as they like.
            return work.isPractising() ? say("Here is a hint.") + " " + grip + detail : headline + " " + detail;
        case Kind::Hint:
            return detail + " " + grip + headline;
        case Kind::Goal:
            if (place.reachedGoal) return detail + " " + headline;
            // The same goal is not said again after each turn or hint.
            return instruction_ && instruction_->kind != Kind::Move && instruction_->kind != Kind::ShowCube ? ""
                                                                                                            : headline;
        case Kind::ShowCube:
            return instruction_ && instruction_->headline == headline ? "" : headline;
        case Kind::Solved:
            break;
    }
    return headline;
}

Narrator::Cue Narrator::cueFor(const Screen& screen, const Work& work) {
    Cue cue;
    const int sides = screen.recovery ? screen.sides : static_cast<int>(screen.scan->faces.size());
    const bool looking = screen.recovery ? screen.recovery->doubted : work.live && page_ == Activity::Scan;
    if (std::exchange(sides_, sides) < sides && looking) cue.sound = Sound::Captured;
    // In practice a sound would tell that the turn was the hidden one.
    if (std::exchange(turnsSeen_, screen.turnsSeen) != screen.turnsSeen && !work.isPractising())
        cue.sound = Sound::Turned;
    const auto before = std::exchange(page_, screen.page);
    if (before == Activity::Scan && screen.page == Activity::Check && work.live && !screen.doubts.empty())
        cue.words = say("I am not sure of this cube. Please look at the screen.");

    if (!screen.instruction) {
        cue.hush = std::exchange(instruction_, std::nullopt).has_value();
        return cue;
    }
    const auto& place = *work.playback;
    const auto& instruction = *screen.instruction;
    const bool lost = screen.recovery && !screen.recovery->doubted;
    const bool hasMoved = instruction.move && (place.done != done_ || place.solution != solution_ || (lost_ && !lost));
    if (instruction != instruction_ || hasMoved) {
        cue.words = wordsFor(work, instruction);
        if (instruction.kind == Kind::Goal && place.reachedGoal) cue.sound = Sound::Turned;
        if (instruction.kind == Kind::Undo && (!instruction_ || instruction_->kind != Kind::Undo))
            cue.sound = Sound::Slipped;
    } else if (lost && !lost_) {
        cue.words = screen.recovery->message;
    }
    instruction_ = instruction;
    solution_ = place.solution;
    done_ = place.done;
    lost_ = lost;
    return cue;
}

}  // namespace cubelens
