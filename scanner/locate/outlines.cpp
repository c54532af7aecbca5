#include "scanner/locate/outlines.hpp"

#include <algorithm>

#include "scanner/maths/geometry.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::finding {
namespace {

// A patch has a say about a face from this chance up, and two speak of the same one within this gap.
constexpr float kLeastSay = 0.15F;
constexpr float kSameFace = 0.22F;

float sideOf(const Quad& quad) {
    return std::sqrt(std::abs((quad[2] - quad[0]).cross(quad[3] - quad[1])) / 2);
}

float distanceAtTurn(const Quad& face, const Quad& other, int turns) {
    float sum = 0;
    for (int k = 0; k < 4; ++k) {
        const auto offset = other[(k + turns) % 4] - face[k];
        sum += std::sqrt(offset.dot(offset));
    }
    return sum / 4;
}

int nearestTurn(const Quad& face, const Quad& other) {
    return std::ranges::min({0, 1, 2, 3}, {}, [&](int turns) { return distanceAtTurn(face, other, turns); });
}

Quad through(const cv::Matx33f& homography, Quad quad) {
    for (auto& corner : quad) corner = Grid{1, homography}.at(corner.x, corner.y);
    return quad;
}

/// Patches that speak of one face.
struct Party {
    Quad corners{};
    float support = 0;  ///< The sum of their chances.
};

/// The surest patch gathers those that agree with it, and so on with the rest. Each corner is placed by the patches
/// that are surest of it.
std::vector<Party> partiesOf(std::vector<Patch> patches) {
    std::erase_if(patches, [](const Patch& patch) { return chanceOfFace(patch.chances) < kLeastSay; });
    std::ranges::stable_sort(patches, std::greater(), [](const Patch& patch) {
        return chanceOfFace(patch.chances) / std::ranges::max(patch.errors);
    });
    std::vector<Party> parties;
    while (!patches.empty()) {
        const auto leader = patches.front().corners;
        auto& party = parties.emplace_back();
        std::array<float, 4> weights{};
        std::erase_if(patches, [&](const Patch& patch) {
            if (gapBetween(leader, patch.corners) > kSameFace) return false;
            const int turns = nearestTurn(leader, patch.corners);
            const float chance = chanceOfFace(patch.chances);
            party.support += chance;
            for (int k = 0; k < 4; ++k) {
                const int own = (k + turns) % 4;
                const float weight = chance / (patch.errors[own] * patch.errors[own]);
                party.corners[k] += (patch.corners[own] - party.corners[k]) * (weight / (weights[k] += weight));
            }
            return true;
        });
    }
    std::erase_if(parties, [](const Party& party) { return !isConvex(party.corners); });
    return parties;
}

bool holds(const Quad& quad, const cv::Point2f& point) {
    return cv::pointPolygonTest(quad, point, false) > 0;
}

/// One look. What the face is, is the mean word of all the patches on it, whichever face they speak of.
std::optional<Outline> glance(const Pyramid& pyramid, const Quad& place) {
    const auto toPicture = windowAround(place);
    const auto patches = patchesOf(windowOn(pyramid, toPicture, {kWindow, kWindow}));
    std::vector<Patch> inPlace;
    std::ranges::copy_if(patches, std::back_inserter(inPlace), [](const Patch& patch) {
        return std::max(std::abs(2 * patch.middle.x - kWindow), std::abs(2 * patch.middle.y - kWindow)) < kFaceInWindow;
    });
    const auto parties = partiesOf(inPlace);
    if (parties.empty()) return std::nullopt;
    const auto face = std::ranges::max(parties, {}, &Party::support).corners;

    constexpr int kAcross = kWindow / kStride;
    constexpr float kToQuarters = 2.0F / kStride;
    Outline outline{.corners = through(toPicture, face),
                    .bend = {cv::Vec4f::all(0)},
                    .cover = {cv::Matx33f::diag({kToQuarters, kToQuarters, 1}) * toPicture.inv(),
                              cv::Mat1f(2 * kAcross, 2 * kAcross)}};
    std::vector<const Patch*> onFace;
    for (int at = 0; at < std::ssize(patches); ++at) {
        const auto& patch = patches[at];
        for (int k = 0; k < 4; ++k)
            outline.cover.chances(at / kAcross * 2 + k / 2, at % kAcross * 2 + k % 2) = patch.covered[k];
        if (holds(face, patch.middle) && pyramid.contains(Grid{1, toPicture}.at(patch.middle.x, patch.middle.y)))
            onFace.push_back(&patch);
    }
    if (onFace.empty() || !isConvex(outline.corners)) return std::nullopt;
    const float share = 1 / static_cast<float>(onFace.size());
    for (const auto* const patch : onFace) {
        for (int k = 0; k < kClasses; ++k) outline.chances[k] += share * patch->chances[k];
        outline.bend.widths += cv::Vec4f::all(share * patch->outerRows);
        outline.bend.pillow += share * patch->pillow;
    }
    return outline;
}

/// Moves the mean of some looks towards one more.
void blend(Outline& mean, const Outline& look, float share) {
    const int turns = nearestTurn(mean.corners, look.corners);
    for (int k = 0; k < 4; ++k) mean.corners[k] += (look.corners[(k + turns) % 4] - mean.corners[k]) * share;
    for (int k = 0; k < kClasses; ++k) mean.chances[k] = std::lerp(mean.chances[k], look.chances[k], share);
    mean.bend = {mean.bend.widths + (look.bend.widths - mean.bend.widths) * share,
                 std::lerp(mean.bend.pillow, look.bend.pillow, share)};
}

}  // namespace

