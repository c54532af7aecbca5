#include "scanner/follow/stance_search.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include "scanner/locate/cells.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::following {
namespace {

constexpr float kQuarterTurn = std::numbers::pi_v<float> / 2;

enum Freedom : std::uint8_t { Across, Down, Pitch, Yaw, Roll, Scale, Rows, Layer, Body };

/// Moves a stance so that its stickers go about `step` cells.
Stance nudged(Stance stance, int freedom, float step, int size) {
    const float half = static_cast<float>(size) / 2;
    const float angle = step / half;
    if (freedom >= Layer) return stance.twistedBy(angle, freedom == Body);
    if (freedom == Rows) {
        constexpr float kWidest = 1.6F;
        stance.outerRows = std::clamp(stance.outerRows + step / 2, 1.0F, kWidest);
    } else if (freedom == Scale) {
        stance.scale *= 1 + angle / 2;
    } else if (freedom >= Pitch) {
        cv::Vec3f angles;
        angles[freedom - Pitch] = angle;
        stance.rotation = smallRotation(angles) * stance.rotation;
        // About the side that is seen, which then stays in its place.
        constexpr float kPivot = 0.9F;
        stance.centre += cv::Point2f(angles[1], -angles[0]) * (kPivot * half * stance.scale);
    } else {
        (freedom == Across ? stance.centre.x : stance.centre.y) += step * stance.scale;
    }
    return stance;
}

Stance jolted(Stance stance, float cells, int size, cv::RNG& random) {
    constexpr float kJoltTurn = 0.7F;  // Of a jolt to the side.
    for (const int freedom : {Across, Down, Pitch, Yaw, Roll})
        stance = nudged(stance, freedom, static_cast<float>(random.gaussian(cells * (freedom < Pitch ? 1 : kJoltTurn))),
                        size);
    return stance;
}

}  // namespace

float StanceSearch::oddity(const Stance& stance) const {
    // A twist is one more freedom with which to fit noise.
    constexpr float kTwisting = 1.5F;
    constexpr float kTwistRamp = 0.3F;  // The radians at which it costs that.
    // Further than this, the layer is the next cube's, twisted the other way.
    constexpr float kFurthest = 0.62F * kQuarterTurn;
    constexpr float kImpossible = 1000;
    constexpr float kGrowthSpread = 0.08F;  // Of the scale, about the map's.
    const float twist = std::abs(stance.twist);
    const float growth = (stance.scale / map_->scale() - 1) / kGrowthSpread;
    return twist > kFurthest ? kImpossible : kTwisting * ramp(twist, 0, kTwistRamp) + growth * growth / 2;
}

StanceSearch::Trial StanceSearch::tried(const Stance& stance, const Expectation& expected) const {
    return {stance, map_->fit(stance, expected) - oddity(stance)};
}

Glance StanceSearch::glance(const Stance& stance) const {
    auto glance = map_->glance(stance);
    glance.shape -= oddity(stance);
    return glance;
}

/// A compass search: for each size of step, each freedom is tried both ways.
void StanceSearch::climb(Trial& trial, const Expectation& expected, std::initializer_list<float> steps) const {
    for (const float step : steps) {
        for (int freedom = Across; freedom <= (trial.stance.twist == 0 ? Rows : Body); ++freedom) {
            if (freedom == Rows && map_->size() < Puzzle::kSmallestBig) continue;
            for (const float way : {step, -step}) {
                const auto next = tried(nudged(trial.stance, freedom, way, map_->size()), expected);
                if (next.fit <= trial.fit) continue;
                trial = next;
                break;
            }
        }
    }
}

/// A rigid cube settles either on the twisted layer or on the rest, so each is tried as the part that stays.
StanceSearch::Trial StanceSearch::bestTwist(const Trial& trial, const Expectation& expected) const {
    constexpr std::array kTwists{-0.7F, -0.35F, 0.35F, 0.7F};
    Trial best{trial.stance, -HUGE_VALF};
    auto rigid = trial.stance;
    rigid.twist = 0;
    for (int block = 0; block < kFaceCount * (map_->size() / 2); ++block) {
        rigid.twisted = kFaces[block % kFaceCount];
        rigid.depth = 1 + block / kFaceCount;
        for (const float twist : kTwists) {
            for (const bool layerStays : {false, true}) {
                const auto next = tried(rigid.twistedBy(twist, layerStays), expected);
                if (next.fit > best.fit) best = next;
            }
        }
    }
    return best;
}

