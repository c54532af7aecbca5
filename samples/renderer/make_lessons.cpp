// Writes batches of rendered faces with their true colours to standard output, without end, for train_namer.py.
// A batch is the number of faces in each of its pictures, as one byte, and then for each sticker the network's inputs
// and the colour, as floats.

#include <cstdio>

#include "samples/renderer/straight_faces.hpp"
#include "scanner/decode/namer.hpp"
#include "solver/puzzle/random.hpp"

namespace {

using namespace cubelens;

constexpr int kPicturesInBatch = 128;

/// People also show cubes that are solved, nearly so, or in a pattern, and not all have the Western scheme.
Cube someCube(std::mt19937_64& random) {
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    Cube cube;
    if (below(10) < 7) {
        cube = randomCube(random);
    } else {
        const bool slices = below(3) == 0;
        for (int count = below(7); count > 0; --count) {
            auto move = faceTurn(below(kFaceTurnCount));
            if (slices) move = {kFaces[index(move.face) % 3], move.quarters, Move::Kind::Slice};
            cube *= move;
        }
    }
    auto scheme = below(8) == 0 ? kJapaneseScheme : kWesternScheme;
    if (below(7) == 0) std::ranges::shuffle(scheme, random);
    cube = repainted(cube, kWesternScheme, scheme) * grips()[below(grips().size())];
    return below(6) == 0 ? mirrorImage(cube) : cube;
}

bool writePicture(const Cube& cube, int faces, cv::RNG& random) {
    std::vector<FaceView> views;
    std::vector<int> numbers;
    for (const auto& crop : render::straightFaces(cube, faces, naming::kPatch, random)) {
        numbers.push_back(static_cast<int>(views.size()));
        views.push_back({.crop = crop, .placings = {{0, kFaces[numbers.back()]}}});
    }
    const auto [inputs, stickers] = naming::questionAbout(views, numbers);
    cv::Mat1f colours;
    for (const int sticker : stickers) colours.push_back(static_cast<float>(index(cube[sticker])));
    cv::Mat1f rows;
    cv::hconcat(inputs, colours, rows);
    return std::fwrite(rows.data, sizeof(float), rows.total(), stdout) == rows.total();
}

}  // namespace

int main() {
    cv::setNumThreads(1);
    std::mt19937_64 cubes(1);
    cv::RNG rooms(1);
    while (true) {
        for (const int faces : {3, 3, 3, 3, 2}) {
            std::putchar(faces);
            for (int picture = 0; picture < kPicturesInBatch; ++picture) {
                if (!writePicture(someCube(cubes), faces, rooms)) return 0;
            }
        }
    }
}
