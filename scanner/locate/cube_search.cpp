#include "scanner/locate/cube_search.hpp"

#include <algorithm>

#include <opencv2/core.hpp>

#include "scanner/locate/pose_tracker.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

using SightedFace = CubeSighting::SightedFace;

// The merits that two faces need, and those that three do, which vouch for each other more strongly. A flat lattice
// passes for two faces more easily than for three.
constexpr std::array kTwoMerits{0.64F, 0.54F};
constexpr std::array kTwoPocketMerits{0.68F, 0.64F};
constexpr std::array kThreeMerits{0.55F, 0.42F, 0.25F};
constexpr float kLargestStretchOfTwo = 0.07F;
// In a video, a fainter face is not worth the time: the next frame may be better.
constexpr float kPromisingMerit = 0.45F;
// A second face that is steeper than this counts only where a third bears it out, and a sliver not even then.
constexpr float kLeastSecondFrontality = 0.3F;
constexpr float kSliver = 0.18F;

float frontalityOf(const SightedFace& side) {
    return side.sighting.grid.frontality();
}

std::array<bool, 4> joinedSides(const MeasuredCube& cube, Face face) {
    const auto& axes = kFaceAxes[index(face)];
    std::array<bool, 4> joined{};
    for (int k = 0; k < 4; ++k) {
        const cv::Vec3f beyond = toSpace(axes.right) * kOutward[k].x + toSpace(axes.down) * kOutward[k].y;
        joined[k] = std::ranges::any_of(
            cube.faces, [&](const auto& other) { return toSpace(kFaceAxes[index(other.face)].outward) == beyond; });
    }
    return joined;
}

/// Layers are never quite square, so each face may settle a little on its own.
Sighting settled(const Pyramid& pyramid, const MeasuredCube::MeasuredFace& side) {
    constexpr double kFarthestShift = 0.4;  // Cells.
    const auto rigid = scored(pyramid, side.grid, side.cells);
    const auto free = refined(pyramid, side.grid, 2);
    const Grid shift{side.grid.size, side.grid.toPicture.inv() * free.grid.toPicture, free.grid.bend};
    const bool near =
        std::ranges::equal(shift.corners(), Grid{.size = shift.size, .bend = side.grid.bend}.corners(),
                           [&](const auto& moved, const auto& at) { return cv::norm(moved - at) < kFarthestShift; });
    return near && free.score > rigid.score ? free : rigid;
}

std::optional<CubeSighting> withSeveralFaces(const Pyramid& pyramid, const MeasuredCube& cube) {
    if (cube.faces.size() < 2) return std::nullopt;
    std::vector<SightedFace> sides;
    sides.reserve(cube.faces.size());
    for (const auto& side : cube.faces)
        sides.push_back({side.face, verified(pyramid, settled(pyramid, side), joinedSides(cube, side.face))});
    const auto meritOf = [](const SightedFace& side) {
        return frontalityOf(side) < kSliver ? 0 : side.sighting.merit();
    };
    std::ranges::sort(sides, std::greater(), meritOf);
    const auto reaches = [&](std::span<const float> merits) {
        return sides.size() >= merits.size() && meritOf(sides[0]) >= merits[0] && meritOf(sides[1]) >= merits[1] &&
               sides[merits.size() - 1].sighting.merit() >= merits.back();
    };
    if (!reaches(kThreeMerits)) {
        if (!reaches(cube.pose.size == Puzzle::kSmallest ? kTwoPocketMerits : kTwoMerits) ||
            std::min(frontalityOf(sides[0]), frontalityOf(sides[1])) < kLeastSecondFrontality ||
            cv::norm(cube.pose.stretch) > kLargestStretchOfTwo)
            return std::nullopt;
        sides.resize(2);
    }
    std::ranges::sort(sides, std::greater(), frontalityOf);
    return CubeSighting{cube.pose, sides};
}

/// Only the faces' names matter then, so the tilt may be a guess.
CubeSighting withOneFace(const Pyramid& pyramid, const Sighting& face) {
    const auto [first, second] = posesBehind(face.grid);
    return {measureCube(pyramid, first).evidence > measureCube(pyramid, second).evidence ? first : second,
            {{Face::F, face}}};
}

CubeSighting namedLike(CubeSighting cube, const CubePose& other) {
    const auto pose = cube.pose.namedLike(other.rotation);
    for (auto& [face, sighting] : cube.faces) {
        const auto renamed = [&](const Vector& vector) {
            return pose.rotation.t() * (cube.pose.rotation * toSpace(vector));
        };
        const auto& axes = kFaceAxes[index(face)];
        face = std::ranges::max(
            kFaces, {}, [&](Face name) { return toSpace(kFaceAxes[index(name)].outward).dot(renamed(axes.outward)); });
        const auto right = toSpace(kFaceAxes[index(face)].right);
        sighting.grid = sighting.grid.turned(std::ranges::max({0, 1, 2, 3}, {}, [&](int turns) {
            return right.dot(renamed(axes.right) * kOutward[turns].x + renamed(axes.down) * kOutward[turns].y);
        }));
    }
    cube.pose = pose;
    return cube;
}

std::vector<CubePose> likeliestDepths(const Pyramid& pyramid, const CubePose& pose, Face name, const Grid& face) {
    constexpr std::size_t kKept = 4;
    std::vector<MeasuredCube> cubes;
    for (const auto& other : posesOfOtherDepths(pose, name, face))
        cubes.push_back(measureCube(pyramid, other, kSteepestInPhoto));
    std::ranges::stable_sort(cubes, std::greater(), &MeasuredCube::evidence);
    std::vector<CubePose> poses;
    for (const auto& cube : std::span(cubes).first(kKept)) poses.push_back(cube.pose);
    return poses;
}

