#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "calibration/profile.hpp"
#include "platform/media/clip.hpp"
#include "samples/renderer/film.hpp"
#include "scanner/follow/arrows.hpp"
#include "scanner/follow/follower.hpp"
#include "scanner/follow/guidance.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/watched.hpp"

namespace cubelens::test {
namespace {

using namespace render;
using Kind = FollowEvent::Kind;

const Scene kSmall{.size = {320, 240}};

Moves moves(std::string_view text) {
    return parseMoves(text).value();
}

TEST(Follow, ConfirmsNearlyEveryMoveBeforeTheNextAndNoneEarly) {
    std::mt19937_64 random(1);
    int made = 0;
    int confirmed = 0;
    for (int video = 0; video < 6; ++video) {
        const auto cube = randomCube(random, video == 5 ? 2 : 3);
        const auto plan = solve(cube, {.time = std::chrono::milliseconds(0)}).value().moves();
        auto scene = kSmall;
        scene.seed = video + 1;
        if (video % 2 == 1) scene.light = {0.9F, 0.65F, 0.35F};
        Watched watched(cube, plan, {static_cast<Body>(video % 3), true}, scene);
        for (int done = 1; done <= std::ssize(plan); ++done, ++made) {
            if (done % 5 == 0) watched.hands.swing(done % 3, 90, 0.6);
            watched.make({plan[done - 1]});
            ASSERT_LE(watched.follower.done(), done);
            confirmed += watched.follower.done() == done ? 1 : 0;
        }
        for (const auto& event : watched.events) EXPECT_EQ(event.message, "") << toText(plan) << toJson(event);
        EXPECT_EQ(watched.count(Kind::Finished), 1) << video;
    }
    EXPECT_GE(confirmed, 0.99 * made);
}

class FollowInRoom : public ::testing::TestWithParam<int> {};

TEST_P(FollowInRoom, ConfirmsEachMoveAndNamesTheSlip) {
    constexpr int kMoves = 5;
    Tally tally;
    watchSolve(rooms()[GetParam()], 20 + GetParam(), kSmall.size, kMoves, tally);
    EXPECT_EQ(tally.confirmed, kMoves);
    EXPECT_EQ(tally.caught, 1);
    EXPECT_EQ(tally.early + tally.falseAlarms, 0);
}

INSTANTIATE_TEST_SUITE_P(Each, FollowInRoom, ::testing::Range(0, static_cast<int>(rooms().size())));

TEST(Follow, ReadsACubeWhoseCellsAreEightPixelsWide) {
    const auto plan = moves("R U2 F' L D");
    Watched watched(sampleState("stickered"), plan, {}, {.size = {80, 60}, .blur = 0.4F, .clutter = 4});
    watched.make(plan);
    EXPECT_EQ(watched.follower.done(), 5);
    EXPECT_EQ(watched.count(Kind::WrongMove), 0);
}

TEST(Follow, ConfirmsNothingOnAnotherCubeAndTakesUpTheRightOneAfterIt) {
    const auto cube = sampleState("stickered");
    const auto unseen = moves("F2 L' D B2 R U' L2 F D2");
    Watched watched(cube, moves("R U F' L2 D B U2 R'"), {}, kSmall);
    watched.hands.hide(0.5, unseen);
    watched.hands.hold(2);
    watched.hands.swing(1, 180, 2);
    EXPECT_EQ(watched.count(Kind::Lost), 1);
    EXPECT_EQ(watched.follower.done(), 0);
    for (const auto& event : watched.events) EXPECT_TRUE(event.undo.empty() || !event.sure) << toJson(event);

    watched.hands.hide(0.5, inverse(unseen));
    watched.hands.hold(1);
    watched.make(moves("R"));
    EXPECT_EQ(watched.follower.done(), 1);
}

TEST(Follow, TakesNoPatchOfAnEmptyRoomForASolvedSide) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Watched watched(scrambled("R U'"), moves("U R'"), {},
                        {.size = kSmall.size, .noise = seed % 2 == 0 ? 0 : 0.006F, .seed = seed});
        watched.hands.hide(3.5);
        ASSERT_EQ(watched.events.size(), 1U) << seed;
        EXPECT_EQ(watched.events.front().kind, Kind::Lost) << seed;
    }
}

TEST(Follow, KnowsEveryTurnOfSomeoneWhoFindsTheirOwnWayAndWhenTheyPause) {
    const auto cube = sampleState("stickered");
    const auto made = moves("L' B2 D F' R2 D' L U");
    Watched watched(cube, {}, {}, kSmall);
    watched.follower.reroute({cube, moves("R U"), 0, true});
    watched.make(made);
    EXPECT_EQ(watched.count(Kind::Paused), 0);
    watched.hands.hold(2);
    ASSERT_EQ(watched.events.back().kind, Kind::Paused);
    EXPECT_EQ(cube * made * watched.events.back().undo, cube);
}

