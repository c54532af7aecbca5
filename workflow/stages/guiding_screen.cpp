#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

namespace {

void drawLesson(const Desk& desk, Screen& screen) {
    using Told = Instruction::Kind;
    const auto& place = *desk.work.playback;
    const auto kind = screen.instruction->kind;
    if (kind == Told::Goal) {
        screen.tell("explanation", {screen.instruction->detail});
        screen.picture = pictureFor(place, true);
    }
    if ((kind != Told::Move && kind != Told::Hint && kind != Told::Named) || !place.next() || place.mistake) return;
    const auto way = desk.watch.wayToHands(place);
    const auto teaching = teachingOf(place, place.cube() * way, way);
    screen.spotlight = teaching.spotlight;
    screen.picture = pictureFor(place, false);
    screen.tell("explanation", {place.turns[place.done].explanation});
    if (kind == Told::Named) screen.button("remind", say("Show me its moves"), HintAsked{});
    if (place.aid != Aid::Each && kind != Told::Hint) return;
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
    const auto moves = inGrip(solution.moves(), grips()[place.grip]);
    screen.tell("summary", {solution.optimal ? say("Moves: {}, the fewest possible", moves.size())
                                             : say("Moves: {}", moves.size())});
    if (moves.size() <= kLongestSpelledOut && solution.method != "beginner")
        screen.tell("spelled", {toText(moves, solution.cube.size())});
    screen.button("previous", say("‹ Previous"), Stepped{place.done - 1, false}, place.done > 0);
    screen.button("play", playing ? say("Pause") : say("Play"), Played{!playing}, !moves.empty());
    screen.button("next", say("Next ›"), Advanced{}, place.next() || place.mistake).primary = true;
    screen.button("tick", {}, Advanced{true});
    screen.control("moves", say("The moves"), [](const auto& done) { return Stepped{std::atoi(done.c_str()), false}; });
    screen.control("share", say("Share…"));
    if (solution.stages.size() > 1)
        screen.toggle("stops", say("Stop after each stage"), desk.stopsAtStages,
                      [](bool on) { return StopsChosen{on}; });
}

/// The cube as it lies, and the grip that it is to be in.
void drawCube(const Desk& desk, Screen& screen) {
    const auto& place = *desk.work.playback;
    const auto& watch = desk.watch;
    const bool isRegripping = place.fixesGrip() && screen.instruction->isAside && watch.ask < Watch::Ask::Tilt;
    screen.seesGrip = watch.grip && (!place.fixesGrip() || place.made == place.done || !place.next());
    screen.cube = watch.held(place);
    screen.grip = isRegripping
                      ? place.cube() * inverse(place.rotations()) * place.rotations(place.afterRotations(place.done))
                      : *screen.cube;
    screen.tell("hold", {howToHold(*screen.grip)});
    if (screen.instruction->kind != Instruction::Kind::ShowCube) return;
    screen.cube.reset();
    screen.grip.reset();
    screen.lines.erase("hold");
}

void drawSolved(const Desk& desk, Screen& screen) {
    const auto& work = desk.work;
    const int moves = std::max(work.effort.moves, work.playback->length());
    const auto seconds = std::chrono::round<std::chrono::seconds>(work.effort.time).count();
    const auto time = fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    screen.button("another", say("Solve another cube"), StartedOver{}).primary = true;
    if (desk.drilled) screen.button("drill-again", say("Practise that case again"), *desk.drilled);
    if (work.method() != "beginner")
        screen.button("teach", say("Teach me with the next one"), StartedOver{Approach{"beginner"}});
    drawEnding(desk, screen);
    if (moves == 0) return;
    screen.tell("moves-made", {std::to_string(moves)});
    if (seconds > 0) screen.tell("time-taken", {time});
    screen.tell("counter",
                {listOf(std::array{say("Moves: {}", moves), seconds > 0 ? say("Time: {}", time) : Text()}, " · "),
                 Line::Tone::Note});
}

Text counterOf(const Desk& desk, const Instruction& told) {
    const auto& place = *desk.work.playback;
    if (told.kind == Instruction::Kind::Undo && !desk.work.isPractising())
        return sentences({told.reason, told.isAside ? Text() : say("This turn leads back to the moves."), told.detail});
    if (told.kind == Instruction::Kind::Goal) return {};
    if (told.kind == Instruction::Kind::Named)
        return listOf(std::array{place.stageName(), Guiding::watches(desk.work, desk.follows)
                                                        ? Text()
                                                        : say("Make all its moves, then press Next.")},
                      " · ");
    if (told.kind != Instruction::Kind::Move || !place.next()) return sentences({told.reason, told.detail});
    const auto move = inGrip(*place.next(), grips()[place.grip]);
    const auto where = say("Move {} of {}: {}.", place.done + 1, place.length(), toText(move, desk.work.start.size()));
    const auto how = Guiding::watches(desk.work, desk.follows) ? say("Follow the arrow on your cube.")
                                                               : say("Make it on your cube, then press Next.");
    const auto more = desk.watch.ask >= Watch::Ask::Tilt       ? say("I cannot tell yet whether it has been made.")
                      : told.detail.empty() && place.done == 0 ? how
                                                               : told.detail;
    return listOf(std::array{place.stageName(), sentences({where, more})}, " · ");
}

}  // namespace

void Guiding::draw(const Desk& desk, Screen& screen, const std::optional<Recovery>& recovery) const {
    using Told = Instruction::Kind;
    Solving::draw(desk, screen);
    const auto& work = desk.work;
    const auto& place = *work.playback;
    const bool watched = watches(work, desk.follows);
    const auto& told = screen.instruction.emplace(instructionFor(work, desk.watch, recovery));
    const auto kind = told.kind;
    drawCube(desk, screen);
    screen.isSettling = watched && !desk.cameraTrouble && told.move && (desk.watch.isLooking || desk.watch.isThinking);
    screen.recovery = recovery;
    screen.sides = recovery ? recovery->sides : 0;
    screen.rows = rowsOf(work);
    screen.playing = playing;
    screen.turning = turning;

    const bool warns = kind == Told::Undo || kind == Told::ShowCube;
    screen.tell("instruction", {told.headline, warns ? Line::Tone::Warning : Line::Tone::Plain});
    screen.tell("counter", {counterOf(desk, told),
                            kind == Told::Move || kind == Told::Named ? Line::Tone::Plain : Line::Tone::Note});
    drawLesson(desk, screen);

    if (!work.isPractising()) drawSteps(desk, playing, screen);
    if (work.isPractising() && kind != Told::Solved)
        screen.button("hint", say("Give me a hint"), HintAsked{}, kind == Told::Goal).primary = true;
    if (kind == Told::Undo && !work.isPractising()) screen.button("again", say("New moves from here"), Replanned{});
    if (kind == Told::Solved) drawSolved(desk, screen);
    if (!work.isSeeable()) return;
    kind == Told::ShowCube ? screen.button("lost", say("Back to the moves"), Stepped{place.done, false})
                           : screen.button("lost", say("I’m lost"), GotLost{!watched});
    screen.toggle("follow", say("Follow with the camera"), watched, [](bool on) { return FollowChosen{on}; });
    if (watched)
        screen.toggle("seat", say("The camera faces me"), desk.holder.seat() == Seat::Across,
                      [](bool on) { return Seated{on ? Seat::Across : Seat::Behind}; });
    // Only the camera can tell what someone has done who finds their own way.
    if ((watched && work.canPractise()) || work.isPractising())
        screen.toggle("practise", say("Practise, with the moves hidden"), work.practising,
                      [](bool on) { return Practised{on}; });
}

}  // namespace cubelens::stage
