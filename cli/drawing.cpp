#include "cli/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "platform/console/reporter.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/net_text.hpp"
#include "solver/notation/words.hpp"
#include "solver/puzzle/puzzle.hpp"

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

/// A long answer is numbered by tens, so that nobody loses their place in it.
std::string inLines(const Moves& moves, int size) {
    constexpr std::ptrdiff_t kToALine = 10;
    if (size <= Puzzle::kSmallestBig) return toText(moves, size);
    std::vector<std::string> lines;
    for (std::ptrdiff_t first = 0; first < std::ssize(moves); first += kToALine) {
        const Moves line(moves.begin() + first, moves.begin() + std::min(first + kToALine, std::ssize(moves)));
        lines.push_back(fmt::format("{:3}.  {}", first + 1, toText(line, size)));
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

std::string describeMoves(const Solution& solution, bool withNets) {
    std::vector<std::string> lines;
    lines.reserve(solution.all.size());
    for (const auto& found : solution.all)
        lines.push_back(fmt::format("{}   (after {:.0f} ms)", toText(found.moves), found.milliseconds));
    if (!lines.empty()) return fmt::to_string(fmt::join(lines, "\n"));
    if (solution.stages.front().name == "Solve") return inLines(solution.moves(), solution.cube.size());
    if (solution.method == "beginner") {
        lines.emplace_back(
            "U D R L F B turn the top, bottom, right, left, front or back a quarter clockwise, as if you faced it.\n"
            "A ' turns the other way, and a 2 turns twice. x, y and z turn the whole cube as R, U and F would.\n");
        if (solution.cube.size() >= Puzzle::kSmallestBig)
            lines.back() += "Rw turns the two right layers together, and 3Rw three.\n";
    }
    auto cube = solution.cube;
    for (const auto& stage : solution.stages) {
        const auto title =
            stage.caseName.empty() ? stage.name : fmt::format("{} ({})", stage.name, printable(stage.caseName));
        lines.push_back(fmt::format("{}: {}", title,
                                    stage.moves.empty()
                                        ? "already done"
                                        : (stage.steps.empty() ? toText(stage.moves, cube.size()) : stage.note)));
        if (stage.steps.empty() && !stage.moves.empty() && !stage.note.empty()) lines.push_back("  " + stage.note);
        for (const auto& step : stage.steps) {
            const auto name = step.sequence ? "    (" + step.sequence->name + ")" : "";
            lines.push_back(fmt::format("  {}\n      {}{}", step.text, toText(step.moves, cube.size()), name));
        }
        if (withNets && !stage.moves.empty())
            lines.push_back(
                fmt::format("\n{}{}", drawNet(cube *= stage.moves), &stage == &solution.stages.back() ? "" : "\n"));
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

std::string describeCrosses(const Solution& solution) {
    std::string text = solution.crosses.empty() ? "" : "\n\nThe shortest cross on each colour, from the same grip:";
    for (const auto& [colour, moves] : solution.crosses)
        text += fmt::format("\n  {:7}{}  {}", name(colour), halfTurnLength(moves),
                            moves.empty() ? "already done" : toText(moves));
    return text;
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

std::string describe(const Solution& solution, bool withNets) {
    const auto moves = solution.moves();
    if (moves.empty()) return "No moves are needed." + describeCrosses(solution);
    const int length = solution.length();
    return fmt::format("{}\n\n{}\n\n{} {}{}{}{}", howToHold(solution.cube), describeMoves(solution, withNets), length,
                       solution.quarterTurns ? "quarter " : "", length == 1 ? "turn" : "turns",
                       solution.optimal ? ", the fewest possible." : ".", describeCrosses(solution));
}

std::string movesAlone(const Solution& solution) {
    std::string lines;
    for (const auto& found : solution.all) lines += (lines.empty() ? "" : "\n") + toText(found.moves);
    return lines.empty() ? toText(solution.moves(), solution.cube.size()) : lines;
}

}  // namespace cubelens::cli
