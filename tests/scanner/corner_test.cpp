#include "calibration/profile.hpp"
#include "platform/media/scan_file.hpp"
#include "samples/renderer/film.hpp"
#include "scanner/locate/sampling.hpp"
#include "scanner/session/gathering.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::test {
namespace {

using namespace render;

const auto kFromCorner = about(0, 32) * about(1, -41);
const auto kFromOpposite = about(2, 20) * about(1, 180) * kFromCorner;

Frame photo(const Cube& cube, const cv::Matx33f& rotation, const Look& look = {}) {
    return {photograph(cube, look, {.rotation = rotation, .width = 0.42F}, {}), "photo"};
}

ScanResult scan(const std::vector<Frame>& frames) {
    ScanSession session({defaultProfile()});
    for (const auto& frame : frames) session.look(frame);
    return session.result();
}

void expectSure(const ScanResult& result, const Cube& cube) {
    ASSERT_EQ(result.status, ScanResult::Status::Ok) << colourLetters(cube);
    EXPECT_TRUE(isSameCube(*result.cube, cube)) << colourLetters(cube);
}

TEST(Corner, TheTiltOfTheCubeIsFoundWithItsFaces) {
    const auto cube = sampleState("stickered");
    for (const auto& [rotation, faces] : {std::pair{kFromCorner, 3U}, {about(1, 40), 2U}, {about(1, 8), 1U}}) {
        const auto found = locate(Pyramid(photo(cube, rotation).picture)).cube;
        ASSERT_TRUE(found);
        EXPECT_EQ(found->faces.size(), faces);
        const cv::Matx33f truth = cv::Matx33f::diag({1, -1, -1}) * rotation;
        EXPECT_LT(angleBetween(found->pose.namedLike(truth).rotation, truth), faces > 1 ? 0.06 : 0.35);
    }
}

TEST(Corner, TwoOppositeCornersGiveTheWholeCube) {
    std::mt19937_64 random(1);
    for (const int size : {3, 2}) {
        for (const auto body : {Body::Black, Body::White, Body::Stickerless}) {
            const auto cube = randomCube(random, size);
            expectSure(scan({photo(cube, kFromCorner, {body}), photo(cube, kFromOpposite, {body})}), cube);
        }
    }
}

TEST(Corner, SoDoesAMixOfCornersEdgesAndFaces) {
    const auto cube = sampleState("stickered");
    expectSure(scan({photo(cube, showing(Face::D)), photo(cube, kFromCorner), photo(cube, about(1, 135)),
                     photo(cube, showing(Face::F))}),
               cube);
}

TEST(Corner, OneCornerNamesTheMissingFaces) {
    EXPECT_THAT(scan({photo(sampleState("stickered"), kFromCorner)}).missingFaces,
                ::testing::ElementsAre(Colour::Yellow, Colour::Orange, Colour::Blue));
}

TEST(Corner, JointsSettleANearlySolvedCubeAndAreSavedWithIt) {
    const Scratch scratch;
    const auto cube = scrambled("R");
    std::vector<Frame> faces(kFaceCount);
    for (const auto face : kFaces) faces[index(face)] = photo(cube, showing(face));
    ASSERT_EQ(scan(faces).status, ScanResult::Status::Unsure);

    ScanSession session({defaultProfile()});
    for (const auto& rotation : {kFromCorner, kFromOpposite}) session.look(photo(cube, rotation));
    expectSure(session.result(), cube);
    ASSERT_TRUE(saveScan(scratch / "kept.cubescan", {session.workflow.work().saved().views}));
    expectSure(scan({loadScan(scratch / "kept.cubescan").value()}), cube);
}

TEST(Tumbling, ReadsACubeThatNeverRests) {
    std::mt19937_64 random(2);
    for (const auto& cube : {randomCube(random), scrambled("U"), scrambled("R2 F'"), randomCube(random, 2)}) {
        Hands hands(cube, {}, {.size = {400, 300}});
        hands.tumble();
        ScanSession session({.profile = defaultProfile(), .holdSeconds = 0.4});
        double time = 0;
        for (const auto& frame : hands.frames()) session.look({frame, "video", time += 1.0 / kFilmRate});
        expectSure(session.result(), cube);
    }
}

}  // namespace
}  // namespace cubelens::test