void StanceSearch::keepBest(std::vector<Trial>& trials, std::size_t count) {
    constexpr float kSamePlace = 0.25F;  // Cells.
    constexpr float kSameAngle = 0.17F;  // Radians.
    std::ranges::stable_sort(trials, std::greater(), &Trial::fit);
    std::vector<Trial> kept;
    for (const auto& trial : trials) {
        const auto isSame = [&](const Trial& other) {
            const auto& a = trial.stance;
            const auto& b = other.stance;
            const float twist = a.twisted == b.twisted && a.depth == b.depth ? std::abs(a.twist - b.twist)
                                                                             : std::abs(a.twist) + std::abs(b.twist);
            return cv::norm(a.centre - b.centre) < kSamePlace * a.scale && twist < kSameAngle &&
                   angleBetween(a.rotation, b.rotation) < kSameAngle;
        };
        if (kept.size() < count && std::ranges::none_of(kept, isSame)) kept.push_back(trial);
    }
    trials = std::move(kept);
}

std::vector<Stance> StanceSearch::near(std::span<const Stance> starts, const Expectation& expected,
                                       cv::RNG& random) const {
    // How many starts are tried, how many cells off at most, and how many go on to each later round.
    constexpr int kJolts = 200;
    constexpr float kJolt = 0.7F;
    constexpr int kClimbed = 24;
    constexpr int kTwisted = 6;
    constexpr int kKept = 6;
    constexpr float kNearlyHalfWay = 0.38F * kQuarterTurn;
    std::vector<Trial> trials;
    for (int k = 0; k < kJolts; ++k) {
        auto start = starts[k % starts.size()];
        if (random.uniform(0, 2) == 0) start = start.twistedBy(-start.twist, random.uniform(0, 2) == 0);
        trials.push_back(tried(
            jolted(start, random.uniform(0.0F, kJolt * finenessOf(map_->size())), map_->size(), random), expected));
    }
    keepBest(trials, kClimbed);
    for (const auto& start : starts) trials.push_back(tried(start, expected));
    for (auto& trial : trials) climb(trial, expected, {0.35F, 0.2F});
    keepBest(trials, kTwisted);
    for (std::size_t k = trials.size(); k-- > 0;) {
        trials.push_back(bestTwist(trials[k], expected));
        if (const auto stance = trials[k].stance; stance.twist != 0)
            trials.push_back(tried(stance.twistedBy(-stance.twist, false), expected));
    }
    for (auto& trial : trials) climb(trial, expected, {0.25F, 0.12F});
    keepBest(trials, kKept);

    std::vector<Stance> found;
    for (const auto& [stance, fit] : trials) {
        found.push_back(stance);
        // Half way through a turn, the cube is as much the next one as the last.
        if (std::abs(stance.twist) > kNearlyHalfWay)
            found.emplace_back(stance).twist -= std::copysign(kQuarterTurn, stance.twist);
    }
    return found;
}

/// With its faces named so that it shows this cube best.
Stance StanceSearch::named(const Stance& stance, const Cube& cube) const {
    const auto clues = map_->glance(stance).clues;
    const auto& grips = cube.puzzle().gripSources();
    const auto best = std::ranges::max_element(grips, {}, [&](const std::vector<int>& sources) {
        float support = 0;
        for (const auto& clue : clues) support += clue.support[index(cube[sources[clue.facelet]])];
        return support;
    });
    return stance.beforeGrip(static_cast<int>(best - grips.begin()));
}

