#include "scanner/follow/colour_map.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <opencv2/core.hpp>
#include <opencv2/core/hal/intrin.hpp>

namespace cubelens::following {
namespace {

constexpr int kPixelsPerCell = 8;
// How far the map reaches beyond a face that is seen straight on, in pixels: for the corners, and for a quick hand.
constexpr int kMargin = 26;
constexpr int kLanes = 8;
constexpr int kBrightness = kColourCount;  // Its lane.
// A support of 1, in fixed point.
constexpr float kUnit = 256;
constexpr std::int16_t kNever = 16000;
// A sticker is read at its middle and at four points around that.
constexpr int kPoints = 5;
constexpr float kReach = 0.26F;  // Cells.
// The share of a cube that no finger covers.
constexpr float kUncovered = 0.7F;

std::array<cv::Point2f, kPoints> pointsOf(const Tile& tile) {
    const auto falling = (tile.across + tile.down) * kReach;
    const auto rising = (tile.across - tile.down) * kReach;
    return {tile.centre, tile.centre + falling, tile.centre - falling, tile.centre + rising, tile.centre - rising};
}

/// In cells that are seen straight on.
float areaOf(const Tile& tile) {
    // A slanted sticker counts for more than its pixels: else one large face outweighs the two that are really there.
    constexpr float kBulge = 0.75F;
    const float cross = tile.across.x * tile.down.y - tile.across.y * tile.down.x;
    const float area = std::min(std::abs(cross) / (kPixelsPerCell * kPixelsPerCell), 1.15F);
    return area * (1 + kBulge * (1 - area));
}

/// What brings a dark cube up to the brightness that the palette expects.
float gainFor(const cv::Mat3f& cube) {
    constexpr float kUsualBrightness = 0.7F;
    constexpr int kPercentile = 90;
    std::vector<float> values;
    for (const auto& rgb : cube) values.push_back(strongest(rgb));
    const auto bright = values.begin() + std::ssize(values) * kPercentile / 100;
    std::ranges::nth_element(values, bright);
    return kUsualBrightness / std::clamp(*bright, kUsualBrightness / kMostGain, kUsualBrightness);
}

}  // namespace

PerColour<float> oddsOf(const Tint& tint, const Palette& palette, const Surroundings& surroundings) {
    // How often some colour of the cube's turns up beside it, and on a sticker of another colour. These bound the odds.
    constexpr float kBeside = 0.04F;
    constexpr float kMisread = 0.006F;
    auto odds = palette.densities(tint);
    const float any = std::accumulate(odds.begin(), odds.end(), 0.0F);
    const float around = surroundings.density(tint);
    const float floor = (1 - kUncovered) * around + kMisread * any;
    for (auto& colour : odds) colour = (kUncovered * colour + floor) / (around + kBeside * any);
    return odds;
}

float Glance::ideal() const {
    float sum = 0;
    for (const auto& clue : clues) sum += std::ranges::max(clue.support);
    return sum;
}

Expectation::Expectation(int size, float surprise) {
    auto costs = cv::Vec<std::int16_t, kLanes>::all(kNever);
    std::fill_n(costs.val, kColourCount, cv::saturate_cast<std::int16_t>(surprise * kUnit * kPoints));
    costs_.assign(std::size_t{1} * kFaceCount * size * size, costs);
}

void Expectation::allow(const Cube& cube, float cost) {
    const auto most = cv::saturate_cast<std::int16_t>(cost * kUnit * kPoints);
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) {
        auto& known = costs_[facelet][index(cube[facelet])];
        known = std::min(known, most);
    }
}

ColourMap::ColourMap(const Pyramid& pyramid, const Palette& palette, const Tiling& tiling, cv::Point2f centre,
                     float scale)
    : tiling_(&tiling), centre_(centre), scale_(scale) {
    // No cube reaches further from its centre than this share of its width.
    constexpr float kOutline = 0.85F;
    // Added to a brightness, so that noise in the dark is not taken for seams.
    constexpr float kLift = 0.1F;
    const auto cells = static_cast<float>(size());
    const Grid window{size(),
                      {scale, 0, centre.x - scale * cells / 2, 0, scale, centre.y - scale * cells / 2, 0, 0, 1}};
    const int margin = cvRound(kMargin * finenessOf(size()));
    auto colours = pyramid.straightened(window, kPixelsPerCell, margin);
    const int side = colours.cols;
    colours *= gainFor(colours(cv::Rect(margin, margin, side - 2 * margin, side - 2 * margin)));
    const auto offsetOf = [&](int x, int y) {
        return (cv::Point2f(cv::Point(2 * x + 1 - side, 2 * y + 1 - side))) / (2 * kPixelsPerCell);
    };
    const auto isInPicture = [&](int x, int y) { return pyramid.contains(centre + offsetOf(x, y) * scale); };

    Surroundings surroundings;
    tints_.create(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            tints_(y, x) = tintOf(colours(y, x));
            const auto offset = offsetOf(x, y) / (kOutline * cells);
            if ((x + y) % 2 == 0 && offset.dot(offset) > 1 && isInPicture(x, y)) surroundings.add(tints_(y, x));
        }
    }

    cv::Mat1f odds(side * side, kLanes, 1 - kUncovered);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            auto* const pixel = odds[y * side + x];
            if (isInPicture(x, y)) std::ranges::copy(oddsOf(tints_(y, x), palette, surroundings), pixel);
            pixel[kBrightness] = strongest(colours(y, x)) + kLift;
        }
    }
    cv::log(odds, odds);
    pixels_.resize(odds.rows);
    odds.convertTo(cv::Mat(odds.size(), CV_16S, pixels_.data()), CV_16S, kUnit);
}

