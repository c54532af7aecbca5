#include <nlohmann/json.hpp>

#include "calibration/profile.hpp"
#include "samples/renderer/film.hpp"
#include "scanner/follow/follower.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

using namespace render;
using Kind = FollowEvent::Kind;

const Scene kSmall{.size = {320, 240}};

Moves moves(std::string_view text) {
    return parseMoves(text).value();
}

/// Hands, and a follower that watches them.
struct Watched {
    Hands hands;
    Follower follower;
    std::size_t seen = 0;
    std::vector<FollowEvent> events;
    FollowStep last;

    Watched(const Cube& cube, const Moves& plan, const Look& look = {}, const Scene& scene = kSmall)
        : hands(cube, look, scene), follower(cube, plan, defaultProfile()) {
        hands.hold(0.6);
        catchUp();
    }

    void look(const cv::Mat3b& picture, std::size_t frame) {
        last = follower.look({picture, "video", static_cast<double>(frame) / kFilmRate});
        events.insert(events.end(), last.events.begin(), last.events.end());
    }
    void catchUp() {
        for (; seen < hands.frames().size(); ++seen) look(hands.frames()[seen], seen);
    }
    void make(const Moves& made) {
        for (const auto move : made) hands.make(move);
        catchUp();
    }
    std::ptrdiff_t count(Kind kind) const { return std::ranges::count(events, kind, &FollowEvent::kind); }
};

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
    Watched watched(sampleState("stickered"), moves("y R M' U D'"));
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
    EXPECT_TRUE(show("").outOfSight);
    EXPECT_EQ(show("B").done, 0);
    EXPECT_EQ(show("B R").done, 2);
}

TEST(Follow, SaysWhenTheCubeIsLostAndFindsItFurtherOn) {
    const auto cube = sampleState("stickered");
    const auto plan = moves("R U F' L2 D B U2 R'");
    Watched watched(cube, plan);
    std::size_t frame = watched.seen;
    for (int k = 0; k < 4 * kFilmRate; ++k) watched.look(photograph(cube, {}, {.centre = {9, 9}}, kSmall), ++frame);
    EXPECT_EQ(watched.count(Kind::Lost), 1);
    EXPECT_EQ(watched.follower.done(), 0);

    Hands later(cube * Moves(plan.begin(), plan.begin() + 6), {}, kSmall);
    later.hold(1.5);
    for (const auto& picture : later.frames()) watched.look(picture, ++frame);
    EXPECT_EQ(watched.count(Kind::Resumed), 1);
    EXPECT_EQ(watched.follower.done(), 6);
}

TEST(Follow, TheArrowLiesOnTheRealLayerHoweverTheCubeIsHeld) {
    const auto cube = sampleState("stickered");
    // R runs up the right of the front. Upside down, that is down the left.
    for (const float side : {1.0F, -1.0F}) {
        Follower follower(cube, moves("R"), defaultProfile());
        const auto step = follower.look({photograph(cube, {}, {about(2, side > 0 ? 0 : 180)}, kSmall), "", 0.0});
        ASSERT_EQ(step.arrows.size(), 1U);
        EXPECT_LT(cv::norm(step.arrows[0].front() - cv::Point2f(160 + 40 * side, 120 + 48 * side)), 5);
        EXPECT_LT(cv::norm(step.arrows[0].back() - cv::Point2f(160 + 40 * side, 120 - 48 * side)), 5);
    }
}

TEST(Follow, TheCommandReportsEventsAndWhetherTheMovesWereFinished) {
    const Scratch scratch;
    Hands hands(scrambled("F U"), {}, kSmall);
    hands.hold(0.5);
    for (const auto move : moves("U' F'")) hands.make(move);
    ASSERT_TRUE(saveFilm(scratch / "solve.mp4", hands.frames()));

    const auto right = cubelens({"follow", scratch / "solve.mp4", "--from", "F U", "--moves", "U' F'", "--json"});
    EXPECT_EQ(right.status, 0);
    EXPECT_THAT(right.out, HasSubstr(R"("event":"finished","done":2)"));
    const auto wrong = cubelens({"follow", scratch / "solve.mp4", "--from", "F U", "--moves", "U' F"});
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.out, HasSubstr("You turned the front the other way. Undo it with F"));
    EXPECT_THAT(cubelens({"follow", sample("stickered/1.jpg"), "--moves", "R"}).err, HasSubstr("is not a video"));
}

}  // namespace
}  // namespace cubelens::test