TEST(Follow, TakesHalfOfAHalfTurnForNoMoreThoughItLooksLikeALaterPlace) {
    Watched watched(sampleState("stickered"), moves("U2 U R"), {}, kSmall);
    watched.make(moves("U'"));
    watched.hands.hold(1);
    EXPECT_EQ(watched.follower.done(), 0);
    watched.make(moves("U' U R"));
    EXPECT_EQ(watched.follower.done(), 3);
    EXPECT_EQ(watched.count(Kind::WrongMove), 0);
}

TEST(Follow, NamesAWrongTurnAsTheCubeIsHeldAfterARotation) {
    Watched watched(sampleState("stickered"), moves("y R"), {}, kSmall);
    watched.make(moves("y F"));
    EXPECT_EQ(watched.events.back().message, "You turned the front, not the right.");
    EXPECT_EQ(toText(watched.events.back().undo), "F'");
}

TEST(Follow, NamesEveryWrongTurnAndGoesOnAfterItsUndoing) {
    std::mt19937_64 random(2);
    for (int turn = 0; turn < kFaceTurnCount; ++turn) {
        const auto wrong = faceTurn(turn);
        const Move wanted{turn % 3 == 2 ? wrong.face : kFaces[(turn / 3 + 1) % kFaceCount]};
        auto scene = kSmall;
        scene.seed = turn + 1;
        Watched watched(randomCube(random), {wanted}, {}, scene);
        watched.make({wrong});
        ASSERT_GT(watched.count(Kind::WrongMove), 0) << toText(wrong);
        EXPECT_EQ(toText(watched.events.back().undo), toText(inverse(wrong)));
        EXPECT_EQ(watched.follower.done(), 0);
        watched.make({inverse(wrong), wanted});
        EXPECT_EQ(watched.events.back().kind, Kind::Finished) << toText(wrong);
    }
}

TEST(Follow, SaysWhatWentWrong) {
    EXPECT_EQ(mistakeInWords(moves("U'"), moves("U")), "You turned the top the other way.");
    EXPECT_EQ(mistakeInWords(moves("R2"), moves("R'")), "You turned the right too far.");
    EXPECT_EQ(mistakeInWords(moves("L"), moves("F")), "You turned the left, not the front.");
}

TEST(Follow, TakesRotationsSlicesAndOppositeFacesInEitherOrder) {
    Watched watched(sampleState("stickered"), moves("y R M' U D'"), {}, kSmall);
    watched.make(moves("y"));
    EXPECT_EQ(watched.follower.done(), 1);
    watched.make(moves("R M' D' U"));
    EXPECT_EQ(watched.follower.done(), 5);
    EXPECT_EQ(watched.count(Kind::WrongMove), 0);
}

TEST(Follow, WaitsForAMoveThatIsOutOfSight) {
    const auto cube = sampleState("stickered");
    Follower follower(cube, moves("B R"), defaultProfile());
    double time = 0;
    const auto show = [&](std::string_view made) {
        FollowStep step;
        for (int frame = 0; frame < 10; ++frame)
            step = follower.look({photograph(cube * moves(made), {}, {}, kSmall), "", time += 0.1});
        return step;
    };
    const auto first = show("");
    EXPECT_FALSE(wouldShow({Face::B}, cube, first.pose.value()));
    EXPECT_EQ(first.unmade, 0);
    EXPECT_EQ(show("B").done, 0);
    EXPECT_EQ(show("B R").done, 2);
}

TEST(Follow, SaysWhenTheCubeIsLostAndFindsItFurtherOn) {
    const auto cube = sampleState("stickered");
    const auto plan = moves("R U F' L2 D B U2 R'");
    Watched watched(cube, plan, {}, kSmall);
    watched.hands.hide(4, {plan.begin(), plan.begin() + 6});
    EXPECT_EQ(watched.count(Kind::Lost), 1);
    EXPECT_EQ(watched.follower.done(), 0);

    watched.hands.hold(1.5);
    EXPECT_EQ(watched.count(Kind::Resumed), 1);
    EXPECT_EQ(watched.follower.done(), 6);
}

TEST(Follow, TheArrowLiesOnTheRealLayerHoweverTheCubeIsHeld) {
    const auto cube = sampleState("stickered");
    // R runs up the right of the front. Upside down, that is down the left.
    for (const float side : {1.0F, -1.0F}) {
        Follower follower(cube, moves("R"), defaultProfile());
        const auto picture = photograph(cube, {}, {about(2, side > 0 ? 0 : 180)}, kSmall);
        FollowStep step;
        for (int frame = 0; frame < 5; ++frame) step = follower.look({picture, "", frame / 10.0});
        const auto arrows = arrowsFor({Face::R}, step.pose.value());
        ASSERT_EQ(arrows.size(), 1U);
        EXPECT_LT(cv::norm(arrows[0].front() - cv::Point2f(160 + 40 * side, 120 + 48 * side)), 5);
        EXPECT_LT(cv::norm(arrows[0].back() - cv::Point2f(160 + 40 * side, 120 - 48 * side)), 5);
    }
}

