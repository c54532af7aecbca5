#pragma once

#include <opencv2/core.hpp>

#include "samples/renderer/renderer.hpp"
#include "scanner/decode/decode.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"
#include "workflow/reconcile.hpp"

namespace cubelens::test {

using Status = ScanResult::Status;

/// The six faces as a slightly noisy colour sensor reads them, in the facelet layout.
inline std::vector<FaceView> viewsOf(const Cube& cube, const render::Look& look = {}) {
    cv::RNG random(1);
    std::vector<FaceView> views;
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) {
        if (facelet % cube.stickersPerFace() == 0) views.push_back({std::to_string(views.size()), cube.size()});
        Rgb rgb = Rgb(look.paints[index(cube[facelet])]) * (0.85 / 255);
        for (int k = 0; k < 3; ++k) rgb[k] += static_cast<float>(random.gaussian(0.008));
        views.back().samples.push_back({rgb});
    }
    return views;
}

inline Cube someCube(std::uint64_t seed = 1, int size = 3) {
    std::mt19937_64 random(seed);
    return randomCube(random, size);
}

inline void expectSure(const ScanResult& result, const Cube& cube) {
    ASSERT_EQ(result.status, Status::Ok) << (result.error ? result.error->message : question(result));
    EXPECT_PRED2(isSameCube, *result.cube, cube);
}

}  // namespace cubelens::test
