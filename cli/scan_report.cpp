#include "cli/scan_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/drawing.hpp"
#include "cli/watched_solve.hpp"
#include "solver/notation/words.hpp"

namespace cubelens::cli {
namespace {

std::string describeRivals(const ScanResult& result) {
    std::string text = "\n\nIf it is another of these, solve that one:";
    for (const auto& cube : result.alternatives) text += "\n  cubelens solve " + colourLetters(cube);
    if (result.mirrorInDoubt)
        text += "\nThe net above assumes a mirroring camera. Settle it with --mirror or --no-mirror.";
    return text;
}

std::string describe(const ScanResult& result, bool withNets) {
    if (!result.cube) {
        std::string text = result.faces.empty() ? "" : "Faces read:";
        for (const auto& face : result.faces) text += "\n" + cli::describe(face);
        return text;
    }
    auto text = withNets ? drawNet(*result.cube, result.error ? result.error->facelets : result.doubts)
                         : colourLetters(*result.cube);
    if (const auto count = result.inferred.size(); count > 0) {
        text += fmt::format("\n\n{} could not be read, and {} from the other pieces.",
                            count == 1 ? "One sticker" : fmt::format("{} stickers", count),
                            count == 1 ? "follows" : "follow");
    }
    if (result.status == ScanResult::Status::Unsure) text += "\n\nUnsure. " + printable(question(result));
    if (result.status != ScanResult::Status::Unsure && !result.note.empty()) text += "\n\n" + printable(result.note);
    if (!result.alternatives.empty()) text += describeRivals(result);
    return text;
}

}  // namespace

std::string describe(const FaceReading& face) {
    return fmt::format("{}  {}", drawFace(face.colours), printable(face.view.source));
}

ExitStatus reportScan(const ScanResult& result, const std::optional<SolveOptions>& options, const SolveFlags& flags,
                      const Reporter& reporter) {
    const bool withNets = !flags.textOnly && !flags.movesOnly;
    const bool alone = flags.movesOnly && options && !reporter.json;
    std::optional<std::string> moves;
    auto json = toJson(result);
    auto text = describe(result, withNets);
    auto error = result.error;
    if (options && result.cube && !error) {
        flags.noteUnused(result.size, reporter);
        if (const auto solution = solveWatched(*result.cube, *options)) {
            json["solution"] = toJson(*solution);
            moves = movesAlone(*solution);
            text += "\n\n" + (alone ? howToHold(solution->cube) : describe(*solution, withNets));
        } else {
            error = solution.error();
            json["error"] = toJson(*error);
        }
    }
    for (const auto& input : result.leftOut) {
        if (!error || input.message != error->message) notice("Left out: " + input.message);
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
