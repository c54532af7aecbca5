#include "scanner/locate/whole_cube.hpp"

#include <algorithm>
#include <numeric>

#include <opencv2/core.hpp>

#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

using finding::Outline;

// A second face that is steeper than this counts only where a third bears it out.
constexpr float kLeastSecondFrontality = 0.24F;
constexpr int kAligningRounds = 3;
// What a whole score of the edges is worth against the network's word, in log odds.
constexpr float kWeightOfEdges = 6;

/// An outline on a cube, with its corners in the order that the face has in the unfolded net.
struct Side {
    Face name;
    Outline outline;
};

cv::Vec3f cornerInSpace(Face face, int corner) {
    const auto& axes = kFaceAxes[index(face)];
    const auto at = Grid{2}.corners()[corner] - cv::Point2f(1, 1);
    return toSpace(axes.outward) + toSpace(axes.right) * at.x + toSpace(axes.down) * at.y;
}

/// How far apart two faces have the corners that they share on a cube, in the sides of the first. Faces that share
/// none are endlessly far apart.
float gapAtJoint(const Side& a, const Side& b) {
    double gap = 0;
    int shared = 0;
    for (int pair = 0; pair < 16; ++pair) {
        if (cornerInSpace(a.name, pair / 4) != cornerInSpace(b.name, pair % 4)) continue;
        gap = std::max(gap, cv::norm(a.outline.corners[pair / 4] - b.outline.corners[pair % 4]));
        ++shared;
    }
    return shared == 2 ? static_cast<float>(gap) / a.outline.side() : HUGE_VALF;
}

/// Adds the outline in the place where it meets all the sides so far, if there is one. A face that the network doubts
/// must meet them `exactly`.
void join(std::vector<Side>& sides, Outline outline, bool exactly) {
    constexpr float kExactJoint = 0.08F;
    constexpr float kWidestJoint = 0.25F;
    constexpr float kLeastChance = 0.2F;
    if (!exactly && finding::chanceOfFace(outline.chances) < kLeastChance) return;
    for (int placing = 0; placing < 4 * kFaceCount; ++placing) {
        std::ranges::rotate(outline.corners, outline.corners.begin() + 1);
        const Side side{kFaces[placing / 4], outline};
        if (std::ranges::all_of(sides, [&](const Side& other) {
                return gapAtJoint(other, side) < (exactly ? kExactJoint : kWidestJoint);
            }))
            return sides.push_back(side);
    }
}

float frontalityOf(const SightedFace& side) {
    return side.sighting.grid.frontality();
}

/// Orders the faces, and keeps only the first where the second is too steep to read.
CubeSighting readable(const CubePose& pose, std::vector<SightedFace> faces) {
    std::ranges::sort(faces, std::greater(), frontalityOf);
    if (faces.size() > 1 && frontalityOf(faces[1]) < (faces.size() == 2 ? kLeastSecondFrontality : kSteepestInVideo))
        faces.resize(1);
    return {pose, std::move(faces)};
}

/// One face tells how far the cube is tilted. The edges beside it must tell which way.
MeasuredCube cubeBehind(const Pyramid& pyramid, const Grid& face) {
    const auto [first, second] = posesBehind(face);
    return std::ranges::max({measureCube(pyramid, first), measureCube(pyramid, second)}, {}, &MeasuredCube::evidence);
}

/// The rigid cube that comes nearest to these faces, of which the first is the front.
CubePose poseOf(std::span<const SightedFace> faces) {
    std::vector<NamedGrid> grids;
    for (const auto& [name, sighting] : faces) grids.push_back({name, sighting.grid});
    auto poses = posesBehind(grids.front().grid);
    for (auto& pose : poses) pose = movedOntoFaces(pose, grids);
    return std::ranges::min(poses, {}, [&](const CubePose& pose) {
        return std::transform_reduce(grids.begin(), grids.end(), 0.0F, std::plus(), [&](const NamedGrid& face) {
            return finding::gapBetween(face.grid.corners(), pose.grid(face.name).corners());
        });
    });
}

std::vector<std::vector<SightedFace>> sized(const Pyramid& pyramid, std::span<const Side> sides,
                                            std::optional<int> size) {
    std::vector<Outline> outlines;
    for (const auto& side : sides) outlines.push_back(side.outline);
    std::vector<std::vector<SightedFace>> sizes;
    for (const auto& sightings : inLikeliestSizes(pyramid, outlines, size)) {
        sizes.emplace_back();
        for (std::size_t k = 0; k < sides.size(); ++k) sizes.back().push_back({sides[k].name, sightings[k]});
    }
    return sizes;
}

