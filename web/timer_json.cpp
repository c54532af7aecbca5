#include "web/timer_json.hpp"

#include <nlohmann/json.hpp>

#include "solver/notation/move_text.hpp"
#include "web/page_json.hpp"

namespace cubelens::web {
namespace {

std::string tintText(std::uint32_t tint) {
    return fmt::format("#{:06x}", tint);
}

Json spellJson(const Spell& spell) {
    return {{"from", spell.from}, {"to", spell.to}, {"tint", tintText(spell.tint)}};
}

Json chartJson(const Chart& chart) {
    Json json{{"most", chart.most}, {"scale", chart.scale}, {"bars", Json::array()}, {"keys", Json::array()}};
    for (const auto& bar : chart.bars) {
        auto& spells = json["bars"].emplace_back(Json::array());
        for (const auto& spell : bar) spells.push_back(spellJson(spell));
    }
    for (const auto& [words, tint] : chart.keys) json["keys"].push_back({{"words", words}, {"tint", tintText(tint)}});
    return json;
}

Json replayJson(const Replay& replay) {
    constexpr std::array kFilms{"", "camera", "file"};
    auto cube = replay.account.cube;
    Json json{{"number", replay.number},
              {"from", replay.from},
              {"to", replay.to},
              {"film", kFilms.at(static_cast<int>(replay.film))},
              {"colours", colourLetters(cube)},
              {"turns", Json::array()},
              {"stages", Json::array()},
              {"pauses", Json::array()}};
    for (const auto& [move, ms, sure] : replay.account.turns)
        json["turns"].push_back({{"text", toText(move) + (sure ? "" : "?")},
                                 {"ms", ms},
                                 {"sure", sure},
                                 {"motion", motionOf(move, 3)},
                                 {"colours", colourLetters(cube *= move)}});
    for (const auto& [title, figures, spell, first, end] : replay.stages) {
        auto& stage = json["stages"].emplace_back(spellJson(spell));
        stage.update({{"title", title}, {"figures", figures}, {"first", first}, {"end", end}});
    }
    for (const auto& [from, to] : replay.pauses) json["pauses"].push_back({{"from", from}, {"to", to}});
    return json;
}

}  // namespace

Json timerFor(const Screen& screen, const Gaze& gaze) {
    return {{"scramble", screen.scramble},
            {"done", screen.scrambleDone},
            {"scrambled", screen.cube ? colourLetters(*screen.cube) : ""},
            {"chart", chartJson(screen.chart)},
            {"take", gaze.take},
            {"reading", screen.isReading},
            {"replay", screen.replay ? replayJson(*screen.replay) : Json()}};
}

}  // namespace cubelens::web
