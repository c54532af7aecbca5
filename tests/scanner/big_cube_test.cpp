#include "platform/media/scan_file.hpp"
#include "platform/media/work_text.hpp"
#include "scanner/follow/arrows.hpp"
#include "scanner/locate/read.hpp"
#include "solver/notation/move_text.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/watched.hpp"
#include "tests/workflow/driver.hpp"

namespace cubelens::test {
namespace {

using Status = ScanResult::Status;

class BigScan : public ::testing::TestWithParam<int> {
protected:
    BigScan() {
        for (int face = 0; face < kFaceCount; ++face) views.push_back(photoOf(cube, face, face).shots.front().view);
    }

    /// Of the centres that are like the one beside a corner.
    Sample& centreOf(Colour colour) {
        for (auto& view : views) {
            for (int turns = 0; turns < 4; ++turns) {
                auto& sample = view.samples[cellBeforeTurning(size + 1, turns, size)];
                if (sample.rgb == defaultProfile().references[index(colour)]) return sample;
            }
        }
        throw std::logic_error("a cube has four of each");
    }

    int size = GetParam();
    std::mt19937_64 random{1};
    Cube cube = randomCube(random, size);
    std::vector<FaceView> views;
};

INSTANTIATE_TEST_SUITE_P(Sizes, BigScan, ::testing::Range(4, Puzzle::kLargestRead + 1));

TEST_P(BigScan, ReadsHandHeldPhotosOfEachMakeWithNoSizeGiven) {
    for (int seed = 1; seed <= 3; ++seed) EXPECT_TRUE(scanHandHeld(size, seed, false).isRight()) << seed;
}

TEST(BigPhotos, ALineOfWhiteStickersOnWhitePlasticIsPartOfItsFace) {
    // Without that line, a 3x3x3 is the clearest thing in the first photo.
    const auto held = scanHandHeld(4, 136, false);
    EXPECT_EQ(read(ImageView::of(held.pictures.front())).faces.front().view.size, 4);
    EXPECT_TRUE(held.isRight());
}

TEST(HugeScan, TellsAn8x8x8AndA9x9x9FromTheirPhotosAndTakesAnElevenForNoCube) {
    for (const int size : {8, 9}) EXPECT_TRUE(scanHandHeld(size, 1, false).isRight()) << size;
    EXPECT_EQ(scanHandHeld(11, 1, false).scan.status, Status::Failed);
    EXPECT_THAT(cubelens({"follow", "none.mp4", "--size", "10", "--moves", "R"}).err, HasSubstr("up to the 9x9x9"));
}

TEST_P(BigScan, FindsEverySizeWhoseOuterRowsAreWide) {
    const auto picture = render::photograph(cube, {.outerRows = 1.45F, .pillow = 0.06F}, {render::about(1, 12)}, {});
    const auto reading = read(ImageView::of(picture));
    ASSERT_TRUE(reading.convincing);
    EXPECT_EQ(reading.faces.front().view.size, size);
    EXPECT_TRUE(hasFace(cube, readFaces({&reading.faces.front().view, 1}, defaultProfile()).front()));
}

TEST_P(BigScan, WorksOutOneHiddenCentreAndAsksAboutTwo) {
    auto& red = centreOf(Colour::Red);
    auto& blue = centreOf(Colour::Blue);
    red.seen = false;
    const auto one = decode(views, defaultProfile());
    ASSERT_EQ(one.status, Status::Ok);
    EXPECT_PRED2(isSameCube, *one.cube, cube);
    EXPECT_EQ(one.inferred.size(), 1U);

    blue.seen = false;
    const auto two = decode(views, defaultProfile());
    ASSERT_EQ(two.status, Status::Unsure);
    EXPECT_EQ(two.doubts.size(), 2U);
    EXPECT_TRUE(offers(two, cube));
}

TEST_P(BigScan, NamesATwistedCornerAndAMissingFace) {
    const auto corner = cube.puzzle().corners().places[0];
    std::swap(cube[corner[0]], cube[corner[1]]);
    std::swap(cube[corner[0]], cube[corner[2]]);
    std::vector<FaceView> twisted;
    twisted.reserve(kFaceCount);
    for (int face = 0; face < kFaceCount; ++face) twisted.push_back(photoOf(cube, face).shots.front().view);
    EXPECT_EQ(decode(twisted, defaultProfile(), {.inLayout = true}).error.value().code, ErrorCode::TwistedCorner);
    views.back() = views.front();
    EXPECT_EQ(decode(views, defaultProfile()).error.value().code, ErrorCode::MissingFace);
}

TEST(BigScans, TakesNoPartOfAColourChartForAFace) {
    cv::Mat3b chart(480, 640, cv::Vec3b::all(30));
    for (int patch = 0; patch < 24; ++patch) {
        const cv::Rect box(140 + patch % 6 * 60, 120 + patch / 6 * 60, 50, 50);
        chart(box).setTo(cv::Scalar(render::Look().paints[(patch * patch + patch / 6) % kColourCount]));
    }
    EXPECT_FALSE(read(ImageView::of(chart)).convincing);
}

TEST(BigScans, AFaintSmallFaceAmongBigOnesIsLeftOut) {
    std::mt19937_64 random(1);
    const auto cube = randomCube(random, 7);
    Gathering faces;
    for (int face = 0; face < 5; ++face) faces.take(photoOf(cube, face));
    auto stray = photoOf(Cube(3), 0);
    stray.shots.front().otherSize = photoOf(Cube(2), 0).shots.front().view;
    faces.take(stray);
    EXPECT_EQ(faces.result(defaultProfile()).faces.size(), 5U);
}

using BigWork = Workflows;

TEST_F(BigWork, ABigCubeFallsBackOnAMethodThatItHasAndOutlivesARestart) {
    std::mt19937_64 random(1);
    const auto cube = randomCube(random, 4);
    send(event::MethodChosen{{"cfop"}});
    addSingly(cube, {0, 1, 2, 3, 4, 5});
    ASSERT_TRUE(movesSolve(cube));
    EXPECT_EQ(state.method(), "fast");
    send(event::MethodChosen{{"beginner"}});
    send(event::Stepped{30});
    const auto kept = parseWork(workText(workflow.kept(), true)).value();
    EXPECT_EQ(kept.work.inHands(), state.inHands());

    const Scratch scratch;
    ASSERT_TRUE(saveScan(scratch / "big.cubescan", state.saved()));
    const auto saved = parseScan(contentsOf(scratch / "big.cubescan"), "file").value().saved;
    EXPECT_PRED2(isSameCube, saved->confirmed.value(), cube);
}

TEST(BigFollow, ConfirmsBlockTurnsAndNamesOneOfTheWrongDepth) {
    constexpr int kSize = 5;
    std::mt19937_64 random(1);
    const auto plan = parseMoves("Rw U' Fw2", kSize).value();
    Watched watched(randomCube(random, kSize), plan, {.outerRows = 1.2F}, {.size = {400, 300}});
    watched.make({plan[0], plan[1]});
    EXPECT_EQ(watched.follower.done(), 2);
    EXPECT_EQ(arrowsFor(plan[2], watched.last.pose.value()).size(), 8U) << "two layers, on two sides, with two heads";
    watched.make({{Face::F}});
    watched.hands.hold(0.5);
    EXPECT_EQ(watched.events.back().message, "Layers turned at the front: 1, not 2.");
    watched.make({{Face::F, 3}, plan[2]});
    EXPECT_EQ(watched.count(FollowEvent::Kind::Finished), 1);
}

}  // namespace
}  // namespace cubelens::test
