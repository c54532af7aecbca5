#include "scanner/locate/sampling.hpp"

#include <algorithm>

#include <opencv2/imgproc.hpp>

#include "calibration/masks.hpp"
#include "scanner/locate/haze.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

// A sticker is read in small blocks, which average the noise away but keep a glint or a logo apart from the rest.
constexpr int kBlock = 3;
// The part of a sticker's half width that is read, clear of its blurred edge.
constexpr float kReadShare = 0.68F;
// Logos cover up to two thirds of a centre, so it is read on a ring. As a part of its half width.
constexpr float kCentreRing = 0.74F;
// A face that is darker than this share of the picture's bright parts is under their haze.
constexpr float kBacklitShare = 0.4F;
// A face that is this frontal mirrors the screen below a webcam, and its gaps are wide enough to show how much.
constexpr float kFromTheFront = 0.85F;
constexpr int kRingBlocks = 20;
constexpr int kBlocksAcross = 6;

/// In cells, from the sticker's middle.
std::vector<cv::Point2f> blockOffsets(float reach, bool ring) {
    std::vector<cv::Point2f> offsets;
    for (int k = 0; k < (ring ? kRingBlocks : kBlocksAcross * kBlocksAcross); ++k) {
        const auto angle = static_cast<float>(2 * CV_PI * k / kRingBlocks);
        const cv::Point2f inSquare =
            cv::Point2f(cv::Point(k % kBlocksAcross, k / kBlocksAcross)) * (2.0F / (kBlocksAcross - 1));
        offsets.push_back(ring ? cv::Point2f(std::cos(angle), std::sin(angle)) * reach * kCentreRing
                               : (inSquare - cv::Point2f(1, 1)) * reach * kReadShare);
    }
    return offsets;
}

Rgb blockAt(const cv::Mat3f& face, const cv::Point2f& inGrid) {
    const cv::Point corner(inGrid * kCropPixelsPerCell - cv::Point2f(kBlock, kBlock) / 2);
    Rgb sum;
    for (int y = 0; y < kBlock; ++y) {
        for (int x = 0; x < kBlock; ++x) sum += face(corner.y + y, corner.x + x);
    }
    return sum / (kBlock * kBlock);
}

/// Glare adds white. Where part of a sticker is its usual colour with less white in it, that part is the truer.
Rgb beneathGlare(std::vector<Rgb> blocks, const Rgb& usual) {
    const auto weakest = [](const Rgb& rgb) { return std::min({rgb[0], rgb[1], rgb[2]}); };
    const auto vividness = [&](const Rgb& rgb) { return strongest(rgb) - weakest(rgb); };
    std::ranges::sort(blocks, {}, weakest);
    const int count = static_cast<int>(blocks.size()) / 4;
    Rgb deepest;
    for (int k = 0; k < count; ++k) deepest += blocks[k] / count;
    const auto tint = [](const Rgb& rgb) { return cv::normalize(rgb - Rgb::all((rgb[0] + rgb[1] + rgb[2]) / 3)); };
    constexpr float kSameHue = 0.85F;
    return vividness(deepest) > vividness(usual) && tint(deepest).dot(tint(usual)) > kSameHue ? deepest : usual;
}

/// A trimmed mean: that of the half of the blocks that lie nearest to their medoid, and the spread of all but the
/// wildest about it.
void summarise(std::vector<Rgb> blocks, bool mayGlare, Sample& sample) {
    const auto sortAround = [&](const Rgb& colour) {
        std::ranges::sort(blocks, {}, [&](const Rgb& block) { return (block - colour).dot(block - colour); });
    };
    sample.rgb = std::ranges::min(blocks, {}, [&](const Rgb& candidate) {
        float total = 0;
        for (const auto& block : blocks) total += std::sqrt(cv::norm(block - candidate, cv::NORM_L1));
        return total;
    });
    sortAround(sample.rgb);
    const int agreeing = static_cast<int>(blocks.size() + 1) / 2;
    sample.rgb = {};
    for (int k = 0; k < agreeing; ++k) sample.rgb += blocks[k] / agreeing;

    if (mayGlare) sample.rgb = beneathGlare(blocks, sample.rgb);

    const int kept = static_cast<int>(blocks.size()) * 4 / 5;
    for (int k = 0; k < kept; ++k)
        sample.spread += (blocks[k] - sample.rgb) * (blocks[k] - sample.rgb).t() * (1.0 / kept);
}

