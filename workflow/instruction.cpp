#include "workflow/instruction.hpp"

#include <utility>

#include "solver/notation/words.hpp"

namespace cubelens {

using Kind = Instruction::Kind;

Instruction instructionFor(const State& state) {
    const auto& place = *state.playback;
    if (state.recovery && state.recovery->doubted)
        return {Kind::ShowCube, state.recovery->message, say("Sides: {} of 6", state.recovery->sides)};
    if (state.isPractising() && place.help == Playback::Help::None && (place.next() || place.mistake)) {
        const auto& stage = place.solution->stages[place.stage()];
        return {
            Kind::Goal, stage.note,
            place.reachedGoal ? say("Well done! Next: {}.", stage.name) : say("{}: any turns will do.", stage.name)};
    }
    if (const auto& mistake = place.mistake)
        return {Kind::Undo, mistake->message, say("To undo it: {}.", inWords(mistake->undo.front())),
                mistake->undo.front()};
    const auto move = place.next();
    if (!move) return {Kind::Solved, say("Solved!")};
    if (!state.isPractising()) return {Kind::Move, inWords(*move), {}, move};
    const bool needed = place.help == Playback::Help::Needed;
    return {Kind::Hint, inWords(*move),
            needed ? say("That led away from the goal. Here is a hint.") : say("Here is a hint."), move};
}

std::string Narrator::wordsFor(const State& state, const Instruction& instruction) const {
    const auto& place = *state.playback;
    const auto& [kind, headline, detail, move] = instruction;
    const auto grip = howToHold(place.cube()) + " ";
    const bool isNew = place.solution != solution_ || !instruction_ || instruction_->kind == Kind::ShowCube;
    switch (kind) {
        case Kind::Move:
            return (isNew ? grip : "") +
                   (place.isBetweenStages() && !place.stageName().empty() ? place.stageName() + ". " : "") + headline;
        case Kind::Undo:
            // Someone who finds their own way holds the cube as they like.
            return state.isPractising() ? say("Here is a hint.") + " " + grip + detail : headline + " " + detail;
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

Narrator::Cue Narrator::cueFor(const State& state) {
    Cue cue;
    const int sides = state.recovery ? state.recovery->sides : static_cast<int>(state.scanOnShow()->faces.size());
    const bool looking = state.recovery ? state.recovery->doubted : state.live && activity_ == Activity::Scan;
    if (std::exchange(sides_, sides) < sides && looking) cue.sound = Sound::Captured;
    // In practice a sound would tell that the turn was the hidden one.
    if (std::exchange(turnsSeen_, state.turnsSeen) != state.turnsSeen && !state.isPractising())
        cue.sound = Sound::Turned;
    const auto before = std::exchange(activity_, state.activity);
    if (before == Activity::Scan && state.activity == Activity::Check && state.live && !state.draft().doubts().empty())
        cue.words = say("I am not sure of this cube. Please look at the screen.");

    if (state.activity != Activity::Solve || !state.playback) {
        cue.hush = std::exchange(instruction_, std::nullopt).has_value();
        return cue;
    }
    const auto& place = *state.playback;
    const auto instruction = instructionFor(state);
    const bool lost = state.recovery && !state.recovery->doubted;
    const bool hasMoved = instruction.move && (place.done != done_ || place.solution != solution_ || (lost_ && !lost));
    if (instruction != instruction_ || hasMoved) {
        cue.words = wordsFor(state, instruction);
        if (instruction.kind == Kind::Goal && place.reachedGoal) cue.sound = Sound::Turned;
        if (instruction.kind == Kind::Undo && (!instruction_ || instruction_->kind != Kind::Undo))
            cue.sound = Sound::Slipped;
    } else if (lost && !lost_) {
        cue.words = state.recovery->message;
    }
    instruction_ = instruction;
    solution_ = place.solution;
    done_ = place.done;
    lost_ = lost;
    return cue;
}

}  // namespace cubelens