TEST(Follow, TellsASolvedCubeFromOneAHalfTurnAwayInEachRoom) {
    int even = 0;
    for (const auto& room : rooms()) {
        for (const int size : {2, 3}) {
            Watched watched(Cube(size) * moves("F"), moves("F'"), lookFor(size, size), kSmall, room);
            watched.make(moves("F'"));
            even += watched.last.even > 0 ? 1 : 0;
            for (const char* turn : {"F2", "U2", "R2"}) {
                Watched same(Cube(size) * moves(turn), {}, lookFor(size, size), kSmall, room);
                EXPECT_EQ(same.last.even, 0) << room.name << size << turn;
            }
        }
    }
    EXPECT_GE(even, 8) << "of ten; the others are asked to show more";
}

TEST(Follow, EveryMoveHasArrowsOfItsOwnFromAnySide) {
    for (const int size : {2, 3, 4}) {
        for (const auto& view :
             {about(1, 0), about(1, 180), about(0, 25) * about(1, 155), about(0, 35) * about(1, -30)}) {
            const CubePose pose{size, cv::Matx33f::diag({1, -1, -1}) * view, {160, 120}, 30};
            std::vector<std::vector<Arrow>> drawn;
            for (auto move :
                 moves("U R F D L B x y z") + (size > 3 ? parseMoves("Rw Uw 2R 2D", size).value() : Moves())) {
                for (move.quarters = 1; move.quarters < 4; ++move.quarters) {
                    const auto arrows = arrowsFor(move, pose);
                    EXPECT_FALSE(arrows.empty()) << toText(move, size);
                    EXPECT_EQ(std::ranges::count(drawn, arrows), 0) << toText(move, size);
                    drawn.push_back(arrows);
                }
            }
        }
    }
}

TEST(Guide, TheCommandTellsTheMovesForTheSeatAndAnswersEachFrame) {
    const Scratch scratch;
    Hands hands(scrambled("F U"), {}, kSmall);
    hands.hold(1);
    for (const auto move : moves("U' F'")) hands.make(move);
    hands.hold(1.5);
    std::string stream = "YUV4MPEG2 W320 H240 F15:1 Ip A1:1 C420jpeg\n";
    for (const auto& frame : hands.frames()) {
        cv::Mat planes;
        cv::cvtColor(frame, planes, cv::COLOR_BGR2YUV_I420);
        stream += "FRAME\n" + std::string(planes.ptr<char>(), planes.total());
    }
    const auto told = cubelens({"guide", "-", "--from", "F U", "--seat", "behind", "--json"}, stream);
    EXPECT_EQ(told.status, 0);
    EXPECT_EQ(std::ranges::count(told.out, '\n'), std::ssize(hands.frames()));
    EXPECT_THAT(told.out, HasSubstr(R"("stage":"solved","say":"Solved!")"));
    const auto video = scratch.write("solve.y4m", stream).string();
    EXPECT_EQ(cubelens({"guide", video, "--from", "F U"}).out,
              "Turn the top layer, with the white centre, to the right.\n"
              "Turn the back side, with the green centre, clockwise, as seen from the front.\nSolved!\n");
    EXPECT_EQ(cubelens({"guide", "-", "--from", "F U"}, stream.substr(0, stream.find("FRAME", 100))).status, 1);
    EXPECT_THAT(cubelens({"guide", "-"}, "no video").err, HasSubstr("not a YUV4MPEG2 stream"));
    EXPECT_THAT(cubelens({"guide", video, "--seat", "left"}).err, HasSubstr("as across"));
}

TEST(Follow, TheCommandReportsEventsAndWhetherTheMovesWereFinished) {
    const Scratch scratch;
    Hands hands(scrambled("F U"), {}, kSmall);
    hands.hold(0.5);
    for (const auto move : moves("U' F'")) hands.make(move);
    Clip clip(SIZE_MAX);
    for (const auto& frame : hands.frames()) clip.add({frame, "video", 1.0 * clip.frameCount() / kFilmRate});
    const auto video = (scratch / "solve.mp4").string();
    ASSERT_TRUE(clip.save(video, true));

    const auto right = cubelens({"follow", video, "--from", "F U", "--moves", "U' F'", "--json"});
    EXPECT_EQ(right.status, 0);
    EXPECT_THAT(right.out, HasSubstr(R"("event":"finished","done":2)"));
    const auto wrong = cubelens({"follow", video, "--from", "F U", "--moves", "U' F"});
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.out, HasSubstr("You turned the front the other way. Undo it with F"));
    EXPECT_THAT(cubelens({"follow", sample("stickered/1.jpg").string(), "--moves", "R"}).err,
                HasSubstr("is not a video"));
}

}  // namespace
}  // namespace cubelens::test
