#include "scanner/follow/tracker.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "scanner/locate/cells.hpp"

namespace cubelens::following {
namespace {

// The merit that a cube needs to be kept in sight. A plain view of one has 20 to 60.
constexpr float kLeastMerit = 8;
// The claim that it needs to be found, and to need no second look.
constexpr float kLeastClaim = 20;
constexpr float kPlainClaim = 28;
// The share of other colours below which a sight is of one colour.
constexpr float kLeastVaried = 0.08F;

/// From 0 to 1. A cube shows its seams, or else three colours or more.
float likenessOf(const Texture& texture) {
    constexpr std::array kSeamed{0.15F, 0.45F};
    constexpr std::array kVaried{0.48F, 0.62F};
    return std::max(ramp(texture.seamed, kSeamed[0], kSeamed[1]), ramp(texture.varied, kVaried[0], kVaried[1]));
}

/// Between two places, deep seams count for more than they do in fitting: a palm that a side lights up has its colour.
float claimOf(const Tracker::Sight& sight) {
    constexpr float kExtraForSeams = 2;
    return sight.merit + kExtraForSeams * std::max(sight.best.shape, 0.0F);
}

/// A white cube with many fingers on it has little to claim with, but what shows of it is clean and of many colours.
bool isFound(const Tracker::Sight& sight) {
    constexpr float kFaintMerit = 11, kSpotless = 1, kMotley = 0.6F;
    return claimOf(sight) >= kLeastClaim ||
           (sight.merit >= kFaintMerit && sight.best.shortfall < kSpotless && sight.texture.varied > kMotley);
}

/// Of two cubes in one place, the larger explains more of the picture.
bool outshines(const Tracker::Sight& one, const Tracker::Sight& other, float lead) {
    const auto& a = one.best.stance;
    const auto& b = other.best.stance;
    const bool overlap = cv::norm(a.centre - b.centre) < std::max(a.scale, b.scale) * one.map.size() / 2;
    return claimOf(one) * (overlap ? a.scale / b.scale : 1) > lead * claimOf(other);
}

/// The guesses that this frame may decide between: the leader, and the best others on the plan and off it.
std::vector<std::size_t> contenders(const Lineup& lineup, std::span<const Match> matches) {
    constexpr int kOnPlan = 4;
    constexpr int kOffPlan = 2;
    constexpr float kWeightOfScore = 0.5F;
    const auto& guesses = lineup.guesses;
    std::vector<std::size_t> order(guesses.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t k) { return matches[k].support + kWeightOfScore * guesses[k].score; });
    std::vector<std::size_t> chosen{0};
    std::array<int, 2> taken{};
    for (const auto k : order) {
        const bool wrong = guesses[k].wrong;
        if (k > 0 && ++taken[wrong ? 1 : 0] <= (wrong ? kOffPlan : kOnPlan)) chosen.push_back(k);
    }
    return chosen;
}

}  // namespace

/// Without `starts`, the cube may be held any way.
Tracker::Sight Tracker::sightAt(const Pyramid& pyramid, const Lineup& lineup, const Spot& spot,
                                std::vector<Stance> starts) {
    const bool tracked = !starts.empty();
    constexpr int kFewStarts = 60;
    constexpr int kManyStarts = 300;
    Sight sight{ColourMap(pyramid, palette_, tiling_, spot.centre, spot.scale)};
    const StanceSearch search(sight.map);
    const auto consider = [&](std::span<const Stance> stances) {
        const auto known = sight.glances.size();
        for (const auto& stance : stances) sight.glances.push_back(search.glance(stance));
        lineup.match(std::span(sight.glances).subspan(known), sight.matches);
    };
    const auto stancesOfContenders = [&] {
        std::vector<Stance> stances;
        for (const auto k : contenders(lineup, sight.matches))
            stances.push_back(search.polished(sight.matches[k].stance, lineup.guesses[k].cube));
        return stances;
    };

    const auto expected = lineup.expectation();
    consider(search.anyhow(tracked && secondsFaint_ == 0 ? kFewStarts : kManyStarts, lineup.leader().cube, expected,
                           random_));
    if (!tracked) starts = stancesOfContenders();
    consider(search.near(starts, expected, random_));
    consider(stancesOfContenders());

    const auto best = std::ranges::max_element(sight.matches, {}, &Match::support);
    sight.best = *best;
    sight.texture = sight.map.texture(best->stance, lineup.guesses[best - sight.matches.begin()].cube);
    // A 2x2x2 has fewer stickers to show for itself, and a big cube more.
    const float fewer =
        std::max(1.0F, std::pow(3.0F / static_cast<float>(tiling_.size()), 1.5F)) / finenessOf(tiling_.size());
    sight.merit =
        likenessOf(sight.texture) * fewer * sight.best.support / std::pow(sight.best.stance.scale / spot.scale, 2.0F);
    return sight;
}