/// Sets a view's colours and crop from its straightened face. `shows` says whether the picture has a point of the grid.
void readStickers(const cv::Mat3f& face, float reach, const auto& shows, FaceView& view) {
    constexpr std::size_t kFewestBlocks = 8;
    for (int cell = 0; cell < std::ssize(view.samples); ++cell) {
        const auto middle = middleOf(cell, view.size);
        const bool centre = cell == Puzzle::of(view.size).fixedCell();
        std::vector<Rgb> blocks;
        for (const auto& offset : blockOffsets(reach, centre)) {
            if (shows(middle + offset)) blocks.push_back(blockAt(face, middle + offset));
        }
        auto& sample = view.samples[cell];
        sample = {.point = sample.point, .seen = blocks.size() >= kFewestBlocks};
        if (sample.seen) summarise(std::move(blocks), !centre, sample);
    }
    cv::Mat3b crop;
    face.convertTo(crop, CV_8U, 255);
    cv::cvtColor(crop, view.crop = cv::Mat3b(), cv::COLOR_RGB2BGR);
}

}  // namespace

FaceView sampleFace(const Pyramid& pyramid, const Sighting& sighting, std::string source, float scale) {
    const auto& grid = sighting.grid;
    auto face = pyramid.straightened(grid, kCropPixelsPerCell, 0);
    const auto mean = cv::mean(face);
    const bool backlit = std::max({mean[0], mean[1], mean[2]}) < kBacklitShare * pyramid.exposure();
    if (backlit || grid.frontality() > kFromTheFront) removeHaze(face, grid.size, sighting.reach, backlit);
    FaceView view{std::move(source), grid.size, {}, sighting.score * std::sqrt(grid.frontality())};
    for (int cell = 0; cell < grid.size * grid.size; ++cell)
        view.samples.push_back({.point = grid.cellCentre(cell) * scale});
    const auto shows = [&](const cv::Point2f& at) {
        const auto point = grid.at(at.x, at.y);
        return pyramid.contains(point) && !sighting.cover.hides(point);
    };
    readStickers(face, sighting.reach, shows, view);
    return view;
}

FaceView averagedFace(std::span<const FaceView> frames, float reach) {
    auto view = frames.front();
    cv::Mat3f face(view.crop.size(), cv::Vec3f());
    for (const auto& frame : frames) cv::accumulate(frame.crop, face);
    cv::cvtColor(face / (255.0 * static_cast<double>(frames.size())), face, cv::COLOR_BGR2RGB);
    const auto wasSeen = [&](const cv::Point2f& at) {
        return frames.front().samples[cvFloor(at.y) * view.size + cvFloor(at.x)].seen;
    };
    readStickers(face, reach, wasSeen, view);
    return view;
}

std::vector<FaceView> sampleCube(const Pyramid& pyramid, std::span<const SightedFace> faces, const std::string& source,
                                 float scale) {
    std::vector<FaceView> views;
    for (auto [face, sighting] : faces) {
        const int turns = sighting.grid.turnsToUpright();
        sighting.grid = sighting.grid.turned(turns);
        views.push_back(sampleFace(pyramid, sighting, source, scale));
        views.back().placings = {{0, face, turns}};
    }
    return views;
}

std::vector<std::optional<Colour>> maskColours(const FaceView& view, const Profile& profile) {
    std::vector<std::optional<Colour>> colours;
    const auto masks = view.crop.empty() ? PerColour<cv::Mat1b>() : colourMasks(view.crop, profile);
    for (int cell = 0; cell < std::ssize(view.samples); ++cell) {
        constexpr int kInset = kCropPixelsPerCell / 5;
        const cv::Rect patch(
            cv::Point(cell % view.size, cell / view.size) * kCropPixelsPerCell + cv::Point(kInset, kInset),
            cv::Size(kCropPixelsPerCell - 2 * kInset, kCropPixelsPerCell - 2 * kInset));
        const auto& sample = view.samples[cell];
        if (!sample.seen) {
            colours.emplace_back();
        } else {
            colours.push_back(view.crop.empty() ? profile.classify(toHsv(sample.rgb)) : dominantColour(masks, patch));
        }
    }
    return colours;
}

}  // namespace cubelens
