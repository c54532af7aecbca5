#include "solver/methods/turn_costs.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "data/text.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {

Result<TurnCosts> TurnCosts::parse(std::string_view text) {
    static constexpr int kDearest = 1'000'000;
    const auto refusal = [](const std::string& word) {
        return fail(
            ErrorCode::BadUsage,
            fmt::format("The costs are not understood at \"{}\". Name quarter, half, together or a face turn, "
                        "each once and with a whole number up to {}, as in quarter=10,half=16,U2=22,together=1.",
                        printable(word), kDearest));
    };
    std::vector<std::string> names{"quarter", "half", "together"};
    for (int turn = 0; turn < kFaceTurnCount; ++turn) names.push_back(toText(Moves{faceTurn(turn)}));
    std::map<std::string, int> given;
    auto words = split(plainText(text), " ,;=:\n");
    words.resize(std::max<std::size_t>(2, words.size() + words.size() % 2));
    for (std::size_t at = 0; at < words.size(); at += 2) {
        const auto& number = words[at + 1];
        int cost = -1;
        const auto* const end = std::from_chars(number.data(), number.data() + number.size(), cost).ptr;
        if (std::ranges::count(names, words[at]) == 0 || !given.emplace(words[at], cost).second || number.empty())
            return refusal(words[at]);
        if (end != number.data() + number.size() || cost < 0 || cost > kDearest) return refusal(number);
    }
    given.try_emplace("half", given.try_emplace("quarter", 1).first->second);
    TurnCosts costs{};
    if (given.contains("together")) costs.together = given["together"];
    for (int turn = 0; turn < kFaceTurnCount; ++turn) {
        const auto move = faceTurn(turn);
        const std::array<std::string, 3> keys{toText(Moves{move}),
                                              move.quarters == 2 ? "half" : toText(Moves{{move.face}}), "quarter"};
        costs.ofTurn[turn] = given[*std::ranges::find_if(keys, [&](const auto& key) { return given.contains(key); })];
    }
    return costs;
}

int TurnCosts::of(const Moves& turns) const {
    int total = 0;
    for (std::size_t at = 0; at < turns.size(); ++at) {
        int cost = ofTurn[numberOf(turns[at])];
        if (together && at + 1 < turns.size() && turns[at + 1].face == opposite(turns[at].face)) {
            const int other = ofTurn[numberOf(turns[++at])];
            cost = std::min(cost + other, std::max(cost, other) + *together);
        }
        total += cost;
    }
    return total;
}

}  // namespace cubelens
