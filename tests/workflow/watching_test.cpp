// What is said to someone whose cube lies in a known way before the camera.

#include "samples/renderer/renderer.hpp"
#include "solver/notation/move_text.hpp"
#include "tests/support/scratch.hpp"
#include "tests/workflow/driver.hpp"
#include "workflow/narrator.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::test {
namespace {

using namespace event;
using Saw = FollowEvent::Kind;

class Watching : public Workflows {
protected:
    static Moves moves(std::string_view text) { return parseMoves(text).value(); }

    void begin(std::string_view plan, int size = 3) {
        send(Linked{{{"cube", colourLetters(Cube(size) * inverse(moves(plan)))}, {"moves", std::string(plan)}}});
        send(FollowChosen{true});
        EXPECT_EQ(said(), "") << "the camera is about to tell the grip";
    }

    /// The cube rests so, as someone across from the camera holds it. Gives all that is said meanwhile.
    std::string rests(std::string_view grip, double seconds, float unmade = 1, std::string_view begun = "") {
        const auto rotation = cv::Matx33f::diag({1, -1, -1}) * render::about(0, tilt) * render::about(1, 180 + tilt) *
                              rotationInSpace(moves(grip));
        std::string all;
        for (float settled = 0.1F; settled < seconds; settled += 0.1F) {
            const auto& place = *state.playback;
            const FollowStep step{.done = seenDone.value_or(place.done),
                                  .undo = place.mistake ? place.mistake->undo : Moves(),
                                  .pose = CubePose{state.start.size(), rotation, {160, 120}, 30},
                                  .settled = settled,
                                  .begun = moves(begun),
                                  .unmade = unmade,
                                  .even = isEven ? settled : 0};
            send(Seen{.step = step, .plan = workflow.gaze().plan, .seconds = time_ += 0.1});
            all += said();
        }
        return all;
    }

    std::string sees(Saw kind, int done, std::string_view made = "") {
        send(Followed{{kind, 0, done, inverse(moves(made)), "Look."}});
        return said();
    }

    std::string said() { return narrator_.cueFor(screen(), state).words; }

