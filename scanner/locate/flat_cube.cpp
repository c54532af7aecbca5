#include "scanner/locate/flat_cube.hpp"

#include <algorithm>

#include <opencv2/core.hpp>

#include "scanner/locate/whole_cube.hpp"

namespace cubelens {
namespace {

bool overlap(const Grid& a, const Grid& b) {
    constexpr double kLeastApart = 0.8;  // Sides.
    return cv::norm(a.centre() - b.centre()) < kLeastApart * a.pitch() * a.size;
}

/// A face of a net, and how it lies on the cube that the net folds into.
struct Leaf {
    Sighting sighting;
    cv::Vec3f right, down;

    cv::Vec3f outward() const { return down.cross(right); }
};

/// The face beyond one side, across the narrowest gap that fits.
std::optional<Leaf> leafBeyond(const Pyramid& pyramid, const Leaf& leaf, cv::Point way) {
    constexpr std::array kGaps{0.0F, 0.3F, 0.6F};  // Cells.
    constexpr float kAsClear = 0.8F;
    const auto& grid = leaf.sighting.grid;
    const auto [a, b, c, d] = grid.corners();
    const auto side = ((b - a + c - d) * way.x + (d - a + c - b) * way.y) / 2;
    for (const float gap : kGaps) {
        const auto step = side * (1 + gap / static_cast<float>(grid.size));
        const auto face =
            settled(pyramid, {grid.size, cv::Matx33f(1, 0, step.x, 0, 1, step.y, 0, 0, 1) * grid.toPicture, grid.bend});
        if (face.score < kAsClear * leaf.sighting.score) continue;
        return Leaf{face, way.x == 0 ? leaf.right : leaf.outward() * -way.x,
                    way.y == 0 ? leaf.down : leaf.outward() * -way.y};
    }
    return std::nullopt;
}

/// Faces that touch have no outlines of their own, so they are found by walking from one that has.
FlatCube unfoldedFrom(const Pyramid& pyramid, const Sighting& first) {
    const auto& front = kFaceAxes[index(Face::F)];
    std::vector<Leaf> leaves{{first, toSpace(front.right), toSpace(front.down)}};
    for (std::size_t walked = 0; walked < leaves.size() && leaves.size() <= kFaceCount; ++walked) {
        for (const auto& way : kOutward) {
            const auto next = leafBeyond(pyramid, leaves[walked], way);
            const auto isSame = [&](const Leaf& known) { return overlap(known.sighting.grid, next->sighting.grid); };
            if (next && std::ranges::none_of(leaves, isSame)) leaves.push_back(*next);
        }
    }
    if (leaves.size() != kFaceCount) return {};
    FlatCube flat{.folds = true};
    for (const auto& leaf : leaves) {
        const auto face = sightedAs(leaf.sighting, leaf.right, leaf.down);
        flat.folds &= std::ranges::count(flat.faces, face.face, &SightedFace::face) == 0;
        flat.faces.push_back(face);
    }
    return flat;
}

}  // namespace

FlatCube flatCubeOf(const Pyramid& pyramid, std::span<const finding::Outline> outlines, std::optional<int> size) {
    constexpr float kLeastFrontality = 0.75F;
    constexpr float kLeastWidth = 0.5F;  // Of the first one's.
    std::vector<finding::Outline> faces;
    std::ranges::copy_if(outlines, std::back_inserter(faces), [&](const finding::Outline& outline) {
        const auto grid = outline.grid(1);
        return finding::chanceOfFace(outline.chances) > 0.5F && grid.frontality() > kLeastFrontality &&
               outline.side() > kLeastWidth * outlines.front().side() &&
               std::ranges::none_of(faces, [&](const auto& other) { return overlap(other.grid(1), grid); });
    });
    if (faces.size() < 2) return {};
    const auto sightings = inLikeliestSizes(pyramid, faces, size).front();
    if (!sightings.front().isConvincing()) return {};
    if (auto net = unfoldedFrom(pyramid, sightings.front()); !net.faces.empty()) return net;
    // Five faces may tell the sixth.
    if (sightings.size() < kFaceCount - 1 || sightings.size() > kFaceCount ||
        !std::ranges::all_of(sightings, &Sighting::isConvincing))
        return {};
    FlatCube collage;
    for (const auto& sighting : sightings) collage.faces.push_back({Face::F, sighting});
    return collage;
}

}  // namespace cubelens
