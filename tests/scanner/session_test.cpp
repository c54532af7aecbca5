#include "calibration/profile.hpp"
#include "samples/renderer/film.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::test {
namespace {

using namespace render;
using Status = ScanResult::Status;

ScanResult scanPhotos(const std::vector<cv::Mat3b>& photos) {
    ScanSession session({defaultProfile()});
    int number = 0;
    for (const auto& photo : photos) session.look({photo, "photo " + std::to_string(++number)});
    return session.result();
}

Glimpse play(ScanSession& session, const std::vector<cv::Mat3b>& frames, double& time) {
    Glimpse last;
    for (const auto& frame : frames) last = session.look({frame, "video", time += 1.0 / kFilmRate});
    return last;
}

struct Room {
    const char* name;
    Scene scene;
};

class EveryRoom : public ::testing::TestWithParam<Room> {};

TEST_P(EveryRoom, GivesNearlyEveryCubeAndNoWrongOne) {
    constexpr int kCubes = 12;
    std::mt19937_64 random(1);
    int right = 0;
    for (int k = 0; k < kCubes; ++k) {
        const auto cube = randomCube(random);
        auto scene = GetParam().scene;
        scene.size = {400, 300};
        scene.seed = random();
        const auto result = scanPhotos(photographFaces(cube, {static_cast<Body>(k % 3), k % 2 == 0}, scene));
        if (result.status != Status::Ok) continue;
        EXPECT_EQ(result.cube, cube);
        ++right;
    }
    EXPECT_GE(right, kCubes - 1);
}

INSTANTIATE_TEST_SUITE_P(Photos, EveryRoom,
                         ::testing::Values(Room{"Daylight"}, Room{"Warm", {.light = {1.1F, 0.7F, 0.25F}}},
                                           Room{"Cold", {.light = {0.45F, 0.75F, 1.15F}}},
                                           Room{"Dim", {.light = {0.07F, 0.06F, 0.05F}, .noise = 0.02F}},
                                           Room{"Clipped", {.light = {2.6F, 2.6F, 2.6F}}},
                                           Room{"OneSided", {.falloff = 0.12F}}, Room{"Blurred", {.blur = 2}},
                                           Room{"GlareAndFinger", {.glareOn = 2, .fingerOn = 32}}),
                         [](const auto& tested) { return tested.param.name; });

TEST(Photos, StraysAndRepeatsAreLeftOutByName) {
    const auto cube = scrambled("R U2 F' L D B2 R' F U L2 D'");
    auto photos = photographFaces(cube, {}, {});
    photos.push_back(photograph(cube, {}, {.centre = {9, 9}}, {}));
    photos.push_back(photograph(cube, {}, {about(1, 30)}, {}));
    const auto result = scanPhotos(photos);
    EXPECT_EQ(result.status, Status::Ok);
    EXPECT_EQ(result.cube, cube);
    ASSERT_EQ(result.leftOut.size(), 2U);
    EXPECT_EQ(result.leftOut[0].message, "No cube was found in photo 7.");
    EXPECT_EQ(result.leftOut[1].message, "photo 8 repeats a face.");
}

TEST(HandsFree, TakesEachFaceOnceAndSaysWhichAreMissing) {
    const auto cube = scrambled("R U2 F' L D B2 R' F U L2 D'");
    const Scene scene{.size = {400, 300}};
    ScanSession session({.profile = defaultProfile(), .holdSeconds = 0.6});
    double time = 0;
    play(session, film(cube, {}, scene, 4), time);
    EXPECT_EQ(session.result().missingFaces, (std::vector{Colour::White, Colour::Yellow}));
    play(session, film(cube, {}, scene), time);
    EXPECT_EQ(session.result().faces.size(), 6U);
    EXPECT_EQ(session.result().cube, cube);
}

TEST(HandsFree, KeepsTheBetterViewOfAFaceShownAgain) {
    const auto cube = scrambled("R U2 F' L D");
    ScanSession session({defaultProfile()});
    double time = 0;
    const auto qualityAfter = [&](float tilt) {
        play(session, std::vector(6, photograph(cube, {}, {about(1, tilt)}, {})), time);
        EXPECT_EQ(session.result().faces.size(), 1U);
        return session.result().faces.at(0).view.quality;
    };
    const float tilted = qualityAfter(20);
    const float straight = qualityAfter(0);
    EXPECT_GT(straight, tilted);
    EXPECT_EQ(qualityAfter(20), straight);
}

TEST(HandsFree, SaysWhyNothingIsCaptured) {
    const auto cube = scrambled("R U2 F' L D");
    const auto adviceFor = [&](const std::vector<Pose>& poses, const Scene& scene) {
        ScanSession session({.profile = defaultProfile(), .holdSeconds = 1});
        double time = 0;
        Glimpse last;
        for (const auto& pose : poses) last = play(session, {photograph(cube, {}, pose, scene)}, time);
        EXPECT_TRUE(session.result().faces.empty());
        return last.advice;
    };
    EXPECT_EQ(adviceFor({{}}, {}), Advice::HoldStill);
    EXPECT_EQ(adviceFor({{.centre = {9, 9}}}, {}), Advice::NoCube);
    EXPECT_EQ(adviceFor({{}}, {.light = cv::Vec3f::all(0.001F), .noise = 0.02F}), Advice::TooDark);
    EXPECT_EQ(adviceFor({{.width = 0.08F}}, {}), Advice::TooFar);
    EXPECT_EQ(adviceFor({{}, {.centre = {0.62F, 0.5F}}}, {}), Advice::Moving);
    EXPECT_EQ(adviceFor({{}}, {.glareOn = 18}), Advice::Glare);
}

}  // namespace
}  // namespace cubelens::test
