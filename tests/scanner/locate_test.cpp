#include <opencv2/imgproc.hpp>

#include "calibration/profile.hpp"
#include "samples/renderer/renderer.hpp"
#include "scanner/decode/decode.hpp"
#include "scanner/locate/read.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

using namespace render;

/// Whether the picture's face is found, and read as the cube's front at some quarter turn.
bool readsFront(const cv::Mat3b& picture, const Cube& cube) {
    const auto reading = read(ImageView::of(picture));
    if (!reading.convincing || reading.faces.front().view.size != cube.size()) return false;
    const auto named = readFaces(reading.views(), defaultProfile()).front().colours;
    const int cells = cube.stickersPerFace();
    for (int turns = 0; turns < 4; ++turns) {
        int same = 0;
        for (int cell = 0; cell < cells; ++cell)
            same += named[cellBeforeTurning(cell, turns, cube.size())] == cube[2 * cells + cell] ? 1 : 0;
        if (same == cells) return true;
    }
    return false;
}

class EveryBody : public ::testing::TestWithParam<Body> {
protected:
    std::mt19937_64 random{1};
    Look look{GetParam(), true};
};

TEST_P(EveryBody, IsFoundAtAnyRoll) {
    for (int degrees = 0; degrees < 90; degrees += 15) {
        const auto cube = randomCube(random);
        EXPECT_TRUE(readsFront(photograph(cube, look, {about(2, degrees)}, {.seed = random()}), cube)) << degrees;
    }
}

TEST_P(EveryBody, IsFoundTiltedAndThroughAWideLens) {
    for (const int axis : {0, 1}) {
        const auto cube = randomCube(random);
        EXPECT_TRUE(readsFront(photograph(cube, look, {.rotation = about(axis, 38), .width = 0.4F}, {}), cube));
        EXPECT_TRUE(readsFront(photograph(cube, look, {.rotation = about(axis, 20), .distance = 1.6F}, {}), cube));
    }
}

TEST_P(EveryBody, IsFoundFromSixtyPixelsToACropThatCutsItsStickers) {
    for (const float pixels : {60.0F, 120.0F, 480.0F, 560.0F}) {
        const auto cube = randomCube(random);
        const Scene scene{.size = {pixels < 480 ? 640 : 480, 480}};
        EXPECT_TRUE(readsFront(photograph(cube, look, {.width = pixels / 480}, scene), cube)) << pixels;
    }
}

TEST_P(EveryBody, TellsAPocketCubeByItself) {
    const auto cube = randomCube(random, 2);
    EXPECT_TRUE(readsFront(photograph(cube, look, {about(2, 10)}, {}), cube));
}

INSTANTIATE_TEST_SUITE_P(Locate, EveryBody, ::testing::Values(Body::Black, Body::White, Body::Stickerless));

bool findsFace(const cv::Mat3b& picture) {
    return read(ImageView::of(picture)).convincing;
}

cv::Mat3b tiles(int columns, int rows, int gap, const std::function<cv::Scalar(int, int)>& colour) {
    cv::Mat3b picture(480, 640, cv::Vec3b(60, 70, 80));
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x)
            cv::rectangle(picture, cv::Rect(70 + 50 * x, 40 + 50 * y, 50 - gap, 50 - gap), colour(x, y), cv::FILLED);
    }
    return picture;
}

TEST(Locate, FindsNothingOnAChessboardAChartOrAKeyboard) {
    cv::RNG random(1);
    const auto anyColour = [&](int, int) { return cv::Scalar(cv::Vec3d(random(256), random(256), random(256))); };
    EXPECT_FALSE(findsFace(tiles(8, 8, 0, [](int x, int y) { return cv::Scalar::all((x + y) % 2 * 220 + 20); })));
    EXPECT_FALSE(findsFace(tiles(6, 4, 8, anyColour)));
    EXPECT_FALSE(findsFace(tiles(10, 4, 6, [](int, int) { return cv::Scalar::all(200); })));
    EXPECT_TRUE(findsFace(tiles(3, 3, 8, anyColour)));
}

TEST(Locate, FindsNothingInAnEmptyRoomOrATinyPicture) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        EXPECT_FALSE(findsFace(photograph(Cube(), {}, {.centre = {9, 9}}, {.clutter = 40, .seed = seed})));
    }
    for (const auto& size : {cv::Size(1, 1), cv::Size(900, 2), cv::Size(5, 5)})
        EXPECT_FALSE(findsFace(cv::Mat3b(size, cv::Vec3b(0, 0, 200))));
}

TEST(Sampling, TheMasksNameTheNinePointsAroundALogo) {
    const auto cube = scrambled("R U F' L2 D");
    const auto named =
        read(ImageView::of(photograph(cube, {.logo = true}, {showing(Face::U)}, {}))).faces.at(0).colours;
    EXPECT_THAT(named, ::testing::ElementsAreArray(cube.stickers().first(9)));
}

}  // namespace
}  // namespace cubelens::test
