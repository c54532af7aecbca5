#include "scanner/locate/cube_search.hpp"

#include <algorithm>

#include <opencv2/core.hpp>

#include "scanner/locate/flat_cube.hpp"
#include "scanner/locate/whole_cube.hpp"

namespace cubelens {
namespace {

using finding::chanceOfFace;
using finding::Outline;

// Outlines within this gap are of one face.
constexpr float kSame = 0.15F;

/// What a search may spend.
struct Effort {
    std::size_t places;  ///< How many places get a close look.
    int looks;           ///< How many looks at a face must agree.
};

Effort effortFor(bool thorough) {
    constexpr Effort kInVideo{3, 1};
    constexpr Effort kInPhoto{14, 4};
    return thorough ? kInPhoto : kInVideo;
}

/// From a face that fills the picture to one of a tenth of it, by octaves. A photo also gets the steps between, and a
/// frame one more octave in its middle, where a cube that is too far away will be.
finding::Survey surveyOf(const Pyramid& pyramid, bool thorough) {
    std::vector<int> lengths;
    for (int length = finding::kFaceInWindow; length * 3 / 4 <= finding::kLongestSurvey; length *= 2) {
        if (thorough) lengths.push_back(length * 3 / 4);
        if (!thorough || length <= finding::kLongestSurvey) lengths.push_back(length);
    }
    return finding::surveyed(pyramid, lengths);
}

/// The cube that the picture is of is sure, large, and whole.
float prominence(const Pyramid& pyramid, const Outline& outline) {
    constexpr int kAcross = 6;
    const auto grid = Grid::through(outline.corners, kAcross);
    float shown = 0;
    for (int cell = 0; cell < kAcross * kAcross; ++cell)
        shown += pyramid.contains(grid.cellCentre(cell)) ? 1.0F / (kAcross * kAcross) : 0;
    return std::pow(chanceOfFace(outline.chances) * shown * shown, 2.0F) * outline.side();
}

/// The most prominent first.
std::vector<Outline> outlinesAt(const Pyramid& pyramid, std::span<const finding::Quad> places, const Effort& effort,
                                const std::stop_token& stop) {
    std::vector<Outline> outlines;
    const auto isKnown = [&](const finding::Quad& quad) {
        return std::ranges::any_of(outlines,
                                   [&](const auto& known) { return finding::gapBetween(known.corners, quad) < kSame; });
    };
    for (const auto& place : places.first(std::min(places.size(), effort.places))) {
        if (stop.stop_requested()) return {};
        if (isKnown(place)) continue;
        if (const auto outline = finding::lookedAt(pyramid, place, effort.looks); outline && !isKnown(outline->corners))
            outlines.push_back(*outline);
    }
    std::ranges::stable_sort(outlines, std::greater(),
                             [&](const auto& outline) { return prominence(pyramid, outline); });
    return outlines;
}

/// Of a face that has made no cube.
bool isTooLarge(const Outline& outline) {
    return std::ranges::max_element(outline.chances) - outline.chances.begin() == finding::kLargestSeen;
}

Findings searched(const Pyramid& pyramid, const LocateOptions& options) {
    const auto effort = effortFor(options.thorough);
    const auto survey = surveyOf(pyramid, options.thorough);
    const auto outlines = outlinesAt(pyramid, survey.places, effort, options.stop);
    if (options.thorough) {
        if (auto flat = flatCubeOf(pyramid, outlines, options.size); !flat.faces.empty())
            return {.flat = std::move(flat)};
    }
    std::optional<CubeSighting> faint;
    for (const auto& outline : outlines) {
        // A cube always has a face that is nearer to frontal than this. A strip, once straightened, can look like one.
        constexpr float kSteepestFront = 0.35F;
        if (outline.grid(1).frontality() < kSteepestFront) continue;
        auto cube = cubeAround(pyramid, outline, outlines, options.size, effort.looks);
        if (cube.isConvincing()) return {std::move(cube)};
        if (!faint) faint = std::move(cube);
    }
    const bool tooLarge = !outlines.empty() && isTooLarge(outlines.front()) && !options.size;
    return {.cube = options.thorough && !tooLarge ? faint : std::nullopt,
            .otherPuzzle = survey.otherPuzzle || tooLarge};
}

CubeSighting namedLike(CubeSighting cube, const CubePose& other) {
    const auto pose = cube.pose.namedLike(other.rotation);
    const cv::Matx33f renaming = pose.rotation.t() * cube.pose.rotation;
    for (auto& side : cube.faces) {
        const auto& axes = kFaceAxes[index(side.face)];
        side = sightedAs(side.sighting, renaming * toSpace(axes.right), renaming * toSpace(axes.down));
    }
    cube.pose = pose;
    return cube;
}

/// The cube near where it was: by its stickers' edges while they are clear, and else by the network.
std::optional<CubeSighting> followed(const Pyramid& pyramid, const LocateOptions& options) {
    const auto& previous = *options.previous;
    auto clear = cubeByEdges(pyramid, previous);
    if (clear && options.vouched) return clear;
    const auto front = std::ranges::max(kFaces, {}, [&](Face face) { return previous.grid(face).frontality(); });
    const auto place = (clear ? clear->faces.front().sighting.grid : previous.grid(front)).corners();
    const int looks = effortFor(false).looks;
    const auto outline = finding::isConvex(place) ? finding::lookedAt(pyramid, place, looks) : std::nullopt;
    if (clear && outline && outline->chances[previous.size] > 0.5F &&
        finding::gapBetween(place, outline->corners) < kSame)
        return clear;
    if (!outline) return std::nullopt;
    auto cube = cubeAround(pyramid, *outline, {}, options.size, looks);
    return cube.isConvincing() ? std::optional(std::move(cube)) : std::nullopt;
}

}  // namespace

Findings locate(const Pyramid& pyramid, const LocateOptions& options) {
    if (options.size > finding::kLargestSeen) return {};
    if (!options.previous) return searched(pyramid, options);
    Findings found{followed(pyramid, options)};
    if (!found.cube) found = searched(pyramid, options);
    if (found.cube) found.cube = namedLike(*found.cube, *options.previous);
    return found;
}

std::vector<Outline> outlinesInPhoto(const Pyramid& pyramid) {
    return outlinesAt(pyramid, surveyOf(pyramid, true).places, effortFor(true), {});
}

}  // namespace cubelens