/// Gives `visit` each tile, the sum of its points' pixels, and their weight. Returns the support of the shape alone.
float ColourMap::read(const Stance& stance, const auto& visit) const {
    // What it counts that a sticker is brighter than the seams around it, and the limits of that, as logarithms.
    constexpr float kRelief = 2;
    constexpr float kHighest = 0.5F;
    constexpr float kLowest = -0.25F;
    const int side = tints_.cols;
    const float zoom = kPixelsPerCell / scale_;
    auto onMap = stance;
    onMap.centre = (stance.centre - centre_) * zoom + cv::Point2f(cv::Point(side, side)) / 2;
    onMap.scale *= zoom;
    tiling_->draw(onMap, tiles_);

    // All of a tile's points lie this near to its middle.
    const float reach = onMap.scale + 1;
    const cv::Rect2f inside(reach, reach, static_cast<float>(side) - 2 * reach, static_cast<float>(side) - 2 * reach);
    // A turn then counts for as much on a big cube as on a 3x3x3.
    const float worth = 1 / finenessOf(size());
    float shape = 0;
    for (const auto& tile : tiles_) {
        const float area = worth * areaOf(tile);
        if (!inside.contains(tile.centre)) {
            shape -= area;
            continue;
        }
        auto sum = cv::v_setzero_s16();
        for (const auto& point : pointsOf(tile)) sum = cv::v_add_wrap(sum, cv::v_load(at(point).val));
        visit(tile, sum, area / (kUnit * kPoints));
        const auto seams = [&](const cv::Point2f& step) {
            return at(tile.centre + step / 2)[kBrightness] + at(tile.centre - step / 2)[kBrightness];
        };
        const int relief = 2 * at(tile.centre)[kBrightness] - std::max(seams(tile.across), seams(tile.down));
        shape += area * kRelief * std::clamp(static_cast<float>(relief) / (2 * kUnit), kLowest, kHighest);
    }
    return shape;
}

float ColourMap::fit(const Stance& stance, const Expectation& expected) const {
    float colours = 0;
    const float shape = read(stance, [&](const Tile& tile, cv::v_int16x8 sum, float weight) {
        const auto best = cv::v_reduce_max(cv::v_sub_wrap(sum, cv::v_load(expected.costs_[tile.facelet].val)));
        colours += weight * static_cast<float>(best);
    });
    return shape + colours;
}

Glance ColourMap::glance(const Stance& stance) const {
    Glance glance{stance};
    glance.shape = read(stance, [&](const Tile& tile, cv::v_int16x8 sum, float weight) {
        Pixel supports;
        cv::v_store(supports.val, sum);
        auto& clue = glance.clues.emplace_back(Glance::Clue{tile.facelet});
        for (int colour = 0; colour < kColourCount; ++colour)
            clue.support[colour] = weight * static_cast<float>(supports[colour]);
    });
    return glance;
}

Texture ColourMap::texture(const Stance& stance, const Cube& cube) const {
    // Seams are all darker or all brighter than the sticker by this much, or have that much less support for its
    // colour.
    constexpr float kOtherBrightness = 0.03F * kUnit;
    constexpr float kOtherColour = 1.0F * kUnit;
    Support byColour{};
    float seamed = 0;
    read(stance, [&](const Tile& tile, cv::v_int16x8 /*sum*/, float weight) {
        const int colour = index(cube[tile.facelet]);
        const auto& middle = at(tile.centre);
        const auto hasSeams = [&](int sign) {
            return std::ranges::all_of(std::array{tile.across, -tile.across, tile.down, -tile.down},
                                       [&](const cv::Point2f& step) {
                                           const auto& side = at(tile.centre + step / 2);
                                           return sign * (middle[kBrightness] - side[kBrightness]) > kOtherBrightness ||
                                                  middle[colour] - side[colour] > kOtherColour;
                                       });
        };
        const float support = weight * static_cast<float>(std::max<int>(middle[colour], 0));
        byColour[colour] += support;
        if (hasSeams(1) || hasSeams(-1)) seamed += support;
    });
    const float all = std::accumulate(byColour.begin(), byColour.end(), 1e-3F);
    return {seamed / all, 1 - std::ranges::max(byColour) / all};
}

void ColourMap::teach(Palette& palette, const Stance& stance, const Cube& cube, float seconds) const {
    read(stance, [&](const Tile& tile, cv::v_int16x8 /*sum*/, float /*weight*/) {
        const auto colour = cube[tile.facelet];
        for (const auto& point : pointsOf(tile)) {
            const cv::Point pixel(static_cast<int>(point.x), static_cast<int>(point.y));
            const float odds = std::exp(static_cast<float>(at(point)[index(colour)]) / kUnit);
            // The chance that the point shows the sticker, and not a finger.
            const float shown = std::max(0.0F, 1 - (1 - kUncovered) / odds);
            palette.learn(colour, tints_(pixel), shown * seconds * areaOf(tile) / kPoints);
        }
    });
    palette.settle();
}

}  // namespace cubelens::following
