#include "cli/scan_report.hpp"

#include <nlohmann/json.hpp>

#include "cli/drawing.hpp"
#include "solver/notation/words.hpp"

namespace cubelens::cli {

ExitStatus reportScan(const ScanResult& result, const std::optional<SolveOptions>& options, const SolveFlags& flags,
                      const Reporter& reporter) {
    const auto nets = flags.textOnly || flags.movesOnly ? NetDrawer() : drawNet;
    const bool alone = flags.movesOnly && options && !reporter.json;
    std::optional<std::string> moves;
    auto json = toJson(result);
    auto text = describe(result, nets, drawFace);
    auto error = result.error;
    if (options && result.cube && !error) {
        flags.noteUnused(result.size, reporter);
        if (const auto solution = solveWatched(*result.cube, *options)) {
            json["solution"] = toJson(*solution);
            moves = movesAlone(*solution);
            text += "\n\n" + (alone ? howToHold(solution->cube).str() : describe(*solution, nets));
        } else {
            error = solution.error();
            json["error"] = toJson(*error);
        }
    }
    for (const auto& input : result.leftOut) {
        if (!error || input.message != error->message) notice(sayLeftOut(input));
    }
    if (alone) {
        // The moves are of no use without the grip, or the question.
        if (result.cube) notice(text);
        if (moves) reporter.result(json, *moves);
    } else if (reporter.json || !text.empty()) {
        reporter.drawing(json, text);
    }
    if (!error) return result.status == ScanResult::Status::Ok ? Done : Unsure;
    if (!reporter.json) notice(error->message);
    return statusOf(*error);
}

}  // namespace cubelens::cli
