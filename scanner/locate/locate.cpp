#include "scanner/locate/locate.hpp"

#include <algorithm>

#include "scanner/locate/cells.hpp"
#include "scanner/locate/lattices.hpp"

namespace cubelens {
namespace {

constexpr float kHopelessScore = 0.15F;
constexpr float kFaintScore = 0.4F;
constexpr float kConvincingScore = 0.62F;
// A face this clear ends the search, and finer levels are not looked at.
constexpr float kClearScore = 0.7F;
// A 2x2x2 has fewer edges to get right by chance, and is found inside every 3x3x3.
constexpr float kPocketHandicap = 0.16F;
constexpr float kSmallestPitch = 8;
constexpr std::size_t kProposalsPerLevel = 48;
constexpr std::size_t kRefinedPerLevel = 5;

float chroma(const cv::Vec3f& colour) {
    const auto [least, most] = std::minmax({colour[0], colour[1], colour[2]});
    return (most - least) / (most + 0.08F);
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
        const float vivid = std::clamp((chroma(cell.colour) - 0.15F) / 0.25F, 0.0F, 1.0F);
        const float bright = std::max({cell.colour[0], cell.colour[1], cell.colour[2]}) / (exposure + 0.01F);
        coloured += vivid;
        murky += (1 - vivid) * std::clamp((0.45F - bright) / 0.2F, 0.0F, 1.0F);
    }
    const auto count = static_cast<float>(cells.size());
    return (0.8F + 0.2F * std::min(1.0F, 3 * coloured / count)) * (1 - 0.7F * murky / count);
}

Sighting scored(const Pyramid& pyramid, const Grid& grid, const std::vector<Cell>& cells) {
    const float reach = stickerReach(cells);
    return {grid, faceScore(cells, grid.size, reach) * colourScore(cells, pyramid.exposure()), reach};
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

float colourDistance(const cv::Vec3f& a, const cv::Vec3f& b) {
    // Shade counts for less than hue.
    const double first = cv::norm(a) + 0.05;
    const double second = cv::norm(b) + 0.05;
    return static_cast<float>(cv::norm(a / first - b / second) + 0.35 * std::abs(std::log(first / second)));
}

/// A keyboard, a chessboard or a colour chart goes on where a face ends: in one more row of clear cells, or all
/// round in fainter ones of the same colours.
Sighting verified(const Pyramid& pyramid, Sighting face) {
    constexpr float kSameColour = 0.14F;
    const int size = face.grid.size;
    const auto cells = measureCells(pyramid, face.grid.moved(-1, -1, size + 2));
    const auto cellAt = [&](cv::Point at) { return cells[at.y * (size + 2) + at.x]; };
    std::array<float, 4> rows{};
    float allRound = 0;
    float blending = 0;
    for (int k = 1; k <= size; ++k) {
        const std::array<cv::Point, 4> beside{{{k, 0}, {k, size + 1}, {0, k}, {size + 1, k}}};
        for (int side = 0; side < 4; ++side) {
            auto cell = cellAt(beside[side]);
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

/// Enough of a grid to tell quickly whether another is the same.
struct Outline {
    cv::Point2f centre;
    float pitch;
    std::array<cv::Point2f, 4> corners;

    explicit Outline(const Grid& grid) : centre(grid.centre()), pitch(grid.pitch()), corners(grid.corners()) {}

    bool coincides(const Outline& other) const {
        const auto near = [&](const cv::Point2f& offset, float cells) {
            return offset.dot(offset) < cells * cells * pitch * pitch;
        };
        return near(centre - other.centre, 0.25F) && std::abs(other.pitch - pitch) < 0.1F * pitch &&
               std::ranges::any_of(other.corners, [&](const auto& corner) { return near(corner - corners[0], 0.4F); });
    }
};

class Search {
public:
    Search(const Pyramid& pyramid, int size) : pyramid_(pyramid), size_(size) {}

    const Sighting& best() const { return best_; }

    /// Photos cropped to the face have little else to go by.
    void tryWholeFrame() {
        const cv::Size2f frame = pyramid_.size();
        std::vector<Proposal> proposals;
        for (const float inset : {-0.06F, 0.0F, 0.06F, 0.12F}) {
            const cv::Point2f near(inset * frame.width, inset * frame.height);
            const auto far = cv::Point2f(frame) - near;
            proposals.push_back({Grid::through({near, {far.x, near.y}, far, {near.x, far.y}}, size_), 0});
        }
        consider(proposals);
    }

    void tryBlobs(const std::vector<Blob>& blobs) { consider(proposeFaces(blobs, size_)); }

    /// The four faces that hold this smaller one.
    void tryAround(const Grid& part) {
        for (int corner = 0; corner < 4; ++corner)
            keep(refined(pyramid_, part.moved(-(corner % 2), -(corner / 2), size_), 2));
    }

private:
    void consider(const std::vector<Proposal>& proposals) {
        const float before = best_.score;
        std::vector<Sighting> rough;
        for (const auto& [grid, support] : proposals) {
            if (rough.size() >= (support > 2 ? kProposalsPerLevel : kProposalsPerLevel / 2)) break;
            if (!isUsable(grid) || !pyramid_.contains(grid.centre())) continue;
            const Outline outline(grid);
            if (std::ranges::any_of(tried_, [&](const Outline& tried) { return outline.coincides(tried); })) continue;
            tried_.push_back(outline);
            const auto cells = measureCells(pyramid_, grid);
            rough.push_back(scored(pyramid_, grid, cells));
            if (rough.back().score > kHopelessScore) rough.back() = refined(pyramid_, alignedToEdges(grid, cells), 0);
        }
        std::ranges::stable_sort(rough, std::greater(), &Sighting::score);
        rough.resize(std::min(rough.size(), kRefinedPerLevel));
        for (const auto& sighting : rough) {
            if (sighting.score > kHopelessScore) keep(refined(pyramid_, sighting.grid, 3));
        }
        if (best_.score > before) tryNeighbours();
    }

    void tryNeighbours() {
        const auto grid = best_.grid;
        for (const auto& step : {cv::Point(1, 0), cv::Point(-1, 0), cv::Point(0, 1), cv::Point(0, -1)}) {
            keep(refined(pyramid_, grid.moved(step.x, step.y, size_), 2));
        }
    }

    void keep(const Sighting& sighting) {
        if (sighting.score <= std::max(best_.score, kFaintScore)) return;
        if (const auto face = verified(pyramid_, sighting); face.score > best_.score) best_ = face;
    }

    const Pyramid& pyramid_;
    int size_;
    std::vector<Outline> tried_;
    Sighting best_;
};

float merit(const Sighting& face) {
    return face.score - (face.grid.size == 2 ? kPocketHandicap : 0);
}

Sighting searchEverywhere(const Pyramid& pyramid, std::optional<int> size) {
    Search search(pyramid, size.value_or(3));
    search.tryWholeFrame();
    std::vector<Blob> blobs;
    for (const auto& level : searchedLevels(pyramid)) {
        addBlobs(level, pyramid.exposure(), blobs);
        search.tryBlobs(blobs);
        if (merit(search.best()) >= kClearScore) break;
    }
    if (size || search.best().score >= kClearScore) return search.best();

    Search pocket(pyramid, 2);
    pocket.tryWholeFrame();
    pocket.tryBlobs(blobs);
    if (pocket.best().isConvincing()) search.tryAround(pocket.best().grid);
    // Clutter beside a 2x2x2 may pass for the rest of a poor 3x3x3, but never for a good one.
    constexpr float kClearlyBetter = 0.3F;
    const bool isPocket = pocket.best().isConvincing() && pocket.best().score > search.best().score + kClearlyBetter;
    return isPocket ? pocket.best() : search.best();
}

}  // namespace

bool Sighting::isConvincing() const {
    return merit(*this) >= kConvincingScore;
}

std::optional<Sighting> locateFace(const Pyramid& pyramid, const LocateOptions& options) {
    if (const auto& previous = options.previous) {
        const auto followed = refined(pyramid, *previous, 3);
        if (merit(followed) >= kClearScore && merit(verified(pyramid, followed)) >= kClearScore) return followed;
    }
    auto best = searchEverywhere(pyramid, options.size);
    if (merit(best) < kFaintScore) return std::nullopt;
    best.grid = best.grid.upright();
    return best;
}

}  // namespace cubelens
