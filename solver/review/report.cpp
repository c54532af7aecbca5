#include "solver/review/report.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "solver/notation/links.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/face_turns.hpp"

namespace cubelens {
namespace {

std::string secondsText(int ms) {
    return clockText(ms / 10);
}

std::string paceText(int turns, int ms) {
    return fmt::format("{:.1f}", ms > 0 ? 1000.0 * turns / ms : 0);
}

/// The penalty, the whole time, and then the ends of its phases from the last to the first.
Json csTimerTime(const Timing& timing) {
    constexpr std::array kPenalties{0, 2000, -1};
    Json time{kPenalties[static_cast<int>(timing.penalty)]};
    if (!timing.drill.empty()) return {time[0], timing.inspection + timing.ms, timing.inspection};
    time.push_back(timing.ms);
    if (!timing.account) return time;
    const auto splits = analyse(*timing.account).splits;
    for (auto number = splits.size(); number-- > 1;)
        time.push_back(std::min(timing.ms, splits[number].from - timing.account->began()));
    return time;
}

}  // namespace

Text summaryOf(const Account& account, const Analysis& analysis) {
    const int ms = account.ended() - account.began();
    const int turns = turnsIn(account.moves());
    return say("{}, starting with {}. Turns: {}, at {} a second.", analysis.title(), translated(name(analysis.cross)),
               turns, paceText(turns, ms));
}

Text titleOf(const Analysis::Split& split) {
    return split.caseName.empty() ? split.name : Text(split.caseName);
}

Text figuresOf(const Analysis::Split& split) {
    if (split.turns == 0) return say("skipped");
    return say("{} s · pause {} s · turns: {} · {} a second", secondsText(split.ms()), secondsText(split.pause),
               split.turns, paceText(split.turns, split.ms()));
}

std::string markedMoves(const Account& account, const Analysis::Split& split) {
    std::string text;
    for (const auto& turn : std::span(account.turns).first(split.end).subspan(split.first))
        text += (text.empty() ? "" : " ") + toText(turn.move) + (turn.sure ? "" : "?");
    return text;
}

Text doubtsOf(const Account& account) {
    if (account.isSure()) return {};
    return say(
        "The turns that are marked with ? could not be seen. They are a guess, and may not be the ones that were "
        "made.");
}

Text verdictOn(const Account& account, const Analysis& analysis) {
    int paused = 0;
    for (const auto& [from, to] : analysis.pauses) paused += to - from;
    const int whole = std::max(1, account.ended() - account.began());
    const auto worst = analysis.worst();
    return sentences(
        {paused == 0 ? say("There was no pause of a second.")
                     : say("Pauses took {} s, which is {}% of the time.", secondsText(paused),
                           (100 * paused + whole / 2) / whole),
         worst ? say("The most could be saved in this stage: {}.", titleOf(analysis.splits[*worst])) : Text()});
}

Text adviceOn(const Analysis::Split& split, const std::optional<Moves>& shorter) {
    if (!shorter) return say("No shorter way through it was found, so practise seeing it and turning it.");
    return say("It can be done in {} turns instead of {}: {}", turnsIn(*shorter), split.turns, toText(*shorter));
}

std::string twizzleLink(const Account& account, const Analysis& analysis) {
    std::string lines;
    for (const auto& split : analysis.splits) {
        const auto turns = std::span(account.turns).first(split.end).subspan(split.first);
        const auto words =
            sentences({titleOf(split) + ": " + figuresOf(split),
                       std::ranges::all_of(turns, &Account::Turn::sure) ? Text() : say("(partly a guess)")});
        lines += fmt::format("{}{}// {}\n", toText(movesOf(account, split)), turns.empty() ? "" : " ", words);
    }
    return twizzleLink(3, account.scramble, lines);
}

std::string csTimerText(std::span<const Timing> timings) {
    std::map<std::string, Json> sessions;
    for (const auto& timing : timings) {
        const auto comment = timing.account && timing.drill.empty()
                                 ? twizzleLink(*timing.account, analyse(*timing.account))
                                 : timing.caseName;
        sessions[timing.drill].push_back(
            {csTimerTime(timing), toText(FaceTurnWriter().rewrite(timing.scramble)), comment, timing.date / 1000});
    }
    // csTimer knows its own files by their first key.
    Json file{{"session1", Json::array()}};
    auto names = Json::object();
    for (int number = 1; const auto& [drill, times] : sessions) {
        file[fmt::format("session{}", number)] = times;
        names[std::to_string(number)] = {
            {"name", drill.empty() ? "Cubelens" : "Cubelens " + drill}, {"opt", Json::object()}, {"rank", number}};
        ++number;
    }
    file["properties"] = {{"sessionData", names.dump()}};
    return file.dump();
}

Timing timingOf(const Account& account, std::int64_t date) {
    return {.date = date,
            .scramble = account.scramble,
            .ms = account.ended() - account.began(),
            .penalty = account.endsSolved() ? Timing::Penalty::None : Timing::Penalty::Dnf,
            .account = account};
}

Json toJson(const Account& account, const Analysis& analysis) {
    const auto seconds = [](int ms) { return ms / 1000.0; };
    Json json{{"status", account.isSure() ? "ok" : "unsure"},
              {"facelets", toFacelets(account.cube)},
              {"colours", colourLetters(account.cube)},
              {"scramble", toText(account.scramble)},
              {"moves", toText(account.moves())},
              {"solved", account.endsSolved()},
              {"seconds", seconds(account.ended() - account.began())},
              {"method", analysis.method},
              {"cross", std::string{letter(analysis.cross)}},
              {"link", twizzleLink(account, analysis)},
              {"turns", Json::array()},
              {"stages", Json::array()}};
    for (const auto& [move, ms, sure] : account.turns)
        json["turns"].push_back({{"move", toText(move)}, {"ms", ms}, {"sure", sure}});
    for (const auto& split : analysis.splits) {
        json["stages"].push_back({{"name", split.name},
                                  {"moves", toText(movesOf(account, split))},
                                  {"seconds", seconds(split.ms())},
                                  {"pause", seconds(split.pause)},
                                  {"turns_per_second", std::round(100 * split.turnsPerSecond()) / 100}});
        if (!split.caseName.empty()) json["stages"].back()["case"] = split.caseName;
    }
    return json;
}

}  // namespace cubelens
