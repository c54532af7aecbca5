#include "scanner/follow/evidence.hpp"

#include <algorithm>

#include "scanner/follow/lineup.hpp"

namespace cubelens::following {

float Look::weight() const {
    constexpr float kLooksPerSecond = 24;
    constexpr float kMostWeight = 0.8F;
    return std::min(kLooksPerSecond * seconds, kMostWeight);
}

Readings::Readings(const Look& look, const Scheme& centres, const std::optional<Stance>& held)
    : pieces_(std::size_t{Layout::kPlaces} * Layout::kValues) {
    constexpr float kShareOfRegrip = 0.7F;
    // It keeps the sums within their sixteen bits.
    constexpr float kWorstSticker = 9;
    constexpr int kCells = 9;
    struct Candidate {
        const Glance* glance;
        int grip;
        float support, promise;
    };
    const auto& sources = Puzzle::of(3).gripSources();
    std::vector<Candidate> candidates;
    float best = -HUGE_VALF;
    for (const auto& glance : look.glances) {
        const float ideal = glance.shape + glance.ideal();
        for (int grip = 0; grip < std::ssize(sources); ++grip) {
            float support = ideal;
            for (const auto& [facelet, colours] : glance.clues) {
                if (facelet % kCells == kCells / 2)
                    support += colours[index(centres[faceOf(sources[grip][facelet])])] - std::ranges::max(colours);
            }
            const float regrip =
                held ? costOfRegrip(held->rotation, glance.stance.rotation * gripRotations()[grip], 0) : 0;
            candidates.push_back({&glance, grip, support, support - kShareOfRegrip * regrip});
            best = std::max(best, support);
        }
    }
    const auto count = std::min<std::ptrdiff_t>(kLanes, std::ssize(candidates));
    std::ranges::partial_sort(candidates, candidates.begin() + count, std::greater(), &Candidate::promise);

    constexpr std::int16_t kNoReading = -8000;
    base_.fill(kNoReading);
    std::array<std::array<Lanes, kFaceCount>, std::size_t{kFaceCount} * kCells> stickers{};
    for (int lane = 0; lane < count; ++lane) {
        const auto& [glance, grip, support, promise] = candidates[lane];
        stances_.push_back(glance->stance.beforeGrip(grip));
        base_[lane] = std::max(kNoReading, cv::saturate_cast<std::int16_t>((support - best) * kUnit));
        for (const auto& [facelet, colours] : glance->clues) {
            const float most = std::ranges::max(colours);
            for (int face = 0; face < kFaceCount; ++face)
                stickers[sources[grip][facelet]][face][lane] = cv::saturate_cast<std::int16_t>(
                    std::max(colours[index(centres[face])] - most, -kWorstSticker) * kUnit);
        }
    }
    for (int place = 0; place < Layout::kPlaces; ++place) {
        for (int value = 0; value < Layout::kValues; ++value) {
            for (int side = 0; const int facelet : Layout::slotOf(place))
                pieces_[place * Layout::kValues + value] += stickers[facelet][Layout::homeOf(place, value, side++)];
        }
    }
}

Readings::Lanes Readings::supportOf(const Layout& layout) const {
    auto sum = base_;
    for (int place = 0; place < Layout::kPlaces; ++place) sum += at(place, layout[place]);
    return sum;
}

Readings::Lanes Readings::regripsFrom(const cv::Matx33f& rotation, float seconds) const {
    Lanes costs{};
    for (int lane = 0; const auto& stance : stances_)
        costs[lane++] = static_cast<std::int16_t>(kUnit * costOfRegrip(rotation, stance.rotation, seconds));
    return costs;
}

std::optional<int> Readings::bestOf(const Lanes& lanes) {
    const auto best = std::ranges::max_element(lanes);
    return *best > kMisread ? std::optional<int>(best - lanes.begin()) : std::nullopt;
}

}  // namespace cubelens::following
