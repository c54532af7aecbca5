// The timer: a scramble, the inspection, the clock, and the next scramble.

#include "solver/methods/practice_cubes.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/review/report.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;
using Phase = Attempt::Phase;

namespace {

constexpr std::array kDrills{"PLL", "OLL", "CMLL"};

double secondsNow(const Desk& desk) {
    return std::chrono::duration<double>(desk.options.now().time_since_epoch()).count();
}

std::string tenthsText(double seconds) {
    auto text = clockText(static_cast<int>(100 * std::max(seconds, 0.0)));
    return text.pop_back(), text;
}

Text adviceFor(const Attempt& attempt, bool watches, bool isDrill) {
    constexpr std::size_t kMostUndone = 8;
    const bool byKey = attempt.isByKey() || !watches;
    if (attempt.phase() == Phase::Running)
        return byKey ? say("Press Space or tap when you are done.") : say("The clock stops when you are done.");
    if (attempt.phase() == Phase::Inspecting) {
        return sentences({isDrill ? say("Recognise the case.") : say("Inspect the cube."),
                          byKey ? say("Press Space or tap as you start.") : say("Your first turn starts the clock.")});
    }
    if (watches && attempt.undo().size() > kMostUndone)
        return say("That is not the scramble. Solve the cube and start it again, or go on with Space or a tap.");
    if (watches && !attempt.undo().empty())
        return say("That is not the scramble. Go back with {}", toText(attempt.undo()));
    if (watches && attempt.done() > 0) return attempt.isSeen() ? Text() : say("Keep two sides of the cube in view.");
    return sentences(
        {attempt.held().isSolved() ? say("Start with a solved cube.") : Text(), howToHold(attempt.held()),
         byKey ? say("Make these turns, and then press Space or tap.") : say("Make these turns before the camera.")});
}

}  // namespace

Clocking Clocking::entered(Desk& desk) {
    const auto known = desk.work.start.cube();
    Clocking clocking{Cube(3, known && known->size() == 3 ? known->centres() : kWesternScheme)};
    // The usual scheme is scrambled with white on top, however it was scanned.
    const auto grip = std::ranges::min(grips(), {}, [&](const Moves& some) { return clocking.start * some; });
    clocking.start *= grip;
    clocking.drawScramble(desk);
    return clocking;
}

void Clocking::drawScramble(Desk& desk) {
    constexpr std::chrono::milliseconds kSearch(50);
    auto& timer = desk.timer;
    std::mt19937_64 random(std::random_device{}());
    caseName = timer.drill.empty() ? "" : timer.logbook.caseToDrill(timer.drill, random);
    const auto cube = timer.drill.empty() ? randomCube(random, 3) : practiceCube(caseName, random).value();
    attempt.reset();
    desk.jobs.start(Job::Kind::Solve, Job::Search{cube, {.time = kSearch, .threads = 1}});
}

void Clocking::finish(Desk& desk) {
    auto& timer = desk.timer;
    auto timing = attempt->timing();
    timing.date = timer.logbook.newDate();
    timing.caseName = caseName;
    if (timer.isStrict && timer.drill.empty()) timing.penalty = penaltyFor(timing.inspection);
    timer.logbook.keep(timing);
    timer.filmed = attempt->tape() ? timing.date : 0;
    if (attempt->tape())
        desk.jobs.start(Job::Kind::Transcribe, Job::Transcribe{*attempt->tape(), timing, attempt->isByKey()});
    desk.remark(timing.result() ? say("{} seconds", fmt::format("{:.2f}", *timing.result() / 100.0)) : Text("DNF"));
    ++desk.turnsSeen;
    last = timing.date;
    start = attempt->end();
    grip = attempt->grip();
    drawScramble(desk);
}

/// Does what follows from the attempt's having gone on.
void Clocking::note(Desk& desk, Phase before, bool restarts) {
    // A judge calls these seconds of the inspection. Of a long one, only the last minute is filmed.
    constexpr std::array kCalls{8, 12};
    constexpr int kMinute = 60;
    if (restarts) {
        ++desk.timer.dictation;
        ++desk.timer.take;
        ++desk.turnsSeen;
        desk.timer.filmed = called = 0;
        desk.notice = {};
    }
    if (attempt->phase() != before) desk.redraw();
    if (attempt->phase() == Phase::Over) return finish(desk);
    const auto seconds = static_cast<int>(attempt->elapsed(secondsNow(desk)));
    if (attempt->phase() != Phase::Inspecting || std::exchange(called, seconds) == seconds) return;
    if (seconds % kMinute == 0) ++desk.timer.take, desk.redraw();
    if (desk.timer.isStrict && desk.timer.drill.empty() && std::ranges::count(kCalls, seconds) > 0)
        desk.remark(say("{} seconds", seconds));
}

void Clocking::take(Desk& desk, const Result<Solution>& found) {
    if (!found) return void(desk.refusal = found.error());
    // Cubers solve the last layer with yellow on top.
    const int suggested = desk.timer.drill.empty() ? 0 : grip.value_or(gripAfter(parseMoves("z2").value()));
    attempt.emplace(start, inverse(found->moves()), desk.timer.drill, suggested);
    ++desk.timer.dictation;
}

