#include "solver/notation/puzzle_name.hpp"

#include <algorithm>
#include <array>

#include "data/text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {

Result<int> sizeOfPuzzle(std::string_view name) {
    const auto key = lowerCase(trimmed(name));
    for (int size = Puzzle::kSmallest; size <= Puzzle::kLargest; ++size) {
        const auto layers = std::to_string(size);
        const auto firstWord = key.substr(0, key.find(' '));
        if (key == layers || firstWord == fmt::format("{0}x{0}", size) ||
            firstWord == fmt::format("{0}x{0}x{0}", size) || key.starts_with(fmt::format("{0}{0}{0}", size)))
            return size;
    }
    return fail(ErrorCode::BadMove,
                say("This is for the puzzle \"{}\". Cubelens takes cubes from 2x2x2 to 7x7x7.", name));
}

bool namesPuzzle(std::string_view word) {
    // Many of their scrambles are also moves of a cube.
    constexpr std::array kOthers{"pyr", "mpyr", "skb",   "skewb", "mega", "mg",   "minx", "kilo", "klm",
                                 "sq",  "clk",  "clock", "fto",   "redi", "gear", "ivy",  "dino", "heli"};
    const auto key = lowerCase(word);
    const bool isBox = key.size() >= 3 && key[0] >= '1' && key[0] <= '9' &&
                       (key.find('x') != std::string::npos || key.find_first_not_of("0123456789") >= 3);
    return isBox || std::ranges::any_of(kOthers, [&](const char* start) { return key.starts_with(start); });
}

}  // namespace cubelens
