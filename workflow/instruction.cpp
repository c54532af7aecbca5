#include "workflow/instruction.hpp"

#include "solver/notation/words.hpp"

namespace cubelens {

Instruction instructionFor(const Work& work, const std::optional<Recovery>& recovery) {
    using Kind = Instruction::Kind;
    const auto& place = *work.playback;
    if (recovery && recovery->doubted)
        return {Kind::ShowCube, recovery->message, say("Sides: {} of 6", recovery->sides)};
    if (work.isPractising() && place.help == Playback::Help::None && (place.next() || place.mistake)) {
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
    if (!work.isPractising()) return {Kind::Move, inWords(*move), {}, move};
    const bool needed = place.help == Playback::Help::Needed;
    return {Kind::Hint, inWords(*move),
            needed ? say("That led away from the goal. Here is a hint.") : say("Here is a hint."), move};
}

}  // namespace cubelens
