#include "scanner/locate/locate.hpp"

#include <algorithm>
#include <span>

#include "scanner/locate/cells.hpp"
#include "scanner/locate/growth.hpp"
#include "scanner/locate/lattices.hpp"
#include "scanner/maths/geometry.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

// A grid is aligned from the first score up, may be the best face from the second, and may be part of a cube from the
// third.
constexpr float kHopelessScore = 0.15F;
constexpr float kFaintScore = 0.4F;
constexpr float kCandidateScore = 0.25F;
constexpr int kUsualSize = 3;
constexpr std::size_t kProposalsPerLevel = 48;
constexpr std::size_t kRefinedPerLevel = 5;

/// Enough of a grid to tell quickly whether another is the same.
struct Outline {
    cv::Point2f centre;
    float pitch;
    std::array<cv::Point2f, 4> corners;

    explicit Outline(const Grid& grid) : centre(grid.centre()), pitch(grid.pitch()), corners(grid.corners()) {}

    bool coincides(const Outline& other) const {
        // In cells.
        constexpr float kCentres = 0.25F;
        constexpr float kPitches = 0.1F;
        constexpr float kCorners = 0.4F;
        const auto near = [&](const cv::Point2f& offset, float cells) {
            return offset.dot(offset) < cells * cells * pitch * pitch;
        };
        return near(centre - other.centre, kCentres) && std::abs(other.pitch - pitch) < kPitches * pitch &&
               std::ranges::any_of(
                   other.corners, [&](const auto& corner) { return near(corner - corners[0], kCorners); });
    }
};

class Search {
public:
    Search(const Pyramid& pyramid, int size, std::vector<Sighting>& candidates)
        : pyramid_(pyramid), size_(size), candidates_(candidates) {}

    const Sighting& best() const { return best_; }

    /// Photos cropped to the face have little else to go by.
    void tryWholeFrame() {
        const cv::Size2f frame = pyramid_.size();
        constexpr std::array kInsets{-0.06F, 0.0F, 0.06F, 0.12F};  // Shares of the picture.
        std::vector<Proposal> proposals;
        for (const float inset : kInsets) {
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
        if (sighting.score > kCandidateScore) candidates_.push_back(sighting);
        if (sighting.score <= std::max(best_.score, kFaintScore)) return;
        if (const auto face = verified(pyramid_, sighting); face.score > best_.score) best_ = face;
    }

    const Pyramid& pyramid_;
    int size_;
    std::vector<Sighting>& candidates_;
    std::vector<Outline> tried_;
    Sighting best_;
};

/// The clearest part of a face scores more than the whole does, so a face that holds another wins with a little less.
bool outdoes(const Sighting& face, const Sighting& other) {
    constexpr float kNearly = 0.13F;
    const auto holds = [](const Sighting& whole, const Sighting& part) {
        const auto corners = whole.grid.corners();
        return whole.isConvincing() && whole.grid.size > part.grid.size &&
               cv::pointPolygonTest(corners, part.grid.centre(), false) > 0;
    };
    return face.score + (holds(face, other) ? kNearly : 0) > other.score + (holds(other, face) ? kNearly : 0);
}

/// The clearest face of a big cube that the candidates are parts of. Such faces join the candidates.
Sighting searchBigger(const Pyramid& pyramid, std::optional<int> size, std::vector<Sighting>& candidates) {
    constexpr std::size_t kMostSeeds = 4;
    auto seeds = candidates;
    std::ranges::stable_sort(seeds, std::greater(), &Sighting::score);
    std::vector<Outline> tried;
    Sighting best;
    for (const auto& seed : seeds) {
        if (seed.grid.size != kUsualSize) continue;
        if (seed.score < kFaintScore || tried.size() == kMostSeeds || best.score > kClearScore) break;
        const Outline outline(seed.grid);
        if (std::ranges::any_of(tried, [&](const Outline& other) { return outline.coincides(other); })) continue;
        tried.push_back(outline);
        auto faces = grown(pyramid, seed, size.value_or(Puzzle::kLargest));
        std::erase_if(faces, [&](const Sighting& face) { return face.grid.size < size; });
        // The last line may be clutter, so the last two sizes compete.
        for (const auto& rough : std::span(faces).last(std::min<std::size_t>(faces.size(), 2))) {
            const auto face = verified(pyramid, candidates.emplace_back(refined(pyramid, rough.grid, 2)));
            if (outdoes(face, best) && !goesOn(pyramid, face)) best = face;
        }
    }
    return best;
}

Sighting searchEverywhere(const Pyramid& pyramid, std::optional<int> size, std::vector<Sighting>& candidates,
                          const std::stop_token& stop) {
    Search search(pyramid, std::min(size.value_or(kUsualSize), kUsualSize), candidates);
    search.tryWholeFrame();
    std::vector<Blob> blobs;
    for (const auto& level : searchedLevels(pyramid)) {
        if (stop.stop_requested()) return {};
        addBlobs(level, pyramid.exposure(), blobs);
        search.tryBlobs(blobs);
        if (search.best().merit() >= kClearScore) break;
    }
    if (size > kUsualSize) return searchBigger(pyramid, size, candidates);
    auto big = size ? Sighting() : searchBigger(pyramid, size, candidates);
    if (big.isConvincing() && (outdoes(big, search.best()) || goesOn(pyramid, search.best()))) return big;
    if (size || search.best().score >= kClearScore) return search.best();

    Search pocket(pyramid, Puzzle::kSmallest, candidates);
    pocket.tryWholeFrame();
    pocket.tryBlobs(blobs);
    if (pocket.best().isConvincing()) {
        search.tryAround(pocket.best().grid);
        big = searchBigger(pyramid, size, candidates);
        if (big.isConvincing() && outdoes(big, search.best())) return big;
    }
    // Clutter beside a 2x2x2 may pass for the rest of a poor 3x3x3, but never for a good one.
    constexpr float kClearlyBetter = 0.3F;
    const float margin = search.best().isConvincing() ? kClearlyBetter : kClearlyBetter / 2;
    const bool isPocket = pocket.best().isConvincing() && pocket.best().score > search.best().score + margin;
    if (isPocket) return pocket.best();
    return search.best().score < kFaintScore ? big : search.best();
}

}  // namespace

FoundFaces searchFaces(const Pyramid& pyramid, std::optional<int> size, const std::stop_token& stop) {
    FoundFaces found;
    std::vector<Sighting> candidates;
    if (auto best = searchEverywhere(pyramid, size, candidates, stop); best.merit() >= kFaintScore) {
        best.grid = best.grid.upright();
        found.best = best;
    }
    std::ranges::stable_sort(candidates, std::greater(), &Sighting::merit);
    for (const auto& candidate : candidates) {
        const auto repeats = [outline = Outline(candidate.grid)](const Sighting& other) {
            return outline.coincides(Outline(other.grid));
        };
        if (std::ranges::none_of(found.candidates, repeats)) found.candidates.push_back(candidate);
    }
    return found;
}

}  // namespace cubelens
