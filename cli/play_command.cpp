
#include <random>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "cli/drawing.hpp"
#include "cli/line_editor.hpp"
#include "cli/solve_options.hpp"
#include "cli/watched_solve.hpp"
#include "data/text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/net_text.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::cli {
namespace {

constexpr const char* kHelp = R"(Type moves, such as R U R' U', or:
  undo            take back the last line
  scramble        mix the cube
  reset [SIZE]    start again, with 2 to 7 layers
  solve [METHOD]  solve it, and show the moves
  at FLD          name the sticker on the front where it meets left and down
  help, quit)";

class Simulator {
public:
    Simulator(int size, const Reporter& reporter) : history_{Cube(size)}, reporter_(reporter) {}

    void show(const std::string& caption = {}) const {
        const auto& cube = history_.back();
        Json json{{"facelets", faceLetters(cube, kWesternScheme)}, {"solved", cube.isSolved()}};
        if (!caption.empty()) json["moves"] = caption;
        reporter_.drawing(
            json, fmt::format("\n{}{}\n", caption.empty() ? "" : printable(caption, "\n") + "\n\n", drawNet(cube)));
    }

    Result<void> obey(const std::string& line) {
        const auto first = line.substr(0, line.find(' '));
        const auto word = lowerCase(first);
        const auto rest = trimmed(line.substr(first.size()));
        const auto cube = history_.back();
        if (word == "undo") return undo();
        if (word == "reset") return reset(rest);
        if (word == "solve") return solveBy(rest.empty() ? "fast" : lowerCase(rest));
        if (word == "at") return faceletNamed(rest, cube.size()).map([&](int facelet) { tell(rest, cube[facelet]); });
        if (word == "scramble") return become(randomCube(random_, cube.size()));
        return parseMoves(line, cube.size()).and_then([&](const Moves& moves) { return become(cube * moves); });
    }

private:
    Result<void> become(const Cube& cube, const std::string& caption = {}) {
        history_.push_back(cube);
        show(caption);
        return {};
    }

    Result<void> undo() {
        if (history_.size() == 1) return fail(ErrorCode::BadUsage, "There is nothing to undo.");
        history_.pop_back();
        show();
        return {};
    }

    Result<void> reset(const std::string& size) {
        if (size.empty()) return become(Cube(history_.back().size()));
        if (size.size() == 1 && size[0] >= '2' && size[0] <= '0' + Puzzle::kLargest) return become(Cube(size[0] - '0'));
        return fail(ErrorCode::BadUsage, fmt::format("Give a size from 2 to {}.", Puzzle::kLargest));
    }

    Result<void> solveBy(const std::string& method) {
        using namespace std::chrono_literals;
        SolveOptions options{.method = method, .onTables = showTableProgress};
        if (method == "optimal") options.time = 10s;
        return solveWatched(history_.back(), options).and_then([&](const Solution& solution) {
            return become(solution.cube * solution.moves(), toText(solution.moves(), solution.cube.size()));
        });
    }

    void tell(const std::string& place, Colour colour) const {
        reporter_.result({{"at", place}, {"colour", name(colour)}}, fmt::format("{} is {}.", place, name(colour)));
    }

    std::vector<Cube> history_;
    std::mt19937_64 random_{std::random_device()()};
    const Reporter& reporter_;
};

}  // namespace

Action declarePlay(Options& declare) {
    const auto size = std::make_shared<int>(3);
    declareSize(declare, *size);
    return [size](const Reporter& reporter) {
        Simulator simulator(*size, reporter);
        notice(kHelp);
        simulator.show();
        for (auto line = askLine("cube> "); line && *line != "quit" && *line != "exit"; line = askLine("cube> ")) {
            if (*line == "help" || *line == "?") {
                notice(kHelp);
            } else if (const auto obeyed = line->empty() ? Result<void>() : simulator.obey(*line); !obeyed) {
                reporter.failure(obeyed.error());
            }
        }
        return Done;
    };
}

}  // namespace cubelens::cli