/// The rigid cubes that these faces may belong to, likeliest first.
std::vector<MeasuredCube> cubesBehind(const Pyramid& pyramid, std::span<const Sighting> faces, bool thorough) {
    // A photo may have been stretched to fit a page.
    constexpr std::array kStretches{0.0F, 0.13F, -0.13F};
    // How many faces are tried, how many of their cubes are aligned further, and in how many rounds.
    constexpr std::size_t kFew = 3;
    constexpr std::size_t kFacesInPhoto = 8;
    constexpr std::size_t kCubesInPhoto = 6;
    constexpr int kFirstRounds = 3;
    constexpr int kFurtherRounds = 4;
    std::vector<MeasuredCube> cubes;
    const auto add = [&](const CubePose& pose) {
        cubes.push_back(alignedCube(pyramid, measureCube(pyramid, pose, thorough ? kSteepestInPhoto : kSteepestInVideo),
                                    kFirstRounds));
    };
    const auto polish = [&](std::size_t count) {
        std::ranges::stable_sort(cubes, std::greater(), &MeasuredCube::evidence);
        cubes.resize(std::min(cubes.size(), count));
        for (auto& cube : cubes) cube = alignedCube(pyramid, cube, kFurtherRounds);
        std::ranges::stable_sort(cubes, std::greater(), &MeasuredCube::evidence);
    };
    for (const auto& face : faces.first(std::min(faces.size(), thorough ? kFacesInPhoto : kFew))) {
        for (const float stretch : std::span(kStretches).first(thorough ? kStretches.size() : 1))
            std::ranges::for_each(posesBehind(face.grid, stretch), add);
    }
    polish(thorough ? kCubesInPhoto : kFew);
    if (cubes.empty() || !thorough) return cubes;
    std::ranges::for_each(posesOneCellOff(cubes.front()), add);
    for (const auto& pose : posesBehind(faces.front().grid))
        std::ranges::for_each(likeliestDepths(pyramid, pose, Face::F, faces.front().grid), add);
    polish(kFew);
    return cubes;
}

std::optional<CubeSighting> amongFaces(const Pyramid& pyramid, std::span<const Sighting> faces, bool thorough) {
    const auto cubes = cubesBehind(pyramid, faces, thorough);
    return cubes.empty() ? std::nullopt : withSeveralFaces(pyramid, cubes.front());
}

/// What can be read of a cube that was tracked here.
std::optional<CubeSighting> sightingOf(const Pyramid& pyramid, const MeasuredCube& cube) {
    if (auto several = withSeveralFaces(pyramid, cube); several && several->faces.front().sighting.isConvincing())
        return several;
    if (cube.faces.empty()) return std::nullopt;
    const auto& front =
        *std::ranges::max_element(cube.faces, {}, [](const auto& side) { return side.grid.frontality(); });
    const auto face = verified(pyramid, refined(pyramid, front.grid, 3));
    if (face.merit() < kClearScore) return std::nullopt;
    const auto several = amongFaces(pyramid, {&face, 1}, false);
    return several ? several : withOneFace(pyramid, face);
}

/// One clear face can be cut up into several poor ones.
bool outshines(const Sighting& face, const CubeSighting& cube) {
    constexpr double kSamePlace = 0.35;  // Cells.
    constexpr float kClearlyBetter = 0.05F;
    const auto rivals = [&](const SightedFace& side) {
        const auto& grid = side.sighting.grid;
        const bool same = cv::norm(grid.centre() - face.grid.centre()) < kSamePlace * grid.pitch();
        return same || grid.size > face.grid.size || side.sighting.merit() > face.merit() - kClearlyBetter;
    };
    return face.isConvincing() && std::ranges::none_of(cube.faces, rivals);
}

std::optional<CubeSighting> searched(const Pyramid& pyramid, const LocateOptions& options) {
    const auto [best, candidates] = searchFaces(pyramid, options.size, options.stop);
    for (int size = Puzzle::kLargest; size >= Puzzle::kSmallest; --size) {
        if (options.stop.stop_requested()) return std::nullopt;
        std::vector<Sighting> faces;
        std::ranges::copy_if(candidates, std::back_inserter(faces), [&](const Sighting& face) {
            // A smaller cube's corner can be cut into three poor faces of a big one.
            const bool promising = size >= Puzzle::kSmallestBig ? face.merit() > kClearScore
                                                                : options.thorough || face.merit() > kPromisingMerit;
            return face.grid.size == size && promising;
        });
        // Parts of a cube make a fine smaller one.
        if (best && best->grid.size > size && best->isConvincing()) break;
        // A big cube takes long to measure, and from the front its other faces are too steep to read.
        constexpr float kFromTheFront = 0.9F;
        const bool isPlain =
            size >= Puzzle::kSmallestBig && best && best->isConvincing() && best->grid.frontality() > kFromTheFront;
        const auto several = amongFaces(pyramid, faces, options.thorough && !isPlain);
        if (several && !(best && outshines(*best, *several))) return several;
    }
    return best ? std::optional(withOneFace(pyramid, *best)) : std::nullopt;
}

}  // namespace

std::optional<CubeSighting> locateCube(const Pyramid& pyramid, const LocateOptions& options) {
    std::optional<CubeSighting> cube;
    const auto canBeRead = [&](std::span<const MeasuredCube> candidates) {
        cube = sightingOf(pyramid, *std::ranges::max_element(candidates, {}, &MeasuredCube::evidence));
        return cube.has_value();
    };
    if (!options.previous || !trackPose(pyramid, *options.previous, canBeRead)) cube = searched(pyramid, options);
    return cube && options.previous ? namedLike(*cube, *options.previous) : cube;
}

}  // namespace cubelens
