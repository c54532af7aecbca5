#include "scanner/locate/face_score.hpp"

#include <algorithm>

#include "calibration/hsv_range.hpp"
#include "solver/puzzle/puzzle.hpp"

// A grid's score is the product of three shares: how well its cells are shaped like stickers, how well they are
// coloured like them, and, once it is verified, how clearly the pattern ends at its border.

namespace cubelens {
namespace {

/// The cells' mean likeness to stickers, and that of the worst row or column: a grid that lies one cell off its face
/// has one line on the background, and a good mean all the same.
float shapeScore(const std::vector<Cell>& cells, int size, float reach) {
    constexpr float kShareOfWorstLine = 0.35F;
    // A centre may bear a logo, so it weighs less in the mean, and is never worse than this in its lines.
    constexpr float kCentreWeight = 0.3F;
    constexpr float kWorstCentre = 0.6F;
    const auto centre = Puzzle::of(size).fixedCell();
    std::vector<float> lines(std::size_t{2} * size);
    float total = 0;
    float weights = 0;
    for (int at = 0; at < size * size; ++at) {
        const float likeness = stickerLikeness(cells[at], reach);
        const float weight = at == centre ? kCentreWeight : 1;
        total += weight * likeness;
        weights += weight;
        for (const int line : {at / size, size + at % size})
            lines[line] += at == centre ? std::max(likeness, kWorstCentre) : likeness;
    }
    return std::lerp(total / weights, std::ranges::min(lines) / static_cast<float>(size), kShareOfWorstLine);
}

/// From 0 for grey to 1 for a sticker's colour. In the dark, noise must not pass for colour.
float vividness(const Rgb& colour) {
    constexpr float kGreySaturation = 0.15F;
    constexpr float kVividSaturation = 0.4F;
    constexpr float kNoise = 0.02F;  // Added to the brightness.
    const auto [least, most] = std::minmax({colour[0], colour[1], colour[2]});
    return ramp((most - least) / (most + kNoise), kGreySaturation, kVividSaturation);
}

/// Stickers are vivid or white. Tiles and keys are seldom vivid, and often dark grey.
float colourScore(const std::vector<Cell>& cells, float exposure) {
    // As shares of the exposure.
    constexpr float kDimmestWhite = 0.45F;
    constexpr float kDarkGrey = 0.25F;
    // What a face keeps of its score when no cell is vivid, and when all are dark grey.
    constexpr float kIfColourless = 0.8F;
    constexpr float kIfMurky = 0.3F;
    constexpr float kEnoughVivid = 1.0F / 3;
    float vividShare = 0;
    float murkyShare = 0;
    for (const auto& cell : cells) {
        const float vivid = vividness(cell.colour);
        const float dark = ramp(strongest(cell.colour) / (exposure + kDarkest), kDimmestWhite, kDarkGrey);
        vividShare += vivid / static_cast<float>(cells.size());
        murkyShare += (1 - vivid) * dark / static_cast<float>(cells.size());
    }
    return std::lerp(kIfColourless, 1.0F, ramp(vividShare, 0, kEnoughVivid)) * std::lerp(1.0F, kIfMurky, murkyShare);
}

bool isSameColour(const Rgb& a, const Rgb& b) {
    constexpr double kSameColour = 0.14;   // Radians between the two, as directions in RGB.
    constexpr double kShadeWeight = 0.35;  // Radians for a factor of e in brightness.
    constexpr double kDark = 0.05;         // Added to each brightness, since the dark has no hue.
    const double first = cv::norm(a) + kDark;
    const double second = cv::norm(b) + kDark;
    return cv::norm(a / first - b / second) + kShadeWeight * std::abs(std::log(first / second)) <= kSameColour;
}

/// What lies in the ring of cells around a face. Likenesses are shares of the face's own score.
struct Surroundings {
    float clearestRow = 0;           ///< The mean likeness along the side where it is highest.
    float sameColoured = 0;          ///< The share of the ring that has the colour of the face's cell beside it.
    float sameColouredLikeness = 0;  ///< The same, with each cell counted by its likeness.
};

Surroundings surroundingsOf(const Pyramid& pyramid, const Sighting& face, const std::array<bool, 4>& joined) {
    const int size = face.grid.size;
    const float shareOfRow = 1 / static_cast<float>(size);
    const auto cells = measureCells(pyramid, face.grid, true);
    const auto cellAt = [&](cv::Point at) { return cells[at.y * (size + 2) + at.x]; };
    Surroundings around;
    for (int side = 0; side < 4; ++side) {
        float row = 0;
        for (int k = 1; k <= size && !joined[side]; ++k) {
            const auto inner = std::array<cv::Point, 4>{{{size, k}, {k, size}, {1, k}, {k, 1}}}[side];
            auto outer = cellAt(inner + kOutward[side]);
            if (!outer.visible) continue;
            // An edge beyond the picture gets no benefit of the doubt here, where that would count against the face.
            for (auto& edge : outer.edges) edge.visible = true;
            const float likeness = stickerLikeness(outer, face.reach) / face.score;
            row += likeness * shareOfRow;
            if (!isSameColour(outer.colour, cellAt(inner).colour)) continue;
            around.sameColoured += shareOfRow / 4;
            around.sameColouredLikeness += likeness * shareOfRow / 4;
        }
        around.clearestRow = std::max(around.clearestRow, row);
    }
    return around;
}

}  // namespace

float Sighting::merit() const {
    // A 2x2x2 has fewer edges to get right by chance, and is found inside every 3x3x3.
    constexpr float kHandicapOfSmallest = 0.16F;
    return score - (grid.size == Puzzle::kSmallest ? kHandicapOfSmallest : 0);
}

bool Sighting::isConvincing() const {
    constexpr float kConvincingMerit = 0.62F;
    return merit() >= kConvincingMerit;
}

Sighting scored(const Pyramid& pyramid, const Grid& grid, const std::vector<Cell>& cells) {
    const float reach = stickerReach(cells);
    return {grid, shapeScore(cells, grid.size, reach) * colourScore(cells, exposureOn(cells, pyramid)), reach};
}

bool isUsable(const Grid& grid) {
    constexpr float kSmallestPitch = 8;  // Pixels.
    return grid.isPlausible() && grid.pitch() >= kSmallestPitch;
}

Sighting refined(const Pyramid& pyramid, Grid grid, int rounds) {
    // A later round lies more exactly on the edges, and wins with this share of the best score.
    constexpr float kNearlyAsGood = 0.97F;
    Sighting best{grid};
    for (int round = 0; round <= rounds && isUsable(grid); ++round) {
        const auto cells = measureCells(pyramid, grid);
        const auto now = scored(pyramid, grid, cells);
        if (now.score > kNearlyAsGood * best.score) best = now;
        if (round < rounds) grid = alignedToEdges(grid, cells);
    }
    return best;
}

Sighting verified(const Pyramid& pyramid, Sighting face, const std::array<bool, 4>& joined) {
    // The likenesses from which the pattern is thought to go on, and at which that is certain.
    constexpr float kSuspectRow = 0.6F;
    constexpr float kSuspectRing = 0.2F;
    constexpr float kCertainRing = 0.45F;
    constexpr float kMostLostToPattern = 0.8F;
    // Lines ruled on paper have the same colour outside as inside, on more than this share of the ring.
    constexpr float kUsualSameColoured = 0.5F;
    constexpr float kMostLostToBlending = 0.2F;
    const auto around = surroundingsOf(pyramid, face, joined);
    const float goesOn = std::max(ramp(around.clearestRow, kSuspectRow, 1),
                                  ramp(around.sameColouredLikeness, kSuspectRing, kCertainRing));
    face.score *= 1 - std::min(goesOn, kMostLostToPattern);
    face.score *= 1 - std::clamp(around.sameColoured - kUsualSameColoured, 0.0F, kMostLostToBlending);
    return face;
}

}  // namespace cubelens
