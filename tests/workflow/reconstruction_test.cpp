// Solves that are written down from rendered films.

#include <nlohmann/json.hpp>

#include "scanner/follow/follower.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/review/analysis.hpp"
#include "tests/support/cubed.hpp"
#include "tests/support/scratch.hpp"
#include "workflow/handwriting.hpp"

namespace cubelens::test {
namespace {

constexpr int kWide = 400, kHigh = 300;

class Writing : public ::testing::Test {
protected:
    void filmWith(render::Cuber& cuber) {
        cuber.onFrame = [this](const cv::Mat3b& picture, double time) { frames.push_back({picture, "video", time}); };
    }

    render::Cuber cuberFor(const Cube& cube) {
        render::Cuber cuber(cube, {}, {.size = {kWide, kHigh}}, {});
        filmWith(cuber);
        cuber.hold(1);
        return cuber;
    }

    Result<Written> written(const std::optional<Cube>& start) const {
        Reconstruction reconstruction(start, defaultProfile());
        for (; reconstruction.wanted(); reconstruction.endShowing()) {
            auto shown = frames;
            if (reconstruction.wanted() == Reconstruction::Order::LastToFirst) std::ranges::reverse(shown);
            std::ignore = std::ranges::all_of(shown, [&](const Frame& frame) { return reconstruction.look(frame); });
        }
        return reconstruction.result();
    }

    static Moves movesOf(std::string_view text) { return parseMoves(text).value(); }

