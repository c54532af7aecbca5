#include "platform/media/timing_text.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "data/versions.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {
namespace {

constexpr const char* kTimingVersionKey = "cubelens_time";
constexpr int kTimingVersion = 1;
constexpr std::array<std::string_view, 3> kPenaltyNames{"", "+2", "DNF"};

int millisecondsIn(const Json& json, double least = 0) {
    // So that no sum of them overflows.
    constexpr double kMost = 1e9;
    return static_cast<int>(std::clamp(json.get<double>(), least, kMost));
}

/// It throws where the text is damaged.
Timing timingIn(const Json& json) {
    constexpr double kLatestDate = 1e15;
    constexpr int kLongest = 24 * 3'600'000;
    const auto movesIn = [](const Json& text) { return parseMoves(text.get<std::string>()).value(); };
    const auto penalty =
        std::ranges::find(kPenaltyNames, json.at("penalty").get<std::string>()) - kPenaltyNames.begin();
    Timing timing{static_cast<std::int64_t>(std::clamp(json.at("date").get<double>(), 1.0, kLatestDate)),
                  json.at("drill").get<std::string>(),
                  json.at("case").get<std::string>(),
                  movesIn(json.at("scramble")),
                  std::min(millisecondsIn(json.at("inspection_ms")), kLongest),
                  std::min(millisecondsIn(json.at("ms")), kLongest),
                  static_cast<Timing::Penalty>(std::min<std::ptrdiff_t>(penalty, std::ssize(kPenaltyNames) - 1))};
    if (!json.contains("seen")) return timing;
    const auto& seen = json["seen"];
    auto& account = timing.account.emplace(
        Account{parseSolvableCube(seen.at("cube").get<std::string>(), 3).value(), {}, movesIn(seen.at("scramble"))});
    if (account.cube.size() != 3) throw std::invalid_argument("size");
    for (const auto& turn : seen.at("turns"))
        account.turns.push_back({movesIn(turn.at(0)).at(0),
                                 millisecondsIn(turn.at(1), account.turns.empty() ? 0 : account.turns.back().ms),
                                 turn.size() < 3});
    return timing;
}

}  // namespace

std::string timingText(const Timing& timing) {
    Json json{{kTimingVersionKey, kTimingVersion},
              {"date", timing.date},
              {"drill", timing.drill},
              {"case", timing.caseName},
              {"scramble", toText(timing.scramble)},
              {"inspection_ms", timing.inspection},
              {"ms", timing.ms},
              {"penalty", kPenaltyNames.at(static_cast<int>(timing.penalty))}};
    if (!timing.account) return json.dump();
    auto turns = Json::array();
    for (const auto& [move, ms, sure] : timing.account->turns)
        turns.push_back(sure ? Json::array({toText(move), ms}) : Json::array({toText(move), ms, "?"}));
    json["seen"] = {{"cube", colourLetters(timing.account->cube)},
                    {"scramble", toText(timing.account->scramble)},
                    {"turns", turns}};
    return json.dump();
}

Result<Timing> parseTiming(std::string_view text, const std::string& origin) {
    try {
        const auto json = Json::parse(text);
        return checkVersion(json.at(kTimingVersionKey).get<double>(), kTimingVersion, ErrorCode::UnreadableFile, origin)
            .map([&] { return timingIn(json); });
    } catch (const std::exception&) {
        return fail(ErrorCode::UnreadableFile, say("{} is damaged, and is left out of your times.", origin));
    }
}

}  // namespace cubelens
