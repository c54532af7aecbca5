#include "scanner/locate/cells.hpp"

#include <algorithm>

#include <opencv2/core.hpp>

#include "calibration/hsv_range.hpp"
#include "scanner/maths/least_squares.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

// In pixels of the straightened face.
constexpr int kCell = 16;
constexpr int kMargin = 5;
constexpr int kInterior = 4;   // Half the width of the patch that must be flat.
constexpr int kHalfStrip = 3;  // Half the width of the strip along which an edge is looked for.
constexpr int kNearestEdge = 4;
constexpr int kFarthestEdge = 11;

// Edges are measured against a brightness that is this much the cell's own, and for the rest the exposure.
constexpr float kOwnBrightness = 0.7F;
// As fractions of that brightness.
constexpr float kFaintestEdge = 0.025F;
constexpr float kClearEdge = 0.12F;
constexpr float kRoughSticker = 0.11F;
// What rounding and compression leave on a plain sticker, however dark it is. Of the full range.
constexpr float kGrain = 1.6F / 255;
// A face whose edges keep less than this share of their contrast is against a window.
constexpr float kBacklitContrast = 0.92F;

// The likeness of what lies outside the picture: better than a plain background, worse than a sticker.
constexpr float kUnseenSide = 0.55F;
// An edge is in the picture when this point beyond the cell's middle is. In cells.
constexpr float kBeyondEdge = 0.55F;

float length(const cv::Vec3f& v) {
    return std::sqrt(v.dot(v));
}

float square(float value) {
    return value * value;
}

/// A cell's interior, in blocks of 2 × 2 pixels.
struct Interior {
    std::array<std::array<cv::Vec3f, kInterior>, kInterior> blocks;
    cv::Vec3f mean;

    Interior(const cv::Mat3f& face, cv::Point middle) {
        for (int y = 0; y < kInterior; ++y) {
            const auto* const upper = &face(middle.y - kInterior + 2 * y, middle.x - kInterior);
            const auto* const lower = upper + face.cols;
            for (int x = 0, at = 0; x < kInterior; ++x, at += 2) {
                blocks[y][x] = (upper[at] + upper[at + 1] + lower[at] + lower[at + 1]) * 0.25F;
                mean += blocks[y][x] / (kInterior * kInterior);
            }
        }
    }

    /// How much the blocks differ from their neighbours. Haze changes a sticker evenly from one side to the other,
    /// and that does not count. Elsewhere it must, since the blurred edge between two stickers looks the same.
    float change(bool hazy) const {
        constexpr float kPairs = kInterior * (kInterior - 1);
        cv::Vec3f across;
        cv::Vec3f down;
        for (int a = 0; a < kInterior && hazy; ++a) {
            across += (blocks[a].back() - blocks[a].front()) / kPairs;
            down += (blocks.back()[a] - blocks.front()[a]) / kPairs;
        }
        float sum = 0;
        for (int a = 0; a < kInterior; ++a) {
            for (int b = 1; b < kInterior; ++b)
                sum +=
                    length(blocks[a][b] - blocks[a][b - 1] - across) + length(blocks[b][a] - blocks[b - 1][a] - down);
        }
        return sum / (2 * kPairs);
    }
};

Cell::Edge edgeOf(const cv::Mat3f& face, cv::Point middle, cv::Point outward, float brightness, float roughness,
                  bool backlit) {
    // profile[t] is the strip's colour between t and t + 1 pixels from the middle.
    std::array<cv::Vec3f, kFarthestEdge + 2> profile;
    const int step = outward.x + outward.y * face.cols;
    const int across = outward.x == 0 ? 1 : face.cols;
    const auto* const start = &face(middle) + (step < 0 ? step : 0);
    for (int t = kNearestEdge - 2; t < std::ssize(profile); ++t) {
        for (int k = -kHalfStrip; k < kHalfStrip; ++k) profile[t] += start[t * step + k * across];
    }
    std::array<cv::Vec3f, kFarthestEdge + 2> steps;
    std::array<float, kFarthestEdge + 2> change{};
    for (int t = kNearestEdge - 1; t <= kFarthestEdge + 1; ++t) {
        steps[t] = (profile[t] - profile[t - 1]) / (2 * kHalfStrip * brightness);
        change[t] = length(steps[t]);
    }
    const float highest = *std::max_element(change.begin() + kNearestEdge, change.end() - 1);
    const float enough = std::min(0.5F * highest, kClearEdge);
    for (int t = kNearestEdge; t <= kFarthestEdge; ++t) {
        if (change[t] <= enough) continue;
        // A step the other way is another edge: down to the black plastic, and straight up again to a window.
        const auto alongside = [&](int other) {
            return !backlit || steps[other].dot(steps[t]) > 0 ? change[other] : 0;
        };
        const float before = alongside(t - 1);
        const float after = alongside(t + 1);
        if (change[t] <= before || change[t] < after) continue;
        // The top of the parabola through the three steps places the edge between pixels.
        const float offset = 0.5F * (before - after) / (before - 2 * change[t] + after);
        const float height = square(change[t] + std::max(before, after));
        return {(static_cast<float>(t) + offset) / kCell,
                height / (height + square(2 * kFaintestEdge + 2 * roughness))};
    }
    return {};
}