/// Looks where the pose has faces that are not among the sides yet.
void joinExpected(const Pyramid& pyramid, const CubePose& pose, float steepest, int looks, std::vector<Side>& sides) {
    for (const auto name : kFaces) {
        const auto grid = pose.grid(name);
        if (sides.size() == 3 || std::ranges::count(sides, name, &Side::name) > 0) continue;
        if (grid.frontality() < steepest || !finding::isConvex(grid.corners())) continue;
        if (const auto outline = finding::lookedAt(pyramid, grid.corners(), looks)) join(sides, *outline, false);
    }
}

/// Moves a chance by evidence from the edges, which runs from -1 to 1.
float weighedWith(float chance, float evidence) {
    const float odds = chance * std::exp(kWeightOfEdges * evidence);
    return odds / (odds + 1 - chance + 1e-4F);
}

float withEdges(float chance, const Sighting& face) {
    // The score that says nothing is higher for a small face, which has fewer edges to get right by chance.
    constexpr float kNeutral = 0.19F;
    constexpr float kByChance = 0.9F;
    constexpr float kAmple = 0.75F;
    return weighedWith(chance,
                       std::min(face.score, kAmple) - kNeutral - kByChance / static_cast<float>(face.grid.size));
}

/// Where stickers go on beyond a face, and not round an edge of the cube, it is a part of something else.
CubeSighting checkedForEnds(const Pyramid& pyramid, CubeSighting cube) {
    constexpr float kSuspect = 0.72F;
    constexpr float kClearScore = 0.4F;
    float likeness = 0;
    for (const auto& [name, face] : cube.faces) {
        const auto& axes = kFaceAxes[index(name)];
        for (int side = 0; side < 4 && face.score > kClearScore; ++side) {
            const cv::Vec3f beyond = toSpace(axes.right) * kOutward[side].x + toSpace(axes.down) * kOutward[side].y;
            if (cube.pose.grid(faceTowards(beyond)).frontality() < kLeastSecondFrontality)
                likeness = std::max(likeness, likenessBeyond(pyramid, face, side));
        }
    }
    for (auto& side : cube.faces)
        side.sighting.chance = weighedWith(side.sighting.chance, -ramp(likeness, kSuspect, 1));
    return cube;
}

/// Fits one rigid cube to the faces. That places a steep face better than it places itself, and may find more.
CubeSighting madeRigid(const Pyramid& pyramid, std::vector<SightedFace> faces) {
    constexpr float kNear = 0.12F;
    // As shares of the best score. The network may take a hand for a side, and a hand has no stickers' edges.
    constexpr float kToStay = 0.25F;
    constexpr float kToBeAdded = 0.6F;
    const auto scoreOf = [](const SightedFace& side) { return side.sighting.score; };
    const float best = scoreOf(std::ranges::max(faces, {}, scoreOf));
    const auto aligned = [&](const CubePose& pose) {
        return alignedCube(pyramid, measureCube(pyramid, pose, kSteepestInPhoto), kAligningRounds);
    };
    const auto behindOne = [&] {
        const auto [first, second] = posesBehind(faces.front().sighting.grid);
        return std::ranges::max(aligned(first), aligned(second), {}, &MeasuredCube::evidence);
    };
    const auto rigid = faces.size() > 1 ? aligned(poseOf(faces)) : behindOne();
    for (const auto& side : rigid.faces) {
        auto placed = settled(pyramid, side.grid);
        const auto known = std::ranges::find(faces, side.face, &SightedFace::face);
        if (known == faces.end()) {
            placed.chance = 0;
            if (faces.size() < 3 && placed.score > kToBeAdded * best) faces.push_back({side.face, placed});
        } else if (auto& own = known->sighting;
                   placed.score > own.score && finding::gapBetween(own.grid.corners(), side.grid.corners()) < kNear) {
            std::tie(placed.chance, placed.cover) = std::tie(own.chance, own.cover);
            own = placed;
        }
    }
    std::erase_if(faces, [&](const SightedFace& side) { return scoreOf(side) < kToStay * best; });
    return readable(rigid.pose, faces);
}

}  // namespace

SightedFace sightedAs(Sighting sighting, const cv::Vec3f& right, const cv::Vec3f& down) {
    const auto face = faceTowards(down.cross(right));
    sighting.grid = sighting.grid.turned(std::ranges::max({0, 1, 2, 3}, {}, [&](int turns) {
        return toSpace(kFaceAxes[index(face)].right).dot(right * kOutward[turns].x + down * kOutward[turns].y);
    }));
    return {face, sighting};
}