    std::vector<Frame> frames;
};

TEST_F(Writing, HasTheRotationsSlicesAndWideTurnsAsTheHandsMadeThem) {
    const auto made = movesOf("y R U2 r U' R' M U M' x R' F R2 U F'");
    const auto cube = Cube() * inverse(made);
    auto cuber = cuberFor(cube);
    cuber.make(made);
    cuber.hold(1);
    const auto account = written(cube).value().account;
    EXPECT_EQ(toText(account.moves()), toText(made));
    EXPECT_TRUE(account.isSure());
    // The first turn is half made after the hold, the rotation and an eighth of a second.
    EXPECT_NEAR(account.began(), 1625, 80);
    EXPECT_NEAR(account.ended(), 1000 * (cuber.time() - 1.125), 80);
}

TEST_F(Writing, WorksBackFromTheSolvedEndAndTakesAMirrorImage) {
    Cubed cubed(6, {kWide, kHigh}, {6, 30, true});
    filmWith(cubed.cuber);
    cubed.film();
    const auto account = written({}).value().account;
    EXPECT_TRUE(isSameCube(account.cube, cubed.solution.cube));
    EXPECT_TRUE(account.isSure() && account.endsSolved());
    EXPECT_EQ(analyse(account).method, "cfop");

    for (auto& frame : frames) cv::flip(frame.picture, frame.picture, 1);
    EXPECT_TRUE(cubed.isExact(written(cubed.solution.cube).value().account));
}

TEST_F(Writing, MarksWhatWasOutOfSightAndNothingElse) {
    const auto first = movesOf("R U F' U2 L' U R' F R");
    const auto unseen = movesOf("D B' L D2 F R' D L'");
    const auto last = movesOf("U F U' R F' U' R' U F");
    const auto cube = Cube() * inverse(first + unseen + last);
    auto cuber = cuberFor(cube);
    cuber.make(first);
    cuber.hold(0.3);
    cuber.hide(2, unseen);
    cuber.hold(0.6);
    cuber.make(last);
    cuber.hold(1);
    const auto account = written(cube).value().account;
    EXPECT_TRUE(account.endsSolved());
    Moves sure;
    for (const auto& turn : account.turns) {
        if (turn.sure) sure.push_back(turn.move);
    }
    EXPECT_EQ(toText(sure), toText(first + last));
}

TEST_F(Writing, DoesNotTakeACubeThatItHasLostForSolvedBecauseItNearlyIs) {
    const auto unseen = movesOf("D B' L D2 F R' D L' B2 R");
    const auto last = movesOf("R2 U R U R' U' R' U' R' U R'");
    const auto cube = Cube() * inverse(movesOf("R U F'") + unseen + last);
    auto cuber = cuberFor(cube);
    cuber.make(movesOf("R U F'"));
    cuber.hide(2, unseen);
    cuber.hold(4);
    cuber.make(last);
    cuber.hold(1.5);
    EXPECT_NEAR(written(cube).value().account.ended(), 1000 * (cuber.time() - 1.625), 100);
}

TEST_F(Writing, IsUnsureOfTheEndWhenTheCubeLeavesThePictureInMidFlow) {
    const auto seen = movesOf("R U F' U2 L' U R' F R U F U'");
    const auto cube = sampleState("stickered");
    auto cuber = cuberFor(cube);
    cuber.make(seen);
    cuber.hold(0.3);
    cuber.hide(2, movesOf("D B' L"));
    const auto [account, shortfall] = written(cube).value();
    EXPECT_FALSE(account.isSure());
    EXPECT_THAT(shortfall.str(), HasSubstr("The end of the solve could not be made out"));
}

TEST_F(Writing, ReadsTheCubeFromTheInspectionOfASolveThatIsNotFinished) {
    const auto cube = sampleState("stickered");
    render::Hands hands(cube, {}, {.size = {kWide, kHigh}});
    hands.onFrame = [this](const cv::Mat3b& picture, double time) { frames.push_back({picture, "video", time}); };
    hands.hold(0.5);
    hands.tumble();
    const auto made = movesOf("R U F' U2");
    for (const auto move : made) hands.make(move);
    const auto account = written({}).value().account;
    EXPECT_TRUE(isSameCube(account.cube, cube));
    EXPECT_TRUE(isSameCube(account.cube * account.moves(), cube * made));
    EXPECT_FALSE(account.endsSolved());
}

TEST_F(Writing, BetsOnNothingWhereTheVideoIsOfAnotherCubeOrOfNone) {
    auto cuber = cuberFor(sampleState("stickered"));
    cuber.make(movesOf("R U F' U2 L' U R' F R U F U' R"));
    EXPECT_THAT(written(scrambled("B2 L D' F R2 U B' L2 D F' R U2 B L' D2")).error().message.str(),
                HasSubstr("was not seen being turned"));
    frames.clear();
    cuber.hide(2, {});
    EXPECT_EQ(written({}).error().code, ErrorCode::NoCube);
}

TEST(Handwriting, KeepsAGuessThatUndoesTheTurnBeforeIt) {
    const Transcript transcript{Cube(), {{{Face::F}, 1, true}, {{Face::R}, 2, true}, {{Face::R, 3}, 2.1, false}}};
    EXPECT_FALSE(accountOf(transcript).isSure());
}

TEST(Handwriting, StartsTheClockAfterTurnsThatUndoEachOther) {
    Transcript transcript{Cube()};
    const auto moves = parseMoves("L' B' B L R U").value();
    for (double time = 0; const auto move : moves) transcript.turns.push_back({move, ++time, true});
    EXPECT_EQ(accountOf(transcript).began(), 5000);
}

TEST_F(Writing, TheFollowerKeepsUpWithManyQuickTurnsOffThePlan) {
    const auto cube = sampleState("stickered");
    const auto astray = movesOf("U R F' U' L' U R' F D R U' F' R U");
    Follower follower(cube, movesOf("B L D"), defaultProfile());
    render::Cuber cuber(cube, {}, {.size = {kWide, kHigh}}, {7});
    FollowStep step;
    cuber.onFrame = [&](const cv::Mat3b& picture, double time) { step = follower.look({picture, "video", time}); };
    cuber.hold(1.5);
    cuber.make(astray);
    cuber.hold(1.5);
    EXPECT_EQ(toText(step.undo), toText(inverse(astray)));
}

TEST_F(Writing, TheCommandLeavesOutTheScrambleAndExplainsTheSolve) {
    const Scratch scratch;
    const auto video = (scratch / "solve.mp4").string();
    const std::string scramble = "F R' D2 L U B' R2 F D' L2 U R";
    const auto made = movesOf(filmCuber(scramble, video));
    const auto outcome = cubelens({"reconstruct", video, "--json", "--cstimer", (scratch / "times.txt").string()});
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    const auto json = Json::parse(outcome.out);
    EXPECT_EQ(json["status"], "ok");
    EXPECT_EQ(json["colours"], colourLetters(scrambled(scramble)));
    EXPECT_EQ(loggedTurns(movesOf(json["moves"].get<std::string>())), loggedTurns(made));
    EXPECT_EQ(json["stages"][0]["name"], "Cross");
    EXPECT_THAT(contentsOf(scratch / "times.txt"), HasSubstr("{\"session1\":[[[0,"));

    EXPECT_THAT(cubelens({"reconstruct", sample("stickered/1.jpg").string()}).err, HasSubstr("is not a video"));
    EXPECT_THAT(cubelens({"reconstruct", video, "--from", "Rw", "--size", "4"}).err,
                HasSubstr("Only the solve of a 3x3x3"));
    EXPECT_EQ(Json::parse(cubelens({"reconstruct", "missing.mp4", "--json"}).out)["status"], "failed");
}

}  // namespace
}  // namespace cubelens::test
