#include "scanner/decode/scan_text.hpp"

#include "data/text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

std::string describeRivals(const ScanResult& result) {
    std::string text = "\n\nIf it is another of these, solve that one:";
    for (const auto& cube : result.alternatives) text += "\n  cubelens solve " + colourLetters(cube);
    if (result.mirrorInDoubt)
        text += "\nThe net above assumes a mirroring camera. Settle it with --mirror or --no-mirror.";
    return text;
}

}  // namespace

std::string describe(std::span<const FaceReading> faces, const FaceDrawer& drawFace) {
    std::string text;
    for (const auto& face : faces)
        text += fmt::format("{}{}  {}", text.empty() ? "" : "\n", drawFace(face.colours), printable(face.view.source));
    return text;
}

std::string describe(const ScanResult& result, const NetDrawer& drawNet, const FaceDrawer& drawFace) {
    if (!result.cube) return result.faces.empty() ? "" : "Faces read:\n" + describe(result.faces, drawFace);
    auto text = drawNet ? drawNet(*result.cube, result.error ? result.error->facelets : result.doubts)
                        : colourLetters(*result.cube);
    if (const auto count = result.inferred.size(); count > 0) {
        text += fmt::format("\n\n{} could not be read, and {} from the other pieces.",
                            count == 1 ? "One sticker" : fmt::format("{} stickers", count),
                            count == 1 ? "follows" : "follow");
    }
    if (result.status == ScanResult::Status::Unsure) text += "\n\nUnsure. " + printable(question(result).str());
    if (result.status != ScanResult::Status::Unsure && !result.note.empty())
        text += "\n\n" + printable(result.note.str());
    if (!result.alternatives.empty()) text += describeRivals(result);
    return text;
}

std::string sayLeftOut(const Error& input) {
    return fmt::format("Left out: {}", input.message);
}

Error withoutCube(const std::string& source, bool otherPuzzle) {
    return {ErrorCode::NoCube,
            otherPuzzle
                ? say("{} shows another kind of puzzle. Cubelens reads cubes with six colours, from 2x2x2 to 9x9x9.",
                      source)
                : say("No cube was found in {}.", source)};
}

}  // namespace cubelens