/// A spot tells the cube's size only roughly, so the map is drawn again until it has the size that is found on it.
Tracker::Sight Tracker::sightAround(const Pyramid& pyramid, const Lineup& lineup, const Spot& spot) {
    constexpr float kRightScale = 0.06F;
    constexpr int kRounds = 3;
    auto sight = sightAt(pyramid, lineup, spot, {});
    for (int round = 0; round < kRounds && sight.merit > kLeastMerit; ++round) {
        const auto found = sight.best.stance;
        if (std::abs(found.scale / sight.map.scale() - 1) < kRightScale) break;
        sight = sightAt(pyramid, lineup, {found.centre, found.scale}, {found});
    }
    return sight;
}

/// Where else the cube may be. A part of a cube passes for a smaller one, so every third place is around this one.
std::vector<Spot> Tracker::placesToSearch(const Pyramid& pyramid) {
    constexpr float kLarger = 1.45F;
    auto spots = spotsIn(pyramid, palette_, tiling_.size());
    // All of them for the first frame, and then one for each search.
    if (searches_++ == 0 || spots.empty()) return spots;
    if (spot_ && searches_ % 3 == 2) return {{spot_->centre, kLarger * spot_->scale}};
    return {spots[searches_ / 2 % spots.size()]};
}

bool Tracker::isPlain(const Sight& sight) const {
    constexpr float kShareOfUsual = 0.5F;
    constexpr float kClean = 3;  // A shortfall.
    return claimOf(sight) > kPlainClaim && sight.merit > kShareOfUsual * usualMerit_ && sight.best.shortfall < kClean;
}

std::optional<Tracker::Sight> Tracker::look(const Pyramid& pyramid, const Lineup& lineup, float seconds) {
    // How long a cube may be faint before it is looked for elsewhere, and how long it may be plain.
    constexpr float kSecondsFaint = 0.2F;
    constexpr float kSecondsPlain = 0.5F;
    // In which the scale follows the cube's, and colours are forgotten while there is no cube.
    constexpr float kScaleSeconds = 0.5F;
    constexpr float kFadeSeconds = 3;
    std::optional<Sight> sight;
    if (spot_) {
        auto starts = stances_;
        if (lineup.leader().stance) starts.push_back(*lineup.leader().stance);
        sight = sightAt(pyramid, lineup, *spot_, starts);
    }
    sinceSearch_ += seconds;
    if (!sight || (!isPlain(*sight) && secondsFaint_ >= kSecondsFaint) || sinceSearch_ > kSecondsPlain) {
        sinceSearch_ = 0;
        // A cube that has been in sight is not given up for one blurred frame.
        constexpr float kLoyalty = 1.2F;
        const float lead = sight && secondsFaint_ < kSecondsFaint ? kLoyalty : 1;
        for (const auto& spot : placesToSearch(pyramid)) {
            auto other = sightAround(pyramid, lineup, spot);
            if (!isFound(other) || (sight && !outshines(other, *sight, lead))) continue;
            sight = std::move(other);
            secondsKept_ = 0;
            wasVaried_ = wasVaried_ && spot_ && cv::norm(spot_->centre - sight->best.stance.centre) < spot_->scale;
            spot_ = {sight->best.stance.centre, sight->best.stance.scale};
        }
    }
    secondsFaint_ = sight && isPlain(*sight) ? 0 : secondsFaint_ + seconds;
    if (!sight || sight->merit < kLeastMerit) {
        wasVaried_ = false;
        palette_.fade(std::exp(-seconds / kFadeSeconds));
        palette_.settle();
        return std::nullopt;
    }

    const auto& found = sight->best.stance;
    // A cube that has only just been found, or is fainter than usual, may be misplaced.
    constexpr float kSecondsToTrust = 0.4F;
    constexpr float kUntrusted = 0.3F;
    constexpr float kTrusted = 0.8F;
    secondsKept_ += seconds;
    sight->trust =
        ramp(secondsKept_, 0, kSecondsToTrust) * ramp(sight->merit / std::max(usualMerit_, 1.0F), kUntrusted, kTrusted);
    usualMerit_ += (sight->merit - usualMerit_) * seconds;
    spot_ = {found.centre, std::lerp(spot_->scale, found.scale, seconds / kScaleSeconds)};
    stances_.clear();
    for (const auto k : contenders(lineup, sight->matches)) stances_.push_back(sight->matches[k].stance);
    // One side of one colour proves nothing. It tells how the cube lies only where a plain cube has become it.
    constexpr float kPlainSeams = 0.45F;
    if (sight->texture.varied >= kLeastVaried) {
        wasVaried_ = true;
    } else if (!wasVaried_ || !isPlain(*sight) || sight->texture.seamed < kPlainSeams) {
        sight.reset();
    } else {
        sight->trust = 0;
    }
    return sight;
}

void Tracker::learn(const Sight& sight, const Guess& guess, float seconds) {
    // The shortfall at which a frame teaches nothing.
    constexpr float kLearnShort = 6;
    if (sight.texture.varied < kLeastVaried) return;
    sight.map.teach(palette_, *guess.stance, guess.cube, seconds * (1 - ramp(sight.best.shortfall, 0, kLearnShort)));
}

}  // namespace cubelens::following
