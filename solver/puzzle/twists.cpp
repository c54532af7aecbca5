#include "solver/puzzle/twists.hpp"

#include <algorithm>

#include "data/text.hpp"
#include "solver/puzzle/face_turns.hpp"

namespace cubelens {

Result<Twists> parseTwists(std::string_view text) {
    auto digits = normalised(text);
    std::erase_if(digits, [](char c) { return c == ' ' || c == ','; });
    Twists twists;
    if (digits.empty()) return twists;
    if (digits.size() != twists.size() || digits.find_first_not_of("0123?") != std::string::npos)
        return fail(ErrorCode::BadUsage,
                    "Give six digits for the centres U R F D L B, as in 013020. Each is the clockwise quarter turns by "
                    "which that centre is twisted, from 0 to 3, or ? if it does not matter.");
    std::ranges::transform(digits, twists.begin(),
                           [](char digit) { return digit == '?' ? std::nullopt : std::optional(digit - '0'); });
    return twists;
}

std::string toText(const Twists& twists) {
    std::string text;
    for (const auto& twist : twists) text += twist ? static_cast<char>('0' + *twist) : '?';
    return text;
}

Twists operator*(const Twists& twists, const Moves& moves) {
    auto turned = twists;
    FaceTurnWriter writer;
    for (const auto turn : writer.rewrite(moves)) {
        if (auto& twist = turned[index(turn.face)]) twist = (*twist + turn.quarters) % 4;
    }
    Twists held;
    std::ranges::transform(kFaces, held.begin(), [&](Face face) { return turned[index(writer.firstHeldAs(face))]; });
    return held;
}

bool isUpright(const Twists& twists) {
    return std::ranges::all_of(twists, [](const auto& twist) { return twist.value_or(0) == 0; });
}

}  // namespace cubelens