// A small homography about the face's middle, and a change to the stickers' half width. Those of a bend follow.
constexpr int kEvenUnknowns = 9;

template <int Count>
Grid aligned(const Grid& grid, const std::vector<Cell>& cells) {
    // The unknowns are held near zero with these weights, where 1 is one clear edge.
    constexpr float kShift = 0.1F;
    constexpr float kShear = 0.2F;
    constexpr float kPerspective = 1.5F;
    constexpr float kWidth = 0.5F;
    constexpr float kRow = 0.3F;
    constexpr float kPillow = 3;
    constexpr std::array kFirmness{kShift,       kShear, kShift, kShear, kShift, kShift, kPerspective,
                                   kPerspective, kWidth, kRow,   kRow,   kRow,   kRow,   kPillow};
    using Unknowns = cv::Vec<float, Count>;
    RobustFit<Count> problem{.firmness = Unknowns(kFirmness.data())};
    problem.measurements.reserve(4 * cells.size());
    const float half = static_cast<float>(grid.size) / 2;
    const float reach = stickerReach(cells);
    const cv::Point2f middle(half, half);
    for (int at = 0; at < std::ssize(cells); ++at) {
        for (int k = 0; k < 4; ++k) {
            const auto& edge = cells[at].edges[k];
            const cv::Point2f n = kOutward[k];
            const auto drawn = middleOf(at, grid.size) - middle + n * reach;
            auto p = drawn;
            float error = edge.reach - reach;
            if constexpr (Count > kEvenUnknowns) {
                p = grid.bend.apply(drawn + middle, grid.size) - middle;
                error = n.dot(grid.bend.apply(drawn + middle + n * error, grid.size) - middle - p);
            }
            const auto before = [&](float along) { return std::min(along + half - 1, 0.0F); };
            const std::array slopes{n.x * p.x,
                                    n.x * p.y,
                                    n.x,
                                    n.y * p.x,
                                    n.y * p.y,
                                    n.y,
                                    -n.dot(p) * p.x,
                                    -n.dot(p) * p.y,
                                    1.0F,
                                    n.x * before(drawn.x),
                                    -n.x * before(-drawn.x),
                                    n.y * before(drawn.y),
                                    -n.y * before(-drawn.y),
                                    -p.x * p.y * (n.x * p.y + n.y * p.x) / (half * half)};
            problem.measurements.push_back({Unknowns(slopes.data()), error, edge.evidence * cells[at].flatness});
        }
    }
    const auto fit = problem.solved(kEdgeTolerances);
    const cv::Matx33f change(1 + fit[0], fit[1], fit[2], fit[3], 1 + fit[4], fit[5], fit[6], fit[7], 1);
    const cv::Matx33f fromMiddle(1, 0, half, 0, 1, half, 0, 0, 1);
    Grid moved{grid.size, grid.toPicture * fromMiddle * change * fromMiddle.inv()};
    if constexpr (Count > kEvenUnknowns) {
        // A pillowed face that is tilted shows its far row narrower than the inner ones.
        constexpr float kNarrowest = 0.75F, kWidest = 1.75F, kPlumpest = 0.12F;
        for (int side = 0; side < 4; ++side)
            moved.bend.widths[side] =
                std::clamp(grid.bend.widths[side] + fit[kEvenUnknowns + side], kNarrowest, kWidest);
        moved.bend.pillow = std::clamp(grid.bend.pillow + fit[Count - 1], 0.0F, kPlumpest);
    }
    return moved;
}

