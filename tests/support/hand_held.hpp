#pragma once

#include <random>

#include "samples/renderer/film.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "solver/puzzle/random.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::test {

/// A make of cube that is on sale: black, white or stickerless, and if it is big, with wider outer rows and perhaps
/// pillowed.
inline render::Look lookFor(int size, int seed) {
    cv::RNG random(977 * seed + size);
    render::Look look{static_cast<render::Body>(seed % 3), true};
    if (size < Puzzle::kSmallestBig) return look;
    look.outerRows = random.uniform(1.0F, 1.1F + 0.13F * static_cast<float>(size - Puzzle::kSmallestBig));
    look.pillow = size > Puzzle::kSmallestBig && seed % 2 == 0 ? random.uniform(0.03F, 0.1F) : 0;
    return look;
}

struct HandHeld {
    Cube cube;
    ScanResult scan;
    std::vector<cv::Mat3b> pictures;

    bool isRight() const { return scan.status == ScanResult::Status::Ok && isSameCube(*scan.cube, cube); }
    bool isWrong() const { return scan.status == ScanResult::Status::Ok && !isRight(); }
};

/// Scans a random cube whose size is not given, under a tinted and uneven light, with a glint and a finger on it.
/// It is photographed, or else filmed by a webcam in one of the rooms.
inline HandHeld scanHandHeld(int size, int seed, bool filmed) {
    std::mt19937_64 numbers(seed);
    cv::RNG random(numbers());
    HandHeld held{randomCube(numbers, size)};
    const float warmth = random.uniform(-0.25F, 0.3F);
    const int rim = size * size * random.uniform(0, kFaceCount) + size * random.uniform(0, size);
    const render::Scene scene{.light = cv::Vec3f(1 + warmth, 1, 1 - warmth) * random.uniform(0.35F, 1.0F),
                              .falloff = random.uniform(0.5F, 1.6F),
                              .glareOn = random.uniform(0, held.cube.stickerCount()),
                              .fingerOn = rim,
                              .blur = random.uniform(0.5F, 1.3F),
                              .noise = random.uniform(0.004F, 0.015F),
                              .seed = static_cast<std::uint64_t>(seed)};
    const auto look = lookFor(size, seed);
    ScanSession session({.profile = defaultProfile()});
    if (filmed) {
        render::film(held.cube, look, scene, render::rooms()[seed % render::rooms().size()],
                     [&](const cv::Mat3b& picture, double time) {
                         if (session.look({picture, "video", time}).added) held.pictures.push_back(picture);
                     });
    } else {
        held.pictures = render::photographFaces(held.cube, look, scene);
        for (const auto& picture : held.pictures)
            session.look({picture, std::to_string(&picture - held.pictures.data())});
    }
    held.scan = session.result();
    return held;
}

}  // namespace cubelens::test