std::vector<std::vector<Sighting>> inLikeliestSizes(const Pyramid& pyramid, std::span<const Outline> faces,
                                                    std::optional<int> size) {
    // A size is measured from this share of the likeliest one's chance.
    constexpr float kWorthMeasuring = 0.02F;
    static_assert(finding::kLargestSeen == Puzzle::kLargestRead);
    finding::Chances chances{};
    for (const auto& face : faces) {
        for (int k = 0; k < finding::kClasses; ++k) chances[k] += face.chances[k] * face.side();
    }
    const float best = *std::max_element(chances.begin() + Puzzle::kSmallest, chances.end());
    struct Choice {
        std::vector<Sighting> faces;
        float weight;
    };
    std::vector<Choice> choices;
    float total = 0;
    // The network takes any larger cube for the largest that it knows, so only the edges can tell them apart.
    for (int layers = Puzzle::kSmallest; layers <= (size ? finding::kLargestSeen : Puzzle::kLargest); ++layers) {
        const bool wanted = layers == size.value_or(3);
        const float chance = chances[std::min(layers, finding::kLargestSeen)];
        if (layers > finding::kLargestSeen && chance < best) break;
        if (chance < kWorthMeasuring * best && !wanted) continue;
        Choice choice{};
        float score = 0;
        for (const auto& face : faces) {
            choice.faces.push_back(settled(pyramid, face.grid(layers)));
            score += choice.faces.back().score * face.side();
        }
        total += choice.weight = chance * std::pow(score / faces.front().side() + 1e-3F, kWeightOfEdges);
        if (size ? wanted : layers <= finding::kLargestSeen) choices.push_back(std::move(choice));
    }
    std::ranges::stable_sort(choices, std::greater(), &Choice::weight);
    std::vector<std::vector<Sighting>> sizes;
    for (auto& [sightings, weight] : choices) {
        for (std::size_t k = 0; k < faces.size(); ++k) {
            sightings[k].chance = withEdges(finding::chanceOfFace(faces[k].chances), sightings[k]) * weight / total;
            sightings[k].cover = faces[k].cover;
        }
        sizes.push_back(std::move(sightings));
    }
    return sizes;
}

CubeSighting cubeAround(const Pyramid& pyramid, const Outline& face, std::span<const Outline> known,
                        std::optional<int> size, int looks) {
    std::vector<Side> sides{{Face::F, face}};
    for (const bool exactly : {true, false}) {
        for (const auto& other : known) join(sides, other, exactly);
    }
    auto sizes = sized(pyramid, sides, size);
    if (sides.size() == 1) {
        for (const auto& pose : posesBehind(sizes.front().front().sighting.grid)) {
            if (sides.size() == 1) joinExpected(pyramid, pose, kSteepestInVideo, looks, sides);
        }
        if (sides.size() > 1) sizes = sized(pyramid, sides, size);
    }
    if (sides.size() == 2) {
        joinExpected(pyramid, poseOf(sizes.front()), kSteepestInPhoto, looks, sides);
        if (sides.size() > 2) sizes = sized(pyramid, sides, size);
    }
    const auto& faces = sizes.front();
    // From the front, the other faces are too steep to read.
    constexpr float kAlone = 0.9F;
    auto cube = faces.size() == 1 && frontalityOf(faces.front()) > kAlone
                    ? CubeSighting{cubeBehind(pyramid, faces.front().sighting.grid).pose, faces}
                    : madeRigid(pyramid, faces);
    if (sizes.size() > 1 && cube.faces.size() == 1) cube.otherSize = sizes[1].front().sighting;
    return checkedForEnds(pyramid, cube);
}

std::optional<CubeSighting> cubeByEdges(const Pyramid& pyramid, const CubePose& pose) {
    constexpr float kClearScore = 0.7F;
    constexpr float kClearBeside = 0.5F;
    // A poorer sticker may be under a finger.
    constexpr float kClearSticker = 0.25F;
    const auto cube = alignedCube(pyramid, measureCube(pyramid, pose), kAligningRounds);
    std::vector<SightedFace> faces;
    for (const auto& side : cube.faces) {
        const auto sighting = settled(pyramid, side.grid);
        if (sighting.score > kClearBeside) faces.push_back({side.face, sighting});
    }
    if (faces.empty()) return std::nullopt;
    auto found = readable(cube.pose, faces);
    const auto front = found.faces.front().sighting;
    if (front.score < kClearScore || front.weakest < kClearSticker) return std::nullopt;
    if (found.faces.size() > 1) return found;
    return CubeSighting{cubeBehind(pyramid, front.grid).pose, {{Face::F, front}}};
}

}  // namespace cubelens
