#include "solver/puzzle/net.hpp"

#include <algorithm>
#include <cmath>

namespace cubelens {

Net netOf(const Cube& cube) {
    return {cube.stickers().begin(), cube.stickers().end()};
}

int sizeOf(const Net& net) {
    return static_cast<int>(std::lround(std::sqrt(static_cast<double>(net.size()) / kFaceCount)));
}

std::optional<Cube> filledIn(const Net& net) {
    if (std::ranges::count(net, kBlank) > 0) return std::nullopt;
    std::vector<Colour> stickers(net.size());
    std::ranges::transform(net, stickers.begin(), [](const auto& colour) { return *colour; });
    return Cube(sizeOf(net), stickers);
}

bool matches(const Cube& cube, const Net& net) {
    return std::ranges::equal(cube.stickers(), net,
                              [](Colour is, const auto& wanted) { return !wanted || is == wanted; });
}

Net operator*(const Net& net, const Moves& moves) {
    Net after(net.size());
    std::ranges::transform(stickerSources(moves, sizeOf(net)), after.begin(), [&](int source) { return net[source]; });
    return after;
}

std::string lettersOf(const Net& net) {
    std::string letters;
    for (const auto& colour : net) letters += colour ? letter(*colour) : '.';
    return letters;
}

std::optional<Net> netOfLetters(std::string_view letters) {
    if (letters.find_first_not_of(std::string(kColourLetters) + '.') != std::string::npos) return std::nullopt;
    Net net(letters.size());
    std::ranges::transform(letters, net.begin(), colourOfLetter);
    return net;
}

}  // namespace cubelens
