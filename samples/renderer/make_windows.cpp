// Writes windows on rendered scenes to standard output, without end, for train_finder.py. Each is its pixels in BGR,
// the map of covered stickers in bytes, and then for each patch these floats: the class (or -1 for any), the offsets
// to its face's four corners, the face's angle, the width of its outer rows, and its pillow.

#include <cstdio>
#include <deque>
#include <string>

#include "samples/renderer/wild.hpp"
#include "scanner/locate/outlines.hpp"
#include "scanner/maths/geometry.hpp"

namespace {

using namespace cubelens;
using namespace finding;
using render::Dice;
using render::Mark;
using render::Point;

constexpr int kPatches = kWindow / kStride;
using Truth = cv::Vec<float, 12>;

struct Scene {
    render::WildScene wild;
    Pyramid pyramid{wild.picture};
    std::vector<int> shown;   ///< The marks that have many pixels.
    std::vector<Mark> lures;  ///< Where there is no cube, and the network as it was built sees one.

    explicit Scene(cv::RNG& random) : wild(render::wildScene(kLargestSeen, random)) {
        std::vector<int> pixels(wild.truth.marks.size());
        for (const auto owner : wild.truth.owners) ++pixels[owner];
        for (int mark = 1; mark < std::ssize(pixels); ++mark) {
            auto& [kind, corners, size, outerRows, pillow] = wild.truth.marks[mark];
            const auto grid = Grid::through(corners, 1);
            if (pixels[mark] > 400 && grid.frontality() > 0.1F) shown.push_back(mark);
            // A face that is mostly hidden can be neither found nor ruled out. The layers of a twisted cube are marked
            // apart.
            if (kind == Mark::Kind::Face &&
                (grid.frontality() < 0.1F || pixels[mark] < 0.08 * cv::contourArea(corners)))
                kind = Mark::Kind::Doubtful;
        }
        if (std::ranges::count(wild.truth.marks, Mark::Kind::Face, &Mark::kind) > 0) return;
        const auto places = surveyed(pyramid, std::array{64, 144}).places;
        for (const auto& place : std::span(places).first(std::min<std::size_t>(places.size(), 2))) {
            if (const auto outline = lookedAt(pyramid, place, 1); outline && chanceOfFace(outline->chances) > 0.2F)
                lures.push_back({Mark::Kind::Face, outline->corners});
        }
    }
};

const auto& anyOf(const auto& all, const Dice& dice) {
    return all[dice.whole(1, std::ssize(all)) - 1];
}

/// The whole scene, or a part of it, at any scale.
Quad overview(const Scene& scene, const Dice& dice) {
    const cv::Size2f size = scene.pyramid.size();
    const float half = dice.factor(0.3F, 0.85F) * 100;
    const Point across = (dice.chance(0.8F) ? Point(1, dice.normal(0.03F)) : dice.direction()) * half;
    const Point down(-across.y, across.x);
    const Point centre = Point(size) / 2 + dice.direction() * dice.between(0, 20 + 0.7F * half);
    return {centre - across - down, centre + across - down, centre + across + down, centre - across + down};
}

/// A face as an earlier look might have placed it.
Quad closeUp(const Mark& mark, float mostError, const Dice& dice) {
    const auto face = Grid::through(mark.corners, 1);
    // Whole cells of a big cube, and any part of a board, look like a small cube.
    const auto size = static_cast<float>(mark.size);
    const bool part = dice.chance(mark.kind != Mark::Kind::Face ? 0.4F : mark.size > 2 ? 0.15F : 0);
    const int cells = mark.size > 2 ? dice.whole(std::max(2, mark.size - 4), mark.size - 1) : 0;
    const auto start = [&](float share) {
        return cells > 0 ? static_cast<float>(dice.whole(0, mark.size - cells)) / size : dice.between(0, 1 - share);
    };
    const float share = !part ? 1 : cells > 0 ? static_cast<float>(cells) / size : dice.between(0.4F, 0.9F);
    const float error = share * dice.factor(0.015F, part ? 0.05F : mostError);
    const float width = share + dice.normal(error / 2);
    const float height = width + dice.normal(error);
    const Point middle = (part ? Point{start(share), start(share)} : Point()) +
                         Point{share / 2 + dice.normal(error / 2), share / 2 + dice.normal(error / 2)};
    Quad quad = Grid{1}.corners();
    for (auto& corner : quad) {
        corner = face.at(middle.x + (corner.x - 0.5F) * width + dice.normal(error),
                         middle.y + (corner.y - 0.5F) * height + dice.normal(error));
    }
    return quad;
}

/// What the patches on this mark should say, with the corners as places in the window.
Truth truthOf(const Mark& mark, const cv::Matx33f& toWindow) {
    Truth truth = Truth::all(0);
    if (mark.kind == Mark::Kind::Nothing) return truth;
    Quad quad;
    bool inFront = true;
    const float side = (toWindow.inv() * cv::Vec3f(kWindow / 2.0F, kWindow / 2.0F, 1))[2];
    for (int k = 0; k < 4; ++k) {
        const auto point = toWindow * cv::Vec3f(mark.corners[k].x, mark.corners[k].y, 1);
        quad[k] = Point(point[0], point[1]) / point[2];
        inFront &= point[2] * side > 0;
    }
    if (cv::determinant(toWindow) * side < 0) std::ranges::reverse(quad);
    const auto face = Grid::through(quad, 1).upright();
    const auto [a, b, c, d] = face.corners();
    const float longest = static_cast<float>(std::max(cv::norm(a - c), cv::norm(b - d)));
    const bool fits = inFront && longest > 16 && longest < 260 && face.frontality() > 0.08F;
    if (mark.kind == Mark::Kind::OtherPuzzle) return {kOtherPuzzle};
    if (mark.kind == Mark::Kind::Doubtful || !fits) return {-1};
    const Point across = b - a + c - d;
    const Point down = d - a + c - b;
    return {static_cast<float>(mark.size),
            a.x,
            a.y,
            b.x,
            b.y,
            c.x,
            c.y,
            d.x,
            d.y,
            std::atan2(across.y - down.x, across.x + down.y),
            mark.outerRows,
            mark.pillow};
}

bool writeWindow(const Scene& scene, const Mark* lure, const Dice& dice) {
    const auto& [light, owners, covered, marks] = scene.wild.truth;
    Quad quad;
    do {
        const bool close = !scene.shown.empty() && dice.chance(0.66F);
        quad = lure != nullptr ? closeUp(*lure, 0.05F, dice)
               : close         ? closeUp(marks[anyOf(scene.shown, dice)], 0.16F, dice)
                               : overview(scene, dice);
    } while (!isConvex(quad));
    std::ranges::rotate(quad, quad.begin() + dice.whole(0, 3));
    if (dice.chance(0.5F)) std::ranges::reverse(quad);
    const auto toPicture = windowAround(quad);
    auto pixels = windowOn(scene.pyramid, toPicture, {kWindow, kWindow});
    // Each scene gives many windows, so its colours are varied again.
    std::array<int, 3> order{0, 1, 2};
    if (dice.chance(0.15F)) std::swap(order[dice.whole(0, 2)], order[1]);
    cv::Matx33f mix;
    const auto gain = dice.tint(0.05F) * dice.between(0.85F, 1.15F);
    for (int k = 0; k < 3; ++k) mix(k, order[k]) = gain[k];
    cv::transform(pixels, pixels, mix);

    const Grid window{1, toPicture};
    const auto valueAt = [&](const cv::Mat1b& map, const Point& inWindow) {
        const auto at = window.at(inWindow.x, inWindow.y);
        return scene.pyramid.contains(at) ? map(cvFloor(at.y), cvFloor(at.x)) : std::uint8_t{0};
    };
    cv::Mat1b cover(2 * kPatches, 2 * kPatches);
    for (int k = 0; k < 4 * kPatches * kPatches; ++k)
        cover(k) =
            valueAt(covered, (Point(cv::Point(k % cover.cols, k / cover.cols)) + Point(0.5F, 0.5F)) * (kStride / 2.0F));
    std::vector<std::optional<Truth>> ofMark(marks.size());
    std::vector<Truth> truths;
    for (int k = 0; k < kPatches * kPatches; ++k) {
        const auto middle = middleOfPatch({k % kPatches, k / kPatches});
        const auto owner = valueAt(owners, middle);
        if (!ofMark[owner]) ofMark[owner] = truthOf(marks[owner], toPicture.inv());
        auto& truth = truths.emplace_back(*ofMark[owner]);
        for (int corner = 0; corner < 4; ++corner) {
            truth[1 + 2 * corner] -= middle.x;
            truth[2 + 2 * corner] -= middle.y;
        }
    }
    std::fwrite(pixels.data, 3, pixels.total(), stdout);
    std::fwrite(cover.data, 1, cover.total(), stdout);
    return std::fwrite(truths.data(), sizeof(Truth), truths.size(), stdout) == truths.size();
}

}  // namespace

int main(int count, char** words) {
    constexpr std::size_t kScenesKept = 3000;
    constexpr int kWindowsOfScene = 13;
    cv::setNumThreads(1);
    cv::RNG random(count > 1 ? std::stoi(words[1]) : 1);
    const Dice dice{random};
    std::deque<Scene> scenes;
    std::deque<Scene> luring;
    const auto keep = [](std::deque<Scene>& latest, const Scene& scene) {
        latest.push_back(scene);
        if (latest.size() > kScenesKept) latest.pop_front();
    };
    while (true) {
        const Scene scene(random);
        keep(scenes, scene);
        if (!scene.lures.empty()) keep(luring, scene);
        for (int k = 0; k < kWindowsOfScene && scenes.size() > 100; ++k) {
            const bool lured = k == 0 && luring.size() > 20;
            const auto& chosen = anyOf(lured ? luring : scenes, dice);
            if (!writeWindow(chosen, lured ? &anyOf(chosen.lures, dice) : nullptr, dice)) return 0;
        }
    }
}
