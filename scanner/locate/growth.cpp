#include "scanner/locate/growth.hpp"

#include <algorithm>
#include <optional>
#include <span>

namespace cubelens {
namespace {

constexpr int kNone = -1;

struct Attempt {
    Sighting face;
    cv::Point fresh;  ///< The column and the row that are new. One of them may be `kNone`.
    float share = 0;  ///< How much the poorer of those is like stickers, against the rest of the face.
};

/// A grid may fit clutter by fitting the face worse, so the rest counts for at least the score that it had `before`.
float shareOfNewLines(std::vector<Cell> cells, int size, cv::Point fresh, float before) {
    const float reach = stickerReach(cells);
    float row = 0;
    float column = 0;
    float rest = 0;
    for (int at = 0; at < size * size; ++at) {
        // An edge beyond the picture gets no benefit of the doubt here.
        for (auto& edge : cells[at].edges) edge.visible = true;
        const float likeness = stickerLikeness(cells[at], reach);
        const bool inRow = at / size == fresh.y;
        const bool inColumn = at % size == fresh.x;
        row += inRow ? likeness : 0;
        column += inColumn ? likeness : 0;
        rest += inRow || inColumn ? 0 : likeness;
    }
    const bool both = fresh.x != kNone && fresh.y != kNone;
    const auto others = static_cast<float>((size - 1) * (both ? size - 1 : size));
    return (both ? std::min(row, column) : row + column) / static_cast<float>(size) / std::max(rest / others, before);
}

Attempt tried(const Pyramid& pyramid, Grid grid, cv::Point fresh, float before, int rounds) {
    Attempt attempt{{grid}, fresh};
    for (int round = 0; round <= rounds && isUsable(grid); ++round) {
        const auto cells = measureCells(pyramid, grid);
        attempt.face = scored(pyramid, grid, cells);
        attempt.share = shareOfNewLines(cells, grid.size, fresh, before);
        if (round < rounds) grid = alignedToEdges(grid, cells);
    }
    return attempt;
}

std::optional<Sighting> oneLarger(const Pyramid& pyramid, const Sighting& part) {
    // Outer rows are up to half as wide again as inner ones.
    constexpr std::array kWidths{1.0F, 1.3F};
    // A line of white stickers on white plastic, or one under a finger, has little more than clutter has.
    constexpr float kPromisingShare = 0.3F;
    constexpr float kLeastShare = 0.42F;
    constexpr std::size_t kAligned = 3;
    std::vector<Attempt> attempts;
    for (int corner = 0; corner < 4; ++corner) {
        const int right = corner % 2;
        const int below = corner / 2;
        auto grid = part.grid.moved(right - 1, below - 1, part.grid.size + 1);
        grid.bend = part.grid.bend;
        for (const float width : kWidths) {
            grid.bend.widths[right] = grid.bend.widths[2 + below] = width;
            attempts.push_back(tried(pyramid, grid, cv::Point(right, below) * part.grid.size, part.score, 0));
        }
    }
    std::ranges::stable_sort(attempts, std::greater(), &Attempt::share);
    std::optional<Sighting> best;
    for (const auto& rough : std::span(attempts).first(kAligned)) {
        if (rough.share < kPromisingShare) break;
        const auto attempt = tried(pyramid, rough.face.grid, rough.fresh, part.score, 3);
        if (attempt.share > kLeastShare && (!best || attempt.face.score > best->score)) best = attempt.face;
    }
    return best;
}

/// The face slid by one cell, to the side where the new line is clearest.
Attempt slid(const Pyramid& pyramid, const Sighting& face) {
    // A narrower line is on the next face of a cube.
    constexpr float kForeshortened = 0.88F;
    const int size = face.grid.size;
    Attempt best;
    for (const auto& step : kOutward) {
        const auto lineOf = [&](int way) { return way == 0 ? kNone : (way + 1) / 2 * (size - 1); };
        const auto attempt =
            tried(pyramid, face.grid.moved(step.x, step.y, size), {lineOf(step.x), lineOf(step.y)}, face.score, 2);
        const int side = step.x != 0 ? (step.x + 1) / 2 : 2 + (step.y + 1) / 2;
        if (attempt.share > best.share && attempt.face.grid.bend.widths[side] > kForeshortened) best = attempt;
    }
    return best;
}

}  // namespace

bool goesOn(const Pyramid& pyramid, const Sighting& face) {
    constexpr float kClearShare = 0.62F;
    constexpr float kAsGood = 0.9F;
    const auto beside = slid(pyramid, face);
    return beside.share > kClearShare && beside.face.score > kAsGood * face.score;
}

std::vector<Sighting> grown(const Pyramid& pyramid, const Sighting& part, int largest) {
    // A poor face may have grown into the clutter beside the cube.
    constexpr float kPoorScore = 0.7F;
    std::vector<Sighting> faces;
    for (auto face = part; face.grid.size < largest;) {
        const auto larger = oneLarger(pyramid, face);
        if (!larger) break;
        const auto beside = larger->score < kPoorScore ? slid(pyramid, *larger).face : Sighting();
        face = faces.emplace_back(beside.score > larger->score ? beside : *larger);
    }
    return faces;
}

}  // namespace cubelens
