// Draws the sample photo sets and the sample video, each with its true state: make-samples FOLDER

#include <iostream>

#include <fmt/format.h>

#include "platform/media/photo.hpp"
#include "platform/store/files.hpp"
#include "samples/renderer/film.hpp"
#include "solver/puzzle/random.hpp"

namespace {

namespace fs = std::filesystem;
using namespace cubelens;
using namespace cubelens::render;

struct PhotoSet {
    const char* name;
    int size;
    Look look;
    Scene scene;
};

Result<void> saveState(const fs::path& folder, const Cube& cube) {
    return store::writeAtomically(folder / "state.txt", colourLetters(cube) + "\n");
}

Result<void> saveCorners(const fs::path& folder, const Cube& cube, cv::Size size) {
    const auto corner = about(0, 33) * about(1, -42);
    auto saved = saveState(folder, cube);
    for (const auto& [name, rotation] :
         {std::pair{"1.jpg", corner}, {"2.jpg", about(2, 170) * about(1, 180) * corner}}) {
        if (saved)
            saved =
                savePicture(folder / name, photograph(cube, {Body::Black, true}, {.rotation = rotation, .width = 0.45F},
                                                      {.size = size, .seed = 16}));
    }
    return saved;
}

Result<void> makeSamples(const fs::path& root) {
    const cv::Size small(480, 360);
    const std::array<PhotoSet, 4> sets{{
        {"stickered", 3, {Body::Black, true}, {.size = small, .seed = 11}},
        {"stickerless-warm",
         3,
         {Body::Stickerless},
         {.size = small, .light = {1, 0.72F, 0.36F}, .glareOn = 20, .seed = 12}},
        {"white-body-dim",
         3,
         {Body::White, true},
         {.size = small, .light = {0.2F, 0.24F, 0.3F}, .falloff = 0.4F, .fingerOn = 16, .seed = 13}},
        {"pocket", 2, {Body::Black}, {.size = small, .seed = 14}},
    }};
    std::mt19937_64 random(1);
    const auto saveSet = [&](const PhotoSet& set) {
        const auto cube = randomCube(random, set.size);
        auto saved = saveState(root / set.name, cube);
        int number = 0;
        for (const auto& photo : photographFaces(cube, set.look, set.scene)) {
            if (saved) saved = savePicture(root / set.name / fmt::format("{}.jpg", ++number), photo);
        }
        return saved;
    };
    for (const auto& set : sets) {
        if (auto saved = saveSet(set); !saved) return saved;
    }
    const auto cube = randomCube(random);
    if (auto saved = saveState(root / "video", cube); !saved) return saved;
    if (auto saved = saveCorners(root / "corners", randomCube(random), small); !saved) return saved;
    const PhotoSet big{
        "big", 4, {.body = Body::Stickerless, .logo = true, .outerRows = 1.1F}, {.size = small, .seed = 17}};
    if (auto saved = saveSet(big); !saved) return saved;
    if (saveFilm(root / "video" / "six-faces.mp4", film(cube, {Body::Black, true}, {.noise = 0, .seed = 15})))
        return {};
    return fail(ErrorCode::UnwritableFile, "Cannot write the video. OpenCV needs FFmpeg with an H.264 encoder.");
}

}  // namespace

int main(int argc, char** argv) {
    const auto made = argc == 2 ? makeSamples(argv[1]) : fail(ErrorCode::BadUsage, "Usage: make-samples FOLDER");
    if (!made) std::cerr << made.error().message << '\n';
    return made ? 0 : 2;
}
