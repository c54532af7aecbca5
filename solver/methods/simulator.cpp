#include "solver/methods/simulator.hpp"

#include "data/text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/net_text.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens {

Simulator::Reply Simulator::show(const std::string& moves) const {
    const auto& cube = history_.back();
    Json json{{"facelets", faceLetters(cube, kWesternScheme)}, {"solved", cube.isSolved()}};
    if (!moves.empty()) json["moves"] = moves;
    return {json, fmt::format("\n{}{}\n", moves.empty() ? "" : moves + "\n\n", drawNet_(cube, {}))};
}

Result<Simulator::Reply> Simulator::obey(const std::string& line) {
    const auto first = line.substr(0, line.find(' '));
    const auto word = lowerCase(first);
    const auto rest = trimmed(line.substr(first.size()));
    const auto cube = history_.back();
    if (word == "undo") return undo();
    if (word == "reset") return reset(rest);
    if (word == "solve") return solveBy(rest.empty() ? "fast" : lowerCase(rest));
    if (word == "at") return stickerAt(rest);
    if (word == "scramble") return become(randomCube(random_, cube.size()));
    return parseMoves(line, cube.size()).map([&](const Moves& moves) { return become(cube * moves); });
}

Simulator::Reply Simulator::become(const Cube& cube, const std::string& moves) {
    history_.push_back(cube);
    return show(moves);
}

Result<Simulator::Reply> Simulator::undo() {
    if (history_.size() == 1) return fail(ErrorCode::BadUsage, "There is nothing to undo.");
    history_.pop_back();
    return show();
}

Result<Simulator::Reply> Simulator::reset(const std::string& size) {
    if (size.empty()) return become(Cube(history_.back().size()));
    for (int layers = Puzzle::kSmallest; layers <= Puzzle::kLargest; ++layers) {
        if (size == std::to_string(layers)) return become(Cube(layers));
    }
    return fail(ErrorCode::BadUsage, fmt::format("Give a size from 2 to {}.", Puzzle::kLargest));
}

Result<Simulator::Reply> Simulator::solveBy(const std::string& method) {
    SolveOptions options{.method = method};
    if (method == "optimal") options.time = std::chrono::seconds(10);
    return solver_(history_.back(), options).map([&](const Solution& solution) {
        return become(solution.cube * solution.moves(), toText(solution.moves(), solution.cube.size()));
    });
}

Result<Simulator::Reply> Simulator::stickerAt(const std::string& place) const {
    return faceletNamed(place, history_.back().size()).map([&](int facelet) {
        const auto colour = name(history_.back()[facelet]);
        return Reply{{{"at", place}, {"colour", colour}}, fmt::format("{} is {}.", printable(place), colour)};
    });
}

}  // namespace cubelens
