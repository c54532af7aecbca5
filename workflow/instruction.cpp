#include "workflow/instruction.hpp"

#include "solver/notation/words.hpp"

namespace cubelens {
namespace {

using Kind = Instruction::Kind;
using Ask = Watch::Ask;

/// The top is the same from every seat, so only its colour is named.
Instruction regrip(Kind kind, const Cube& held, Move rotation) {
    const auto words = inWords(rotation);
    const bool namesTop = rotation.face != Face::U && held.puzzle().fixedCell();
    const auto top = namesTop ? translated(name((held * Moves{rotation}).centres()[index(Face::U)])) : Text();
    return {.kind = kind,
            .headline = namesTop ? say("{}, so that the {} centre is on top", words, top) : words,
            .move = rotation,
            .isAside = true};
}

Instruction forTurn(Kind kind, const Playback& place, const Watch& watch) {
    const auto way = watch.wayToHands(place);
    const auto held = watch.held(place);
    const bool sees = watch.grip && place.made == place.done;
    const int at = sees && !place.mistake ? place.afterRotations(place.done) : place.done;
    const auto regrips = place.fixesGrip() && sees && !place.mistake && !watch.isSwung
                             ? grips()[gripAfter(inverse(grips()[*watch.grip]) + place.rotations(at))]
                             : Moves();
    const bool isUnseen = watch.ask == Ask::Tilt || watch.ask == Ask::Swing;
    if (!isUnseen && !regrips.empty()) return regrip(kind, held, regrips.front());

    const auto move = inGrip(place.mistake ? place.mistake->undo.front() : *place.next(), way);
    const auto words = inWords(move, held);
    if (isUnseen) {
        const Move swing{Face::U, 1, Move::Kind::Rotation};
        return {.kind = kind,
                .headline = watch.ask == Ask::Tilt ? say("Tilt the cube, so that I can see more of it")
                                                   : say("{}, so that I can see another side", inWords(swing)),
                .move = watch.ask == Ask::Swing ? std::optional(swing) : std::nullopt,
                .isAside = true};
    }
    const auto tilt = watch.ask == Ask::TurnAndTilt ? say("Then tilt the cube, so that I can see it.") : Text();
    for (const std::uint8_t quarters : {1, 3}) {
        const Move half{move.face, quarters, move.kind, move.depth};
        if (move.quarters == 2 && !watch.begun.empty() && isSameCube(place.cube() * way * Moves{half}, held))
            return {kind, say("{}, once more", inWords(half, held)), tilt, half};
    }
    return {kind, words, tilt, move};
}

}  // namespace

Instruction instructionFor(const Work& work, const Watch& watch, const std::optional<Recovery>& recovery) {
    const auto& place = *work.playback;
    if (recovery && recovery->doubted)
        return {Kind::ShowCube, recovery->message, say("Sides: {} of 6", recovery->sides)};
    if (!place.next() && !place.mistake) {
        if (watch.isChecking(place))
            return {.kind = Kind::Move, .headline = say("Tilt the cube, so that I can check it"), .isAside = true};
        return {Kind::Solved, work.sayEnded()};
    }
    if (work.isPractising() && place.help == Playback::Help::None) {
        const auto& stage = place.solution->stages[place.stage()];
        return {Kind::Goal,
                place.reachedGoal ? say("Well done! Next: {}", stage.name) : say("{}: any turns will do", stage.name),
                stage.note};
    }
    auto instruction = forTurn(place.mistake         ? Kind::Undo
                               : work.isPractising() ? Kind::Hint
                                                     : Kind::Move,
                               place, watch);
    if (work.isPractising()) {
        instruction.reason = place.help == Playback::Help::Needed
                                 ? say("A finished part has come apart. This leads back.")
                                 : say("Here is a hint.");
    } else if (place.isNaming() && !instruction.isAside) {
        return {Kind::Named, say("Do “{}”", place.step()->sequence->name)};
    } else if (place.mistake) {
        instruction.reason = place.mistake->message;
    }
    return instruction;
}

}  // namespace cubelens
