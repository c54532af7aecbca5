#include "scanner/locate/face_score.hpp"

#include <algorithm>

namespace cubelens {
namespace {

constexpr float kConvincingScore = 0.62F;
// A 2x2x2 has fewer edges to get right by chance, and is found inside every 3x3x3.
constexpr float kPocketHandicap = 0.16F;
constexpr float kSmallestPitch = 8;

float chroma(const cv::Vec3f& colour, float exposure) {
    const auto [least, most] = std::minmax({colour[0], colour[1], colour[2]});
    return (most - least) / (most + 0.02F + 0.06F * exposure);
}

/// The mean likeness, and that of the worst row or column, which a face that is placed one cell off gives away.
float faceScore(const std::vector<Cell>& cells, int size, float reach) {
    std::vector<float> lines(std::size_t{2} * size);
    float total = 0;
    float weights = 0;
    for (int at = 0; at < size * size; ++at) {
        const bool centre = size == 3 && at == 4;
        const float likeness = stickerLikeness(cells[at], reach);
        const float weight = centre ? 0.3F : 1;
        total += weight * likeness;
        weights += weight;
        lines[at / size] += centre ? std::max(likeness, 0.6F) : likeness;
        lines[size + at % size] += centre ? std::max(likeness, 0.6F) : likeness;
    }
    return 0.65F * total / weights + 0.35F * std::ranges::min(lines) / static_cast<float>(size);
}

float colourScore(const std::vector<Cell>& cells, float exposure) {
    float coloured = 0;
    float murky = 0;
    for (const auto& cell : cells) {
        const float vivid = std::clamp((chroma(cell.colour, exposure) - 0.15F) / 0.25F, 0.0F, 1.0F);
        const float bright = std::max({cell.colour[0], cell.colour[1], cell.colour[2]}) / (exposure + 0.01F);
        coloured += vivid;
        murky += (1 - vivid) * std::clamp((0.45F - bright) / 0.2F, 0.0F, 1.0F);
    }
    const auto count = static_cast<float>(cells.size());
    return (0.8F + 0.2F * std::min(1.0F, 3 * coloured / count)) * (1 - 0.7F * murky / count);
}

float colourDistance(const cv::Vec3f& a, const cv::Vec3f& b) {
    // Shade counts for less than hue.
    const double first = cv::norm(a) + 0.05;
    const double second = cv::norm(b) + 0.05;
    return static_cast<float>(cv::norm(a / first - b / second) + 0.35 * std::abs(std::log(first / second)));
}

}  // namespace

float Sighting::merit() const {
    return score - (grid.size == 2 ? kPocketHandicap : 0);
}

bool Sighting::isConvincing() const {
    return merit() >= kConvincingScore;
}

Sighting scored(const Pyramid& pyramid, const Grid& grid, const std::vector<Cell>& cells) {
    const float reach = stickerReach(cells);
    return {grid, faceScore(cells, grid.size, reach) * colourScore(cells, exposureOn(cells, pyramid)), reach};
}

bool isUsable(const Grid& grid) {
    return grid.isPlausible() && grid.pitch() >= kSmallestPitch;
}

Sighting refined(const Pyramid& pyramid, Grid grid, int rounds) {
    Sighting best{grid};
    for (int round = 0; round <= rounds && isUsable(grid); ++round) {
        const auto cells = measureCells(pyramid, grid);
        const auto now = scored(pyramid, grid, cells);
        if (now.score > 0.97F * best.score) best = now;
        if (round < rounds) grid = alignedToEdges(grid, cells);
    }
    return best;
}

Sighting verified(const Pyramid& pyramid, Sighting face, const std::array<bool, 4>& joined) {
    constexpr float kSameColour = 0.14F;
    const int size = face.grid.size;
    const auto cells = measureCells(pyramid, face.grid.moved(-1, -1, size + 2));
    const auto cellAt = [&](cv::Point at) { return cells[at.y * (size + 2) + at.x]; };
    std::array<float, 4> rows{};
    float allRound = 0;
    float blending = 0;
    for (int k = 1; k <= size; ++k) {
        const std::array<cv::Point, 4> beside{{{size + 1, k}, {k, size + 1}, {0, k}, {k, 0}}};
        for (int side = 0; side < 4; ++side) {
            auto cell = cellAt(beside[side]);
            if (joined[side] || !cell.visible) continue;
            for (auto& edge : cell.sides) edge.visible = true;
            const float likeness = stickerLikeness(cell, face.reach) / face.score;
            rows[side] += likeness / static_cast<float>(size);
            const auto inner = cellAt({std::clamp(beside[side].x, 1, size), std::clamp(beside[side].y, 1, size)});
            if (colourDistance(cell.colour, inner.colour) > kSameColour) continue;
            allRound += likeness / static_cast<float>(4 * size);
            blending += 1 / static_cast<float>(4 * size);
        }
    }
    const float goesOn = std::max((std::ranges::max(rows) - 0.6F) / 0.4F, (allRound - 0.2F) / 0.25F);
    face.score *= 1 - std::clamp(goesOn, 0.0F, 0.8F);
    // Lines ruled on paper have the same colour outside as inside.
    face.score *= 1 - std::clamp(blending - 0.5F, 0.0F, 0.2F);
    return face;
}

}  // namespace cubelens