    float tilt = 25;
    bool isEven = true;
    std::optional<int> seenDone;

private:
    Narrator narrator_;
    double time_ = 0;
};

TEST_F(Watching, EverythingIsForTheGripAndIsSaidAgainWhenThatChanges) {
    begin("F2 U R");
    EXPECT_EQ(rests("", 1), "Turn the front side, with the green centre, twice.");
    EXPECT_EQ(rests("x", 0.5) + rests("", 1), "") << "that was only a look";
    EXPECT_EQ(rests("y'", 1), "Turn the right side, with the green centre, twice.");
    for (int run = 0; run < 2; ++run) {
        EXPECT_EQ(line("spelled"), "R2 U B");
        EXPECT_EQ(screen().rows.back().text, "B");
        EXPECT_EQ(screen().cube, scrambled("R' U' F2 y'"));
        EXPECT_THAT(line("hold"), HasSubstr("white centre on top and the orange centre facing you"));
        restart();
    }
}

TEST_F(Watching, AWrongSeatIsOurMistakeAndIsCorrected) {
    begin("R U F D");
    rests("", 1);
    // They sit behind the camera, so their right is the side that was taken for the left.
    EXPECT_EQ(
        sees(Saw::WrongMove, 0, "L"),
        "My mistake: I had the cube the wrong way round. Turn the right side, with the orange centre, towards you.");
    EXPECT_EQ(screen().controls.at("seat").value, "false");
    EXPECT_EQ(sees(Saw::Resumed, 0),
              "Good, now on with the moves. Turn the left side, with the red centre, towards you.");
}

TEST_F(Watching, SilenceAfterTheFirstTurnMayMeanThatTheFarSideWasTurned) {
    begin("B' R U");
    rests("", 1);
    EXPECT_EQ(rests("", 9), "Turn the whole cube to the left, so that I can see another side.");
    EXPECT_THAT(rests("", 8), HasSubstr("Turn the back side"));
    EXPECT_THAT(sees(Saw::WrongMove, 0, "F2"), ::testing::StartsWith("My mistake")) << "they were told twice";
}

TEST_F(Watching, ALeapToTheEndIsCheckedBeforeTheCubeIsCalledSolved) {
    begin("R U F D L");
    rests("", 1);
    EXPECT_THAT(sees(Saw::Finished, 5), HasSubstr("Show me each side again."));
    EXPECT_EQ(sees(Saw::WrongMove, 5, "F"), "") << "only the sides can tell now";
    begin("R U F");
    rests("", 1);
    EXPECT_EQ(sees(Saw::Finished, 3), "Tilt the cube, so that I can check it.");
    EXPECT_EQ(sees(Saw::Lost, 3), "Look.");
    EXPECT_NE(line("instruction"), "Solved!");
}

TEST_F(Watching, AWrongSeatIsAlsoFoundWhereItLeadsToALaterTurn) {
    begin("R L2 U");
    rests("", 1);
    EXPECT_EQ(rests("", 1.15, 1, "L"),
              "My mistake: I had the cube the wrong way round. Turn the left side, with the red centre, towards you.");
}

TEST_F(Watching, ACubeWhoseSidesAreNotOfOneColourIsNotCalledSolved) {
    begin("R");
    isEven = false;
    rests("", 1);
    EXPECT_EQ(sees(Saw::Finished, 1), "Tilt the cube, so that I can check it.");
    EXPECT_THAT(rests("", 9), ::testing::StartsWith("I cannot tell what has been turned."));
}

TEST_F(Watching, ASeatThatIsProvenOutlastsOneSlipButNotTwo) {
    begin("R F R U F D");
    rests("", 1);
    for (const int done : {1, 2}) sees(Saw::Move, done);
    EXPECT_THAT(sees(Saw::WrongMove, 2, "L"), ::testing::StartsWith("The cube has left the moves"));
    EXPECT_EQ(workflow.desk().holder.seat(), Seat::Across);
    EXPECT_THAT(sees(Saw::WrongMove, 2, "L R'"), ::testing::StartsWith("My mistake"));
    EXPECT_EQ(workflow.desk().holder.seat(), Seat::Behind);
}

TEST_F(Watching, OurMistakeGetsNewMovesWhereTheyAreShorter) {
    begin("R U U' R' L");
    rests("", 1);
    sees(Saw::WrongMove, 0, "L");
    EXPECT_EQ(line("instruction"), "Solved!");
}

TEST_F(Watching, ASlipIsNamedOnceForTheGripAndWithoutNotation) {
    begin("F U R");
    rests("y'", 1);
    EXPECT_EQ(sees(Saw::WrongMove, 0, "F'"),
              "You turned the right the other way. Turn the right side, with the green centre, away from you.");
    EXPECT_EQ(rests("y'", 9), "Turn the right side, with the green centre, away from you.");
    EXPECT_EQ(
        sees(Saw::WrongMove, 0, "F' U2 D"),
        "The cube has left the moves, so we will go back. Turn the bottom layer, with the yellow centre, to the left.");
    EXPECT_EQ(sees(Saw::WrongMove, 0, "F' U2"), "Turn the top layer, with the white centre, twice.");
}

TEST_F(Watching, HalfOfAHalfTurnGetsOnceMoreTheSameWay) {
    begin("R2 U");
    rests("", 1);
    EXPECT_EQ(rests("", 0.6, 1, "R'"), "");
    EXPECT_EQ(rests("", 2, 1, "R'"), "Turn the right side, with the red centre, towards you, once more.");
    EXPECT_EQ(screen().cube, scrambled("U' R"));
}

TEST_F(Watching, ATurnThatCannotBeSeenIsAskedForOnceUntilItIsSeenToBeUnmade) {
    tilt = 0;
    begin("F R");
    EXPECT_EQ(rests("", 1, 0),
              "Turn the front side, with the green centre, clockwise. Then tilt the cube, so that I can see it.");
    EXPECT_EQ(rests("", 5, 0), "Tilt the cube, so that I can see more of it.");
    EXPECT_EQ(line("instruction"), "Tilt the cube, so that I can see more of it");
    EXPECT_EQ(rests("", 8.5, 0), "Turn the whole cube to the left, so that I can see another side.");
    EXPECT_EQ(rests("y", 1, 0), "");
    EXPECT_EQ(rests("y", 1), "Turn the left side, with the green centre, towards you.");
    EXPECT_THAT(rests("y", 20, 0),
                HasSubstr("another side.I cannot tell what has been turned. Show me each side again."));
}

TEST_F(Watching, TheOnlySideInViewGoingRoundIsNoReasonToAskForItsTurnAgain) {
    begin("B R");
    rests("", 1);
    tilt = 0;
    EXPECT_EQ(rests("z'", 4, 0), "Tilt the cube, so that I can see more of it.");
    sees(Saw::Move, 1);
    EXPECT_EQ(sees(Saw::Finished, 2), "Tilt the cube, so that I can check it.");
    tilt = 25;
    EXPECT_EQ(rests("", 2, 0), "Solved!");
}

TEST_F(Watching, TheLastKeyDoesNotSolveACubeThatTheCameraSeesUnsolved) {
    begin("R U");
    rests("", 1);
    seenDone = 0;
    for (int count = 0; count < 2; ++count) press("next");
    EXPECT_EQ(said(), "Tilt the cube, so that I can check it.");
    EXPECT_THAT(rests("", 1), HasSubstr("not solved yet. Turn the right side"));
    EXPECT_EQ(state.playback->done, 0);
    sees(Saw::Move, 1);
    EXPECT_EQ(sees(Saw::Finished, 2), "Solved!");
    EXPECT_FALSE(workflow.gaze().camera);
}

TEST_F(Watching, ACameraThatFailsLeavesTheLastGripAndTheKeys) {
    begin("F U");
    rests("y'", 1);
    send(CameraTroubled{Error{ErrorCode::CameraLost, "unplugged"}});
    EXPECT_EQ(line("spelled"), "R U");
    for (int count = 0; count < 2; ++count) press("next");
    EXPECT_EQ(line("instruction"), "Solved!");
}

TEST_F(Watching, AGripIsAskedForOnlyWhereTheCameraCannotKnowItOrTheMovesNeedIt) {
    begin("R y U F");
    EXPECT_THAT(sees(Saw::Lost, 0), HasSubstr("Look. Hold the cube with the white centre on top"));
    sees(Saw::Resumed, 0);
    send(Followed{{Saw::Move, 0, 1}});
    EXPECT_THAT(rests("z", 1), HasSubstr("Turn the whole cube anticlockwise, so that the white centre is on top."));
    EXPECT_EQ(rests("", 1), "Turn the whole cube to the left.");
    EXPECT_EQ(rests("y", 1), "Turn the top layer, with the white centre, to the left.");
    EXPECT_EQ(state.playback->done, 2);
    begin("R y2 U F");
    rests("", 1);
    EXPECT_EQ(sees(Saw::Move, 1), "Turn the whole cube to the left, twice.");
    EXPECT_EQ(rests("y2", 1), "Turn the top layer, with the white centre, to the left.");
}

TEST(Showing, LeadsToASideThatIsStillMissingWhicheverWayTheCubeHasGone) {
    const auto cube = sampleState("stickered");
    for (const auto& [seat, way] : {std::pair{Seat::Behind, "away from you"}, {Seat::Across, "towards you"}}) {
        ScanSession session({});
        session.send(Seated{seat});
        session.send(InputBegan{.live = true});
        auto held = cv::Matx33f::eye();
        double time = 0;
        // The front, the left, the bottom and the right. Then the front again, with only the top and the back to go.
        for (const auto& [axis, degrees] :
             {std::pair{1, 0.0F}, {1, 90}, {1, -90}, {0, -90}, {0, 90}, {1, -90}, {1, 90}, {2, 180}}) {
            for (int frame = 1; frame <= 24; ++frame) {
                const auto turned = render::about(axis, degrees * std::min(1.0F, static_cast<float>(frame) / 14));
                session.look(
                    {render::photograph(cube, {}, {turned * held}, {.size = {320, 240}}), "camera", time += 0.07});
                session.finishAll();
            }
            held = render::about(axis, degrees) * held;
        }
        const auto& work = session.workflow.work();
        ASSERT_EQ(work.scan->faces.size(), 4U);
        Showing showing;
        // Upside down, the top is below.
        EXPECT_EQ(showing.look({.advice = Advice::Captured}, 0, work.pictures, *work.scan, seat),
                  std::string("2 sides are left. Turn the whole cube ") + way + ".");
    }
}

TEST_F(Watching, TheHeadOfALevelArrowPointsTheWayOfTheWordsFromEitherSeat) {
    for (const bool isAcross : {true, false}) {
        for (const auto& [plan, way] : {std::pair{"U R", -1}, {"U' R", 1}, {"D R", 1}, {"D' R", -1}}) {
            begin(plan);
            press("seat", isAcross ? "true" : "false");
            rests("", 1);
            const auto& overlay = workflow.desk().overlay;
            ASSERT_FALSE(overlay.arrows.empty());
            EXPECT_THAT(line("instruction"), HasSubstr(way < 0 ? "to the left" : "to the right"));
            for (const auto& arrow : overlay.arrows)
                EXPECT_GT((arrow.back().x - arrow.end()[-2].x) * (overlay.mirrored ? -way : way), 0) << plan;
        }
    }
}

}  // namespace
}  // namespace cubelens::test
