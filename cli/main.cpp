#include <algorithm>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "platform/store/places.hpp"
#include "platform/system/system.hpp"

namespace {

using namespace cubelens;
using namespace cubelens::cli;

/// Commands with nothing to declare here run in a sibling program, which has the libraries for them.
Action inSibling(Options& /*declare*/) {
    return [](const Reporter& reporter) {
        return reporter.failure({ErrorCode::BadUsage, "Put the command first, and its options after it."});
    };
}

constexpr std::array kCommands{
    Command{"gui", "Open the window", "", inSibling},
    Command{"scan", "Read a cube from photos or a video, and solve it", "", inSibling},
    Command{"follow", "Follow a solve on video", "", inSibling},
    Command{"reconstruct", "Write down a solve from video, and explain it", "", inSibling},
    Command{"guide", "Scan a cube, and talk its holder through the moves", "", inSibling},
    Command{"camera", "List and try the cameras, or record a clip", "", inSibling},
    Command{"calibrate", "Learn a colour profile from pictures of a cube", "", inSibling},
    Command{"profile", "List, show or delete colour profiles", "", inSibling},
    Command{"serve", "Serve the web page and its API", "", inSibling},
    Command{"solve", "Solve a cube", "cubelens solve \"R U2 F' L D\"", declareSolve},
    Command{"compare", "Solve a cube by every method", "cubelens compare --random 100", declareCompare},
    Command{"tables", "Build, list, verify or clear the solver's tables",
            "cubelens tables build --method optimal --memory 1500", declareTables},
    Command{"check", "Say whether a cube can be solved, and why not",
            "cubelens check DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD", declareCheck},
    Command{"apply", "Turn a cube", "cubelens apply \"(R U R' U')3\"", declareApply},
    Command{"play", "Turn a cube in the terminal", "cubelens play --size 4", declarePlay},
    Command{"scramble", "Make uniformly random scrambles", "cubelens scramble --count 5", declareScramble},
};

/// Returns only when the sibling could not be started.
int becomeSibling(std::vector<char*> arguments) {
    const std::string command = arguments[1];
    const auto program =
        store::programFolder() / ("cubelens-" + (command == "gui" || command == "serve" ? command : "scan"));
    const auto reporter = reporterFor(arguments);
    const auto cause = os::becomeProgram(program, arguments);
    return reporter.failure(
        {ErrorCode::BadUsage,
         fmt::format(
             "Cannot start {}: {}. It needs OpenCV, the window also Qt, and the page also Node: build with ./run. "
             "\"cubelens --help\" lists the other commands.",
             program.string(), cause.message())});
}

}  // namespace

int main(int argc, char** argv) {
    std::string window = "gui";
    std::vector<char*> arguments(argv, argv + argc);
    if (argc == 1) arguments.push_back(window.data());
    const bool elsewhere = std::ranges::any_of(kCommands, [&](const Command& command) {
        return command.declare == inSibling && std::string_view(command.name) == arguments[1];
    });
    return elsewhere ? becomeSibling(arguments) : run(kCommands, arguments);
}
