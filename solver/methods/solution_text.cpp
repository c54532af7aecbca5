#include "solver/methods/solution_text.hpp"

#include <utility>

#include <fmt/ranges.h>

#include "data/text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

/// A long answer is numbered by tens, so that nobody loses their place in it.
std::string inLines(const Moves& moves, int size) {
    constexpr std::ptrdiff_t kToALine = 10;
    if (size <= Puzzle::kSmallestBig) return toText(moves, size);
    std::vector<std::string> lines;
    for (std::ptrdiff_t first = 0; first < std::ssize(moves); first += kToALine) {
        const Moves line(moves.begin() + first, moves.begin() + std::min(first + kToALine, std::ssize(moves)));
        lines.push_back(fmt::format("{:{}}.  {}", first + 1,
                                    std::max<std::size_t>(3, std::to_string(moves.size()).size()), toText(line, size)));
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

std::string describeMoves(const Solution& solution, const NetDrawer& drawNet) {
    std::vector<std::string> lines;
    lines.reserve(solution.all.size());
    for (const auto& found : solution.all) {
        const auto cost = solution.costs ? fmt::format("cost {}, ", solution.costs->of(found.moves)) : "";
        lines.push_back(fmt::format("{}   ({}after {:.0f} ms)", toText(found.moves), cost, found.milliseconds));
    }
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
            stage.caseName.empty() ? stage.name.str() : fmt::format("{} ({})", stage.name, printable(stage.caseName));
        lines.push_back(fmt::format("{}: {}", title,
                                    stage.moves.empty()
                                        ? "already done"
                                        : (stage.steps.empty() ? toText(stage.moves, cube.size()) : stage.note.str())));
        if (stage.steps.empty() && !stage.moves.empty() && !stage.note.empty()) lines.push_back("  " + stage.note);
        for (const auto& step : stage.steps)
            lines.push_back(fmt::format("  {}\n      {}", step.text, toText(step, cube.size())));
        if (drawNet && !stage.moves.empty())
            lines.push_back(
                fmt::format("\n{}{}", drawNet(cube *= stage.moves, {}), &stage == &solution.stages.back() ? "" : "\n"));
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

std::string saySolvable(const Cube& cube) {
    return cube.isSolved() ? say("This cube is solved already.") : say("This cube can be solved.");
}

std::string describe(const Solution& solution, const NetDrawer& drawNet) {
    const auto moves = solution.moves();
    if (moves.empty()) return "No moves are needed." + describeCrosses(solution);
    const int length = solution.length();
    return fmt::format("{}\n\n{}\n\n{} {}{}{}{}{}", howToHold(solution.cube), describeMoves(solution, drawNet), length,
                       solution.quarterTurns ? "quarter " : "", length == 1 ? "turn" : "turns",
                       solution.optimal ? ", the fewest possible." : ".",
                       solution.costs ? fmt::format(" The cost is {}.", solution.costs->of(moves)) : "",
                       describeCrosses(solution));
}

std::string movesAlone(const Solution& solution) {
    std::string lines;
    for (const auto& found : solution.all) lines += (lines.empty() ? "" : "\n") + toText(found.moves);
    return lines.empty() ? toText(solution.moves(), solution.cube.size()) : lines;
}

std::function<void(const Progress&)> progressTeller(std::function<void(const std::string&)> tell) {
    // Shorter lengths are ruled out too soon to be worth a line.
    constexpr int kFirstWorthSaying = 12;
    return [tell = std::move(tell), shown = Moves()](const Progress& progress) mutable {
        if (std::exchange(shown, progress.best) != progress.best)
            tell(fmt::format("So far: {} ({} turns). Ctrl-C stops the search and keeps this.", toText(progress.best),
                             progress.best.size()));
        if (progress.ruledOut >= kFirstWorthSaying)
            tell(fmt::format("There is none of {} turns or fewer.", progress.ruledOut));
    };
}

}  // namespace cubelens
