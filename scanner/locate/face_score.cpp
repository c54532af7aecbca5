#include "scanner/locate/face_score.hpp"

#include <algorithm>

namespace cubelens {
namespace {

/// The cells' mean likeness to stickers, and that of the worst row or column: a grid that lies one cell off its face
/// has one line on the background, and a good mean all the same.
Sighting scored(const Grid& grid, const std::vector<Cell>& cells) {
    constexpr float kShareOfWorstLine = 0.35F;
    // A centre may bear a logo, so it weighs less in the mean, and is never worse than this in its lines.
    constexpr float kCentreWeight = 0.3F;
    constexpr float kWorstCentre = 0.6F;
    const int size = grid.size;
    Sighting face{.grid = grid, .reach = stickerReach(cells), .weakest = 1};
    const int centre = size % 2 == 1 ? size * size / 2 : -1;
    std::vector<float> lines(std::size_t{2} * size);
    float total = 0;
    float weights = 0;
    for (int at = 0; at < size * size; ++at) {
        const float likeness = stickerLikeness(cells[at], face.reach);
        if (at != centre) face.weakest = std::min(face.weakest, likeness);
        const float weight = at == centre ? kCentreWeight : 1;
        total += weight * likeness;
        weights += weight;
        for (const int line : {at / size, size + at % size})
            lines[line] += at == centre ? std::max(likeness, kWorstCentre) : likeness;
    }
    face.score = std::lerp(total / weights, std::ranges::min(lines) / static_cast<float>(size), kShareOfWorstLine);
    return face;
}

}  // namespace

float likenessBeyond(const Pyramid& pyramid, const Sighting& face, int side) {
    const auto grid = face.grid.turned((side + 1) % 4);
    const cv::Matx33f slide(1, 0, 0, 0, 1, -grid.bend.widths[2], 0, 0, 1);
    auto cells = measureCells(pyramid, {grid.size, grid.toPicture * slide});
    float line = 0;
    for (auto& cell : std::span(cells).first(grid.size)) {
        // An edge beyond the picture gets no benefit of the doubt here, where that would count against the face.
        for (auto& edge : cell.edges) edge.visible = true;
        line += stickerLikeness(cell, face.reach) / static_cast<float>(grid.size);
    }
    return line / (face.score + kDarkest);
}

Sighting settled(const Pyramid& pyramid, const Grid& grid) {
    constexpr double kFarthestShift = 0.4;  // Cells.
    // A later round lies more exactly on the edges, and wins with this share of the best score.
    constexpr float kNearlyAsGood = 0.97F;
    constexpr int kRounds = 2;
    const auto isNear = [&](const Grid& moved) {
        const Grid shift{grid.size, grid.toPicture.inv() * moved.toPicture, moved.bend};
        return std::ranges::equal(shift.corners(), Grid{.size = grid.size, .bend = grid.bend}.corners(),
                                  [](const auto& a, const auto& b) { return cv::norm(a - b) < kFarthestShift; });
    };
    Sighting best{grid};
    auto now = grid;
    for (int round = 0; round <= kRounds && isNear(now); ++round) {
        const auto cells = measureCells(pyramid, now);
        if (const auto face = scored(now, cells); face.score >= kNearlyAsGood * best.score) best = face;
        if (round < kRounds) now = alignedToEdges(now, cells);
    }
    return best;
}

}  // namespace cubelens
