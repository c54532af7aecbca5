#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "cli/drawing.hpp"
#include "cli/line_editor.hpp"
#include "cli/solve_options.hpp"
#include "solver/methods/simulator.hpp"

namespace cubelens::cli {

Action declarePlay(Options& declare) {
    const auto size = std::make_shared<int>(3);
    declareSize(declare, *size);
    return [size](const Reporter& reporter) {
        Simulator simulator(*size, solveWatched, drawNet);
        const auto show = [&](const Simulator::Reply& reply) { reporter.drawing(reply.json, reply.text); };
        notice(Simulator::kHelp);
        show(simulator.show());
        for (auto line = askLine("cube> "); line && *line != "quit" && *line != "exit"; line = askLine("cube> ")) {
            if (*line == "help" || *line == "?") {
                notice(Simulator::kHelp);
            } else if (!line->empty()) {
                simulator.obey(*line).map(show).or_else([&](const Error& error) { reporter.failure(error); });
            }
        }
        return Done;
    };
}

}  // namespace cubelens::cli
