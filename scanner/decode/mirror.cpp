#include "scanner/decode/mirror.hpp"

#include <algorithm>

#include "scanner/decode/schemes.hpp"
#include "solver/puzzle/mending.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::decoding {

void settleMirror(ScanResult& result, std::optional<bool> mirrored) {
    if (!result.cube) return;
    // Reflects, and returns to the standard grip.
    const auto sourcesFor = [](const Cube& cube) {
        auto sources = standardGripSources(mirrorImage(cube));
        for (auto& source : sources) source = mirroredFacelet(source, cube.size());
        return sources;
    };
    const auto reflected = [&](const Cube& cube) { return permuted(cube, sourcesFor(cube)); };
    const bool inDoubt =
        !mirrored && result.status != ScanResult::Status::Failed && isMirroredScheme(schemeOf(*result.cube));
    if (!inDoubt && !mirrored.value_or(false)) return;

    // A mirroring camera is likelier than a mirrored cube, so the reflection is the best guess in either case.
    const auto shown = *result.cube;
    const auto sources = sourcesFor(shown);
    const auto moved = [&](int& facelet) {
        facelet = static_cast<int>(std::ranges::find(sources, facelet) - sources.begin());
    };
    result.cube = reflected(shown);
    const auto confidence = result.confidence;
    std::ranges::transform(sources, result.confidence.begin(), [&](int source) { return confidence[source]; });
    for (auto* const list : {&result.doubts, &result.inferred}) {
        std::ranges::for_each(*list, moved);
        std::ranges::sort(*list);
    }
    for (auto& face : result.faces) std::ranges::for_each(face.facelets, moved);
    // The fault lies elsewhere on the mirror image.
    if (result.error) result.error = faultOf(*result.cube);

    std::vector<Cube> alternatives;
    if (inDoubt) alternatives.push_back(shown);
    for (const auto& other : result.alternatives) {
        alternatives.push_back(reflected(other));
        if (inDoubt) alternatives.push_back(other);
    }
    if (alternatives.size() > kMostAlternatives) alternatives.resize(kMostAlternatives);
    result.alternatives = std::move(alternatives);
    if (!inDoubt) return;
    result.status = ScanResult::Status::Unsure;
    result.mirrorInDoubt = true;
    // One corner shows the handedness.
    for (const int facelet : shown.puzzle().corners().places.front()) result.doubts.push_back(facelet);
    std::ranges::sort(result.doubts);
    result.doubts.erase(std::ranges::unique(result.doubts).begin(), result.doubts.end());
}

}  // namespace cubelens::decoding