/// How bright white is on these cells, from 0 to 1: far less than the picture's exposure, against a window.
float exposureOn(const std::vector<Cell>& cells, const Pyramid& pyramid) {
    // White is rarely more than this much brighter than a face's typical sticker.
    constexpr float kHeadroom = 2;
    // A window is blown out. Dark things before a bright wall are more often black keys than a cube.
    constexpr float kBlownOut = 0.94F;
    if (pyramid.exposure() < kBlownOut) return pyramid.exposure();
    std::vector<float> levels;
    levels.reserve(cells.size());
    for (const auto& cell : cells) levels.push_back(strongest(cell.colour));
    const auto typical = levels.begin() + std::ssize(levels) / 2;
    std::ranges::nth_element(levels, typical);
    return std::min(pyramid.exposure(), kHeadroom * *typical);
}

}  // namespace

std::vector<Cell> measureCells(const Pyramid& pyramid, const Grid& grid) {
    const int size = grid.size;
    const auto face = pyramid.straightened(grid, kCell, kMargin);
    const auto pixelOf = [&](int cell) {
        return cv::Point(cell % size, cell / size) * kCell + cv::Point(kMargin + kCell / 2, kMargin + kCell / 2);
    };
    std::vector<Cell> cells(std::size_t{1} * size * size);
    std::vector<Interior> interiors;
    interiors.reserve(cells.size());
    for (int at = 0; at < std::ssize(cells); ++at) cells[at].colour = interiors.emplace_back(face, pixelOf(at)).mean;
    const float exposure = exposureOn(cells, pyramid);
    // The brighter the rest of the picture, the more its haze takes from the edges.
    const float contrast = std::sqrt((exposure + kDarkest) / (pyramid.exposure() + kDarkest));
    const bool backlit = contrast < kBacklitContrast;
    for (int at = 0; at < std::ssize(cells); ++at) {
        auto& cell = cells[at];
        const auto inGrid = middleOf(at, size);
        const float brightness = kOwnBrightness * strongest(cell.colour) + (1 - kOwnBrightness) * exposure + kDarkest;
        const float roughness = interiors[at].change(backlit) / brightness;
        cell.flatness =
            1 / (1 + square(std::max(0.0F, roughness - (backlit ? kGrain / brightness : 0)) / kRoughSticker));
        cell.visible = pyramid.contains(grid.at(inGrid.x, inGrid.y));
        for (int k = 0; k < 4; ++k) {
            cell.edges[k] =
                edgeOf(face, pixelOf(at), kOutward[k], brightness * contrast, roughness / contrast, backlit);
            const auto border = inGrid + cv::Point2f(kOutward[k]) * kBeyondEdge;
            cell.edges[k].visible = pyramid.contains(grid.at(border.x, border.y));
        }
    }
    return cells;
}

float stickerReach(const std::vector<Cell>& cells) {
    constexpr float kNarrowest = 0.3F;
    constexpr float kUsual = 0.42F;
    constexpr float kTouching = 0.5F;
    constexpr float kLeastEvidence = 0.4F;
    std::vector<float> reaches{kUsual};
    for (const auto& cell : cells) {
        for (int k = 0; k < 2; ++k) {
            const auto& a = cell.edges[k];
            const auto& b = cell.edges[k + 2];
            if (std::min(a.evidence, b.evidence) > kLeastEvidence) reaches.push_back((a.reach + b.reach) / 2);
        }
    }
    const auto middle = reaches.begin() + std::ssize(reaches) / 2;
    std::ranges::nth_element(reaches, middle);
    return std::clamp(*middle, kNarrowest, kTouching);
}

float stickerLikeness(const Cell& cell, float reach) {
    if (!cell.visible) return 0;
    float sum = 0;
    for (const auto& side : cell.edges) {
        const float seen = side.evidence * closeness(side.reach - reach, kEdgeTolerances.back());
        sum += side.visible ? seen : std::max(seen, kUnseenSide);
    }
    return cell.flatness * sum / 4;
}

Grid alignedToEdges(const Grid& grid, const std::vector<Cell>& cells) {
    return grid.size < Puzzle::kSmallestBig ? aligned<kEvenUnknowns>(grid, cells)
                                            : aligned<kEvenUnknowns + 5>(grid, cells);
}

}  // namespace cubelens
