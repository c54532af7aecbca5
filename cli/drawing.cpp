#include "cli/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <fmt/format.h>
#include <unistd.h>

#include "solver/notation/net_text.hpp"

namespace cubelens::cli {
namespace {

bool inColour() {
    const char* refused = std::getenv("NO_COLOR");
    return ::isatty(STDOUT_FILENO) != 0 && (refused == nullptr || *refused == '\0');
}

std::string drawSticker(Colour colour, bool marked) {
    // Background and text in the 256-colour palette, which terminal themes leave alone.
    constexpr std::array<std::pair<int, int>, kColourCount> kInks{
        {{231, 16}, {160, 231}, {34, 16}, {226, 16}, {208, 16}, {26, 231}}};
    auto text = fmt::format(" {}{}", letter(colour), marked ? '?' : ' ');
    if (!inColour()) return text;
    const auto [background, foreground] = kInks[index(colour)];
    return fmt::format("\x1b[48;5;{};38;5;{}m{}\x1b[0m", background, foreground, text);
}

}  // namespace

std::string drawNet(const Cube& cube, std::span<const int> marked) {
    return netText(cube,
                   [&](int facelet) { return drawSticker(cube[facelet], std::ranges::count(marked, facelet) > 0); });
}

std::string drawFace(std::span<const Colour> stickers) {
    const std::size_t size = std::lround(std::sqrt(stickers.size()));
    std::string line;
    for (std::size_t cell = 0; cell < stickers.size(); ++cell) {
        line += (cell > 0 && cell % size == 0 ? " /" : "") + drawSticker(stickers[cell], false);
    }
    return line;
}

}  // namespace cubelens::cli