void Clocking::set(Desk& desk, const TimerSet& chosen) {
    auto& timer = desk.timer;
    if (chosen.watches) desk.cameraTrouble.reset(), hasNoCamera = false;
    if (chosen.watches && attempt) attempt->goBlind();
    if (!chosen.drill) return;
    timer.drill = std::ranges::count(kDrills, *chosen.drill) > 0 ? *chosen.drill : "";
    start = Cube(3, start.centres());
    last = 0;
    grip.reset();
    drawScramble(desk);
}

Next Clocking::on(Desk& desk, const Event& event) {
    if (const auto* const solved = as<Solved>(event)) return take(desk, solved->solution), Next();
    if (const auto* const chosen = as<TimerSet>(event)) set(desk, *chosen);
    if (const auto* const opened = as<TimeOpened>(event); opened && desk.timer.logbook.find(opened->date) != nullptr)
        return Reviewing::of(desk, *this, opened->date);
    if (as<VideoBegan>(event)) return Reviewing::of(desk, *this, {});
    const auto* const troubled = as<CameraTroubled>(event);
    if (as<CameraStopped>(event)) hasNoCamera = true;
    if (attempt && (as<CameraStopped>(event) || (troubled != nullptr && troubled->trouble))) attempt->goBlind();
    if (!attempt || !isAny<Seen, Clocked, Ticked>(event)) return onTimes(desk, event);

    const auto shown = [this] { return std::tuple(attempt->done(), attempt->undo(), attempt->isSeen()); };
    const auto before = std::pair(attempt->phase(), shown());
    const auto* const sight = as<Seen>(event);
    const bool isCurrent = sight != nullptr && sight->jotting && sight->jotting->number == desk.timer.dictation;
    const bool restarts = isCurrent ? attempt->see(*sight->jotting, secondsNow(desk))
                                    : as<Clocked>(event) != nullptr && attempt->press(secondsNow(desk));
    if (sight != nullptr) desk.overlay.advice = {}, desk.overlay.mirrored = desk.holder.seat() == Seat::Across;
    if (shown() != before.second) desk.redraw();
    note(desk, before.first, restarts);
    return {};
}

void Clocking::aim(const Desk& desk, Gaze& gaze) const {
    gaze.camera = desk.timer.watches && !hasNoCamera;
    if (!gaze.camera || !attempt) return;
    gaze.dictation = attempt->dictation();
    gaze.dictation->number = desk.timer.dictation;
    gaze.take = attempt->phase() == Phase::Scrambling ? 0 : desk.timer.take;
}

void Clocking::draw(const Desk& desk, Screen& screen) const {
    const auto& timer = desk.timer;
    const auto phase = attempt ? attempt->phase() : Phase::Scrambling;
    const bool isDrill = !timer.drill.empty();
    const bool isOn = timer.watches && !hasNoCamera;
    const bool watches = isOn && !desk.cameraTrouble;
    auto& drills = screen.control(
        "timed", say("What to time"), [](const std::string& drill) { return TimerSet{drill}; }, timer.drill);
    drills.options = {{"", say("Whole solves")}};
    for (const auto* const drill : kDrills) drills.options.push_back({drill, say("Drill: {}", drill)});
    screen.toggle("timer-camera", say("Time with the camera"), isOn, [](bool on) { return TimerSet{.watches = on}; });
    if (!isDrill)
        screen.toggle("strict", say("15 seconds to inspect"), timer.isStrict,
                      [](bool on) { return TimerSet{.isStrict = on}; });
    const std::array labels{isDrill ? say("It is set up") : say("Inspect"), say("Start"), say("Stop")};
    screen.button("clock-key", labels.at(static_cast<int>(phase)), Clocked{}, attempt.has_value()).primary = true;
    screen.button("rescramble", phase == Phase::Scrambling ? say("New scramble") : say("Give up"),
                  TimerSet{timer.drill});
    screen.control("choose-video", say("Write down a video…"));
    if (desk.cameraTrouble && isOn) screen.tell("camera-trouble", {desk.cameraTrouble->message, Line::Tone::Warning});
    drawTimes(desk, screen);

    if (phase != Phase::Scrambling) {
        const double seconds = attempt->elapsed(secondsNow(desk));
        const bool isLate = timer.isStrict && !isDrill && phase == Phase::Inspecting &&
                            penaltyFor(static_cast<int>(1000 * seconds)) != Timing::Penalty::None;
        const auto tone = isLate ? Line::Tone::Warning : phase == Phase::Running ? Line::Tone::Plain : Line::Tone::Note;
        screen.tell("clock",
                    {phase == Phase::Running ? tenthsText(seconds) : std::to_string(static_cast<int>(seconds)), tone});
        screen.button("clock-tick", {}, Ticked{});
    } else if (const auto* const entry = timer.logbook.find(last)) {
        screen.tell("clock", {resultText(entry->timing), Line::Tone::Good});
        screen.button("last-time", isDrill ? partsOfDrill(entry->timing) : say("Look at this solve"), TimeOpened{last});
    } else {
        screen.tell("clock", {clockText(0)});
    }
    if (!attempt) return screen.tell("timer-advice", {say("Drawing a scramble…")});
    screen.tell("timer-advice", {adviceFor(*attempt, watches, isDrill),
                                 watches && !attempt->undo().empty() ? Line::Tone::Warning : Line::Tone::Plain});
    if (phase != Phase::Scrambling) return;
    for (const auto move : attempt->scramble()) screen.scramble.push_back(toText(move));
    screen.scrambleDone = watches ? attempt->done() : -1;
    // A drill's case is a secret.
    if (!isDrill) screen.cube = attempt->scrambled();
}

}  // namespace cubelens::stage