bool Cover::hides(const cv::Point2f& point) const {
    // A sticker that mirrors the hand looks much like one under it.
    constexpr float kSure = 0.75F;
    const auto at = Grid{1, fromPicture}.at(point.x, point.y);
    return cv::Rect2f({}, cv::Size2f(chances.size())).contains(at) && chances(cvFloor(at.y), cvFloor(at.x)) > kSure;
}

Grid Outline::grid(int size) const {
    Grid cells{size};
    if (size >= Puzzle::kSmallestBig) cells.bend = {bend.widths, std::max(0.0F, bend.pillow)};
    cells.toPicture = cv::getPerspectiveTransform(cells.corners().data(), corners.data());
    return cells;
}

float Outline::side() const {
    return sideOf(corners);
}

float gapBetween(const Quad& face, const Quad& other) {
    return distanceAtTurn(face, other, nearestTurn(face, other)) / (sideOf(face) + 1e-6F);
}

Survey surveyed(const Pyramid& pyramid, std::span<const int> lengths) {
    // In patches: the least support for a place, and the least of another puzzle that is believed.
    constexpr float kLeastSupport = 0.8F;
    constexpr int kLeastOfOtherPuzzle = 32;
    constexpr float kSureOfOtherPuzzle = 0.985F;
    const cv::Size2f size = pyramid.size();
    Survey survey;
    std::vector<Party> parties;
    for (const int length : lengths) {
        const float step = std::max(size.width, size.height) / static_cast<float>(length);
        const auto padded = [&](float side) {
            const int whole = cvCeil(side / step / (2 * kStride) - 0.01F) * 2 * kStride;
            return std::clamp(whole, 2 * kStride, length > kLongestSurvey ? kLongestSurvey / 2 : kLongestSurvey);
        };
        const cv::Size window(padded(size.width), padded(size.height));
        const cv::Point2f start = (size - cv::Size2f(window) * step) / 2.0F;
        const cv::Matx33f toPicture(step, 0, start.x, 0, step, start.y, 0, 0, 1);
        const auto patches = patchesOf(windowOn(pyramid, toPicture, window));
        survey.otherPuzzle |= std::ranges::count_if(patches, [](const Patch& patch) {
                                  return patch.chances[kOtherPuzzle] > kSureOfOtherPuzzle;
                              }) >= kLeastOfOtherPuzzle;
        for (const auto& [corners, support] : partiesOf(patches)) {
            // A face at a coarse scale has few patches, and a chance likeness at a fine one has many.
            if (support >= kLeastSupport) parties.push_back({through(toPicture, corners), support / sideOf(corners)});
        }
    }
    std::ranges::stable_sort(parties, std::greater(), &Party::support);
    for (const auto& party : parties) {
        const auto repeats = [&](const Quad& place) { return gapBetween(place, party.corners) < kSameFace; };
        if (std::ranges::none_of(survey.places, repeats)) survey.places.push_back(party.corners);
    }
    return survey;
}

std::optional<Outline> lookedAt(const Pyramid& pyramid, Quad place, int agreeing) {
    constexpr float kInPlace = 0.06F;
    constexpr int kMostMoves = 4;
    std::optional<Outline> mean;
    for (int moves = 0, agreed = 0; agreed < agreeing;) {
        const auto look = glance(pyramid, place);
        if (!look) return std::nullopt;
        if (gapBetween(place, look->corners) > kInPlace && !mean) {
            if (++moves > kMostMoves) return std::nullopt;
        } else {
            blend(mean ? *mean : mean.emplace(*look), *look, 1 / static_cast<float>(++agreed));
        }
        if (chanceOfFace(look->chances) < kLeastSay) return mean;
        // Each look is from another side, so that they err differently.
        const auto next = mean ? mean->corners : look->corners;
        std::ranges::rotate_copy(next, next.begin() + (nearestTurn(place, next) + 1) % 4, place.begin());
        if (!isConvex(place)) return std::nullopt;
    }
    return mean;
}

}  // namespace cubelens::finding
