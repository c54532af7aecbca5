#include "samples/renderer/wild.hpp"

#include <opencv2/imgproc.hpp>

#include "calibration/profile.hpp"
#include "samples/renderer/renderer.hpp"
#include "scanner/session/alone.hpp"
#include "scanner/session/veil.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::test {
namespace {

/// As a program draws it: flat colours between black lines.
void drawFlat(const Cube& cube, int face, const cv::Rect& box, cv::Mat3b& picture) {
    const int size = cube.size();
    const int cell = box.width / size;
    picture(box).setTo(10);
    for (int at = 0; at < size * size; ++at) {
        const auto paint = render::Look().paints[index(cube[face * size * size + at])];
        const cv::Rect sticker(box.x + at % size * cell, box.y + at / size * cell, cell, cell);
        const int line = cell / 14;
        picture(sticker - cv::Size(2 * line, 2 * line) + cv::Point(line, line))
            .setTo(cv::Vec3b(paint[2], paint[1], paint[0]));
    }
}

ScanResult scanOf(const std::vector<cv::Mat3b>& pictures) {
    ScanSession session({defaultProfile()});
    for (const auto& picture : pictures) session.look({picture, "photo"});
    return session.result();
}

void expectCube(const ScanResult& result, const Cube& cube) {
    ASSERT_EQ(result.status, ScanResult::Status::Ok) << cube.size();
    EXPECT_PRED2(isSameCube, *result.cube, cube);
}

TEST(Wild, ADrawnFaceOfAnySizeIsRead) {
    std::mt19937_64 random(1);
    for (int size = Puzzle::kSmallest; size <= Puzzle::kLargestRead; ++size) {
        const auto cube = randomCube(random, size);
        cv::Mat3b picture(560, 640, cv::Vec3b::all(255));
        drawFlat(cube, 0, {110, 70, 420, 420}, picture);
        const auto faces = readAlone({picture}, defaultProfile(), {});
        ASSERT_TRUE(faces) << size;
        EXPECT_THAT(faces->front().colours, ::testing::ElementsAreArray(cube.stickers().first(size * size)));
    }
}

TEST(Wild, AnUnfoldedNetGivesTheWholeCube) {
    const std::array<cv::Point, kFaceCount> places{{{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {3, 1}}};
    std::mt19937_64 random(2);
    // The last one's faces fit several cubes, unless it is known how they join.
    for (const auto& [cube, gap] :
         {std::pair{randomCube(random), 0}, {randomCube(random, 4), 8}, {scrambled("R"), 12}}) {
        cv::Mat3b picture(620, 820, cv::Vec3b::all(250));
        for (int face = 0; face < kFaceCount; ++face)
            drawFlat(cube, face, {places[face] * (180 + gap) + cv::Point(24, 24), cv::Size(180, 180)}, picture);
        expectCube(scanOf({picture}), cube);
    }
}

TEST(Wild, SoDoesACollageOfSixPhotos) {
    std::mt19937_64 random(3);
    const auto cube = randomCube(random);
    const auto photos = render::photographFaces(cube, {}, {.size = {320, 300}});
    cv::Mat3b collage(600, 960);
    for (int k = 0; k < kFaceCount; ++k) photos[k].copyTo(collage(cv::Rect(k % 3 * 320, k / 3 * 300, 320, 300)));
    expectCube(scanOf({collage}), cube);
}

TEST(Wild, AWholeCubeComesBeforeALargerOneThatIsCutOff) {
    const auto cube = sampleState("stickered");
    auto picture = render::photograph(Cube(), {}, {.centre = {0.12F, 0.5F}, .width = 0.55F}, {});
    drawFlat(cube, 0, {360, 150, 180, 180}, picture);
    EXPECT_THAT(readAlone({picture}, defaultProfile(), {}).value().front().colours,
                ::testing::ElementsAreArray(cube.stickers().first(9)));
}

TEST(Wild, AnotherPuzzleIsToldThatItIsOne) {
    constexpr int kPuzzles = 30;
    cv::RNG random(4321);
    int told = 0;
    int toldLive = 0;
    int read = 0;
    for (int seen = 0; seen < kPuzzles;) {
        const auto [picture, truth] = render::wildScene(Puzzle::kLargestRead, random);
        const auto count = [&marks = truth.marks](auto kind) {
            return std::ranges::count(marks, kind, &render::Mark::kind);
        };
        if (count(render::Mark::Kind::OtherPuzzle) == 0 || count(render::Mark::Kind::Face) > 0) continue;
        ++seen;
        const auto faces = readAlone({picture, "it"}, defaultProfile(), {});
        read += faces ? 1 : 0;
        Viewfinder camera;
        EXPECT_NE(camera.look({picture, "", 0.0}, {}).advice, Advice::OtherPuzzle) << "one frame is too few";
        toldLive += camera.look({picture, "", 2.0}, {}).advice == Advice::OtherPuzzle ? 1 : 0;
        told += !faces && faces.error().message.str().starts_with("it shows another kind of puzzle") ? 1 : 0;
    }
    // Some show one side alone, which may be just like a cube's.
    EXPECT_LE(read, kPuzzles / 5);
    EXPECT_GE(told, kPuzzles / 2);
    EXPECT_GE(toldLive, kPuzzles / 3);
}

TEST(Wild, AStickerThatHasComeOffFollowsFromItsPiece) {
    const auto cube = sampleState("stickered");
    std::vector<cv::Mat3b> pictures;
    for (int face = 0; face < kFaceCount; ++face) {
        drawFlat(cube, face, {200, 120, 240, 240}, pictures.emplace_back(480, 640, cv::Vec3b(110, 120, 125)));
        if (face == 1 || face == 3) pictures.back()(cv::Rect(280, 120, 80, 80)).setTo(cv::Vec3b(14, 12, 12));
    }
    const auto result = scanOf(pictures);
    expectCube(result, cube);
    EXPECT_EQ(result.inferred.size(), 2U);
}

TEST(Wild, GlareDoesNotTurnPartOfASolvedFaceWhite) {
    const render::Pose pose{.rotation = render::about(0, 32) * render::about(1, -41) * render::about(0, 180),
                            .width = 0.42F};
    auto picture = render::photograph(Cube(4), {.body = render::Body::Stickerless}, pose, {});
    cv::Mat3b glare(picture.size(), cv::Vec3b());
    cv::ellipse(glare, {320, 165}, {45, 22}, 0, 0, 360, cv::Scalar::all(150), cv::FILLED);
    cv::GaussianBlur(glare, glare, {}, 6);
    picture += glare;
    const auto faces = readAlone({picture}, defaultProfile(), {}).value();
    EXPECT_THAT(faces, ::testing::Contains(::testing::Field(&FaceReading::colours, ::testing::Each(Colour::Yellow))));
}

TEST(Veil, KeepsTheCubeAndTheMomentsAroundItAndBlursTheRest) {
    const auto withCube =
        render::photograph(sampleState("stickered"), {}, {.width = 0.3F}, {.noise = 0, .clutter = 60});
    const auto room = render::photograph(Cube(), {}, {.centre = {9, 9}}, {.noise = 0, .clutter = 60});
    Veil veil;
    veil.study({room, "", 0.0});
    EXPECT_FALSE(veil.hasSeenCube());
    veil.study({withCube, "", 2.0});
    const cv::Rect cube(248, 168, 144, 144);
    const auto sharpness = [](const cv::Mat3b& part) {
        return cv::norm(part.rowRange(1, part.rows), part.rowRange(0, part.rows - 1), cv::NORM_INF);
    };
    const auto veiled = veil.blurred({withCube, "", 2.0});
    EXPECT_EQ(cv::norm(veiled(cube), withCube(cube)), 0);
    EXPECT_GT(sharpness(withCube.colRange(0, 190)), 10);
    EXPECT_LE(sharpness(veiled.colRange(0, 190)), 4);
    EXPECT_EQ(cv::norm(veil.blurred({room, "", 1.6})(cube), room(cube)), 0);
    EXPECT_LE(sharpness(veil.blurred({room, "", 0.0})), 4);
}

}  // namespace
}  // namespace cubelens::test
