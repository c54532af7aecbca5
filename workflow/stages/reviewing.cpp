// One solve, turn by turn: from the timer, or from a video.

#include "solver/goals/mask.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/review/report.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

Reviewing Reviewing::of(Desk& desk, Clocking back, std::optional<std::int64_t> date) {
    desk.jobs.cancel(Job::Kind::Solve);
    desk.notice = {};
    ++desk.timer.replays;
    if (back.attempt) back.attempt->suspend();
    Reviewing reviewing{std::move(back), date};
    if (!date) reviewing.readUpTo = 0;
    reviewing.advise(desk);
    return reviewing;
}

const Logbook::Entry* Reviewing::entry(const Desk& desk) const {
    return date ? desk.timer.logbook.find(*date) : unkept ? &*unkept : nullptr;
}

void Reviewing::change(Desk& desk, const Timing& timing) {
    if (date) return desk.timer.logbook.keep(timing);
    unkept = {timing, analyse(timing.account.value())};
}

void Reviewing::advise(Desk& desk) {
    advice = {};
    const auto* const shown = entry(desk);
    const auto worst = shown != nullptr && shown->analysis ? shown->analysis->worst() : std::nullopt;
    if (!worst) return desk.jobs.cancel(Job::Kind::Review);
    const auto [cube, options] = searchFor(*shown->timing.account, *shown->analysis, *worst);
    desk.jobs.start(Job::Kind::Review, Job::Search{cube, options});
}

Next Reviewing::leave(Desk& desk) {
    desk.jobs.cancel(Job::Kind::Review);
    ++desk.timer.dictation;
    if (!back.attempt) back.drawScramble(desk);
    return std::move(back);
}

Next Reviewing::onVideo(Desk& desk, const Event& event) {
    if (as<VideoBegan>(event)) return of(desk, back, {});
    if (!readUpTo) return {};
    if (const auto* const progress = as<VideoProgressed>(event)) return readUpTo = progress->seconds, Next();
    const auto& written = as<VideoEnded>(event)->written;
    if (!written) return desk.refusal = written.error(), leave(desk);
    readUpTo.reset();
    isOfFile = true;
    shortfall = written->shortfall;
    change(desk, timingOf(written->account, 0));
    advise(desk);
    return {};
}

Next Reviewing::on(Desk& desk, const Event& event) {
    if (isAny<VideoBegan, VideoProgressed, VideoEnded>(event)) return onVideo(desk, event);
    if (as<TimeClosed>(event)) return leave(desk);
    if (const auto* const solved = as<Solved>(event); solved && solved->solution) {
        const auto* const shown = entry(desk);
        if (const auto worst = shown != nullptr && shown->analysis ? shown->analysis->worst() : std::nullopt)
            advice = adviceOn(shown->analysis->splits[*worst],
                              shorterWay(*shown->timing.account, *shown->analysis, *worst, *solved->solution));
    }
    if (const auto* const picked = as<TurnChosen>(event)) chosen = picked->number;
    if (const auto* const edited = as<TimeEdited>(event)) {
        if (edited->timing.date != 0) date = edited->timing.date;
        change(desk, edited->timing);
    }
    if (const auto* const asked = as<TurnCorrected>(event); asked && chosen && entry(desk) != nullptr)
        desk.jobs.start(Job::Kind::Transcribe,
                        Job::Correct{entry(desk)->timing, *std::exchange(chosen, {}), asked->made});
    if (const auto* const done = as<Transcribed>(event); done && !date && unkept && done->timing.date == 0)
        change(desk, done->timing);
    auto next = onTimes(desk, event);
    if (as<Transcribed>(event)) advise(desk);
    // It has been deleted, here or elsewhere.
    return !next && date && entry(desk) == nullptr ? leave(desk) : next;
}

void Reviewing::drawTurns(const Desk& desk, const Logbook::Entry& shown, Screen& screen) const {
    const auto& account = *shown.timing.account;
    auto& replay = screen.replay.emplace(replayOf(account, *shown.analysis));
    replay.film = isOfFile ? Replay::Film::File : date == desk.timer.filmed ? Replay::Film::Camera : Replay::Film::None;
    replay.number = desk.timer.replays;
    screen.tell("review-summary", {summaryOf(account, *shown.analysis)});
    screen.tell("review-verdict", {sentences({verdictOn(account, *shown.analysis), advice})});
    screen.tell(
        "review-doubts",
        {sentences({shortfall, doubtsOf(account), account.isSure() ? Text() : say("Choose one to correct it.")}),
         Line::Tone::Warning});
    screen.control("twizzle", say("Open in Twizzle"), {}, twizzleLink(account, *shown.analysis));
    screen.control("replay", say("Play"));
    screen.control("pause-replay", say("Pause"));
    if (replay.film == Replay::Film::Camera) screen.control("keep-video", say("Save the video…"));
    screen.control("turn", say("The turns"),
                   [](const std::string& number) { return TurnChosen{std::strtoul(number.c_str(), nullptr, 10)}; });
    if (!chosen || *chosen >= account.turns.size() || account.turns[*chosen].sure) return;
    replay.chosen = chosen;
    auto& made = screen
                     .control(
                         "correction", say("In place of {}…", toText(account.turns[*chosen].move)),
                         [turn = *chosen](const std::string& text) -> Event {
                             if (text == "?") return TurnChosen{turn};
                             const auto moves = parseMoves(text).value_or(Moves());
                             return TurnCorrected{moves.empty() ? std::nullopt : std::optional(moves.front())};
                         },
                         "?")
                     .options;
    made.push_back({"?", screen.controls.at("correction").label});
    made.push_back({"", say("No turn")});
    for (const auto& turn : goals::turnsOf("R U F L D B r u f l d b M E S x y z"))
        made.push_back({toText(turn), toText(turn)});
}

void Reviewing::draw(const Desk& desk, Screen& screen) const {
    screen.isReviewing = true;
    screen.isReading = readUpTo.has_value();
    screen.button("close-time", readUpTo ? say("Stop") : say("Back to the timer"), TimeClosed{});
    if (readUpTo) screen.tell("review-title", {say("Writing down the solve… at {} s", static_cast<int>(*readUpTo))});
    const auto* const shown = entry(desk);
    if (shown == nullptr) return;
    const auto& timing = shown->timing;
    screen.tell("review-title", {resultText(timing)});
    screen.tell("review-scramble", {say("Scramble: {}", toText(timing.scramble))});
    if (timing.account) drawTurns(desk, *shown, screen);
    if (!timing.account) screen.tell("review-summary", {say("The camera did not see the turns of this one.")});
    if (!timing.drill.empty()) screen.tell("review-summary", {partsOfDrill(timing)});
    if (!date) {
        auto dated = timing;
        dated.date = desk.timer.logbook.newDate();
        screen.button("add-time", say("Add to my times"), TimeEdited{dated});
        return;
    }
    screen.button("delete-time", say("Delete"), TimesRemoved{{*date}});
    screen
        .control(
            "penalty", say("Penalty"),
            [timing](const std::string& number) {
                auto changed = timing;
                changed.penalty = static_cast<Timing::Penalty>(std::clamp(std::atoi(number.c_str()), 0, 2));
                return TimeEdited{changed};
            },
            std::to_string(static_cast<int>(timing.penalty)))
        .options = {{"0", say("No penalty")}, {"1", "+2"}, {"2", "DNF"}};
}

}  // namespace cubelens::stage