std::vector<Stance> StanceSearch::anyhow(int starts, const Cube& likeliest, const Expectation& expected,
                                         cv::RNG& random) const {
    constexpr float kAnyCost = 0.7F;   // Of a sticker that may have any colour.
    constexpr float kAnyShift = 0.5F;  // Cells.
    // One start in so many is named, and one in so many climbs.
    constexpr int kNamed = 3;
    constexpr int kClimbing = 10;
    constexpr std::size_t kKept = 3;
    const Expectation anything(map_->size(), kAnyCost);
    std::vector<Trial> trials;
    for (int k = 0; k < starts; ++k) {
        // Every way to hold a cube looks like one that is within an eighth of a turn about each axis.
        const auto angle = [&] { return random.uniform(-kQuarterTurn / 2, kQuarterTurn / 2); };
        const auto shift = [&] {
            return static_cast<float>(random.gaussian(kAnyShift)) * map_->scale() * finenessOf(map_->size());
        };
        const cv::Vec3f angles{angle(), angle(), angle()};
        const cv::Point2f offset{shift(), shift()};
        trials.push_back(tried({smallRotation(angles) * Stance().rotation, map_->centre() + offset,
                                map_->scale() * random.uniform(0.85F, 1.1F)},
                               anything));
    }
    keepBest(trials, starts / kNamed);
    for (auto& trial : trials) trial = tried(named(trial.stance, likeliest), expected);
    keepBest(trials, starts / kClimbing);
    for (auto& trial : trials) {
        climb(trial, expected, {0.35F, 0.2F});
        trial = tried(named(trial.stance, likeliest), expected);
    }
    keepBest(trials, 2 * kKept);
    for (auto& trial : trials) climb(trial, expected, {0.25F, 0.12F});
    keepBest(trials, kKept);
    std::vector<Stance> found;
    std::ranges::transform(trials, std::back_inserter(found), &Trial::stance);
    return found;
}

Stance StanceSearch::polished(const Stance& start, const Cube& cube) const {
    constexpr float kNever = 8;
    Expectation expected(cube.size(), kNever);
    expected.allow(cube, 0);
    auto trial = tried(start, expected);
    climb(trial, expected, {0.25F, 0.15F, 0.08F});
    return trial.stance;
}

std::vector<Spot> spotsIn(const Pyramid& pyramid, const Palette& palette, int size) {
    constexpr int kLongSide = 200;
    constexpr float kSmallestCell = 4;  // In the picture's own pixels.
    constexpr float kGrowth = 1.2F;
    constexpr std::size_t kSpots = 6;
    const auto& levels = pyramid.levels();
    const auto& [picture, zoom] = *std::find_if(levels.begin(), levels.end() - 1, [](const Pyramid::Level& level) {
        return std::max(level.picture.cols, level.picture.rows) <= kLongSide;
    });
    cv::Mat1f likeness(picture.size(), 0.0F);
    // As it is, and brightened as a cube against a window needs.
    for (const float gain : {1.0F, 0.7F * kMostGain}) {
        Surroundings surroundings;
        std::vector<Tint> tints;
        for (const auto& bgr : picture)
            surroundings.add(tints.emplace_back(tintOf(Rgb(bgr[2], bgr[1], bgr[0]) * (gain / 255))));
        std::transform(tints.begin(), tints.end(), likeness.begin(), likeness.begin(),
                       [&](const Tint& tint, float known) {
                           return std::max(known, std::ranges::max(oddsOf(tint, palette, surroundings)));
                       });
    }
    cv::log(cv::max(likeness, 1.0), likeness);

    // A square as wide as the cube, against the one of twice that width around it.
    std::vector<std::pair<double, Spot>> peaks;
    constexpr float kWiderThanAFace = 1.15F;
    const float cells = kWiderThanAFace * static_cast<float>(size);
    const auto widest = static_cast<float>(std::min(picture.cols, picture.rows));
    for (float width = std::max(3.0F, kSmallestCell * cells * zoom); width < widest; width *= kGrowth) {
        const auto meanOver = [&](float side) {
            cv::Mat1f mean;
            const int odd = static_cast<int>(side) | 1;
            cv::blur(likeness, mean, {odd, odd}, {-1, -1}, cv::BORDER_CONSTANT);
            return mean;
        };
        cv::Mat1f contrast = meanOver(width) - meanOver(2 * width);
        for (int k = 0; k < 2; ++k) {
            double height = 0;
            cv::Point at;
            cv::minMaxLoc(contrast, nullptr, &height, nullptr, &at);
            peaks.emplace_back(height * width,
                               Spot{(cv::Point2f(at) + cv::Point2f(0.5F, 0.5F)) / zoom, width / zoom / cells});
            cv::circle(contrast, at, cvRound(width), 0, cv::FILLED);
        }
    }
    std::ranges::stable_sort(peaks, std::greater(), [](const auto& peak) { return peak.first; });
    std::vector<Spot> spots;
    for (const auto& [height, spot] : peaks) {
        if (spots.size() < kSpots) spots.push_back(spot);
    }
    return spots;
}

}  // namespace cubelens::following
