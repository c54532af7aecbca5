#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"
#include "tests/workflow/driver.hpp"
#include "workflow/narrator.hpp"

namespace cubelens::test {
namespace {

using namespace event;
using Saw = FollowEvent::Kind;
using Told = Instruction::Kind;
using Sound = Narrator::Sound;

class Guiding : public Workflows {
protected:
    void begin(const Cube& cube, const std::string& method = "fast") {
        send(MethodChosen{{method, method == "beginner" ? std::optional(Colour::Yellow) : std::nullopt}});
        enter(cube);
        send(WentTo{Activity::Solve});
        send(FollowChosen{true});
    }

    void see(Saw kind, std::string_view made = "") {
        send(Followed{{kind, 0, state.playback->done, inverse(parseMoves(made).value()), "Look."}});
    }

    void showAgain(const Cube& cube, std::initializer_list<int> faces) {
        for (const int face : faces) send(Seen{photoOf(cube, face, face % 4)});
    }

    Instruction told() const { return screen().instruction.value(); }
    Narrator::Cue cue() { return narrator_.cueFor(screen(), state); }

private:
    Narrator narrator_;
};

const char* const kMixed = "R U F2 D' L B2 U' R2 F L' D2 B";

TEST_F(Guiding, ACubeThatComesBackTurnedGetsNewMovesAndNoOldOnesMeanwhile) {
    begin(scrambled(kMixed));
    send(Stepped{3});
    const auto held = state.playback->cube();
    const auto turned = held * parseMoves("L2 U B' R D2 F").value();
    see(Saw::Lost);
    EXPECT_EQ(told().kind, Told::Move) << "it may only have been put down";
    showAgain(turned, {0, 1});
    EXPECT_EQ(told().kind, Told::ShowCube);
    EXPECT_EQ(told().detail, "Sides: 2 of 6");
    showAgain(turned, {2, 3, 4, 5});
    EXPECT_TRUE(movesSolve(turned));
    EXPECT_EQ(told().kind, Told::Move);
    send(Undid{});
    EXPECT_EQ(state.playback->cube(), held);
}

TEST_F(Guiding, ALostCubeIsStillLookedForAfterAKeyOrAnotherPage) {
    begin(scrambled(kMixed));
    const auto turned = scrambled("B L2 D F' R U2 L' B2 D R'");
    see(Saw::Lost);
    showAgain(scrambled("F R' D2 L U B' R2 F U'"), {0, 1});
    send(Stepped{1});
    EXPECT_EQ(told().kind, Told::Move);
    EXPECT_TRUE(workflow.gaze().scans);
    const int plan = workflow.gaze().plan;
    send(WentTo{Activity::Play});
    send(WentTo{Activity::Solve});
    EXPECT_NE(workflow.gaze().plan, plan) << "the follower begins afresh, and so says it again";
    see(Saw::Lost);
    showAgain(turned, {0, 1, 2, 3, 4, 5});
    EXPECT_TRUE(movesSolve(turned));
}

TEST_F(Guiding, ACubeThatComesBackOnThePlanKeepsItsMoves) {
    begin(scrambled(kMixed));
    const auto moves = state.playback->solution->moves();
    send(Stepped{2});
    const auto earlier = state.playback->cube();
    send(Stepped{7});
    send(GotLost{});
    showAgain(earlier, {0, 1, 2, 3, 4, 5});
    EXPECT_EQ(state.playback->solution->moves(), moves);
    EXPECT_EQ(state.playback->done, 2);
    EXPECT_FALSE(screen().recovery);
}

TEST_F(Guiding, SidesOfTwoStatesAreAskedForAgainAndNeverSolved) {
    begin(scrambled(kMixed));
    const auto turned = scrambled("B L2 D F' R U2 L' B2 D R'");
    send(GotLost{});
    showAgain(scrambled("F R' D2 L U B' R2 F U'"), {0, 1, 2});
    showAgain(turned, {3, 4, 5});
    EXPECT_THAT(told().headline, HasSubstr("do not make one cube"));
    showAgain(turned, {0, 1, 2, 3, 4, 5});
    EXPECT_TRUE(movesSolve(turned));
}

TEST_F(Guiding, AWrongTurnThatWasNotMadeOutIsNotToBeUndone) {
    begin(scrambled(kMixed));
    const auto held = state.playback->cube();
    send(Followed{{Saw::WrongMove, 0, 0, {{Face::F}}, "Hold it still.", false}});
    EXPECT_EQ(told(), (Instruction{Told::ShowCube, "Hold it still.", "Sides: 0 of 6"}));
    EXPECT_EQ(state.playback->cube(), held);
    see(Saw::WrongMove, "R");
    EXPECT_EQ(told().headline, "Turn the right side, with the red centre, towards you");
}

TEST_F(Guiding, SomeoneFarAstrayGetsNewMovesOnlyWhereTheyAreShorter) {
    begin(scrambled("R U F D"));
    see(Saw::WrongMove, "L");
    see(Saw::Paused, "L");
    EXPECT_EQ(told().kind, Told::Undo);
    // The last layer's turn has been made by hand, the long way round.
    see(Saw::WrongMove, "U D' U'");
    see(Saw::Paused, "U D' U'");
    EXPECT_TRUE(movesSolve(scrambled("R U F")));
    EXPECT_EQ(told().kind, Told::Move);
}

TEST_F(Guiding, PracticeHidesTheMovesUntilAHintIsAskedFor) {
    begin(scrambled(kMixed), "beginner");
    send(Practised{true});
    EXPECT_EQ(told().move, std::nullopt);
    EXPECT_THAT(told().detail, HasSubstr("Make a cross"));
    send(HintAsked{});
    EXPECT_EQ(told().move, state.playback->next());
    send(Followed{{Saw::Move, 0, 1}});
    EXPECT_EQ(told().kind, Told::Goal);
    EXPECT_TRUE(parseWork(workText(workflow.kept(), false))->work.isPractising());
    send(FollowChosen{false});
    EXPECT_EQ(told().kind, Told::Move);
}

TEST_F(Guiding, AnyTurnsThatReachTheGoalCount) {
    // The top cross is missing. The lesson would make it with F R U R' U' F'.
    const auto own = "F U R U' R' F'";
    const auto cube = scrambled("R U R' U R U2 R'") * inverse(parseMoves(own).value());
    begin(cube, "beginner");
    send(Practised{true});
    ASSERT_EQ(state.playback->stageName(), "Top cross");
    // From the grip that the lesson has chosen.
    const auto grip =
        *std::ranges::find_if(grips(), [&](const Moves& turns) { return state.playback->cube() * turns == cube; });
    const auto held = Cube(1) * grip;
    auto made = parseMoves(own).value();
    for (auto& turn : made) turn.face = kFaces[index(held[index(turn.face)])];
    for (auto end = made.begin() + 1; end != made.end(); ++end) {
        see(Saw::WrongMove, toText(Moves(made.begin(), end)));
        EXPECT_EQ(told().headline, "Top cross: any turns will do");
    }
    see(Saw::WrongMove, toText(made));
    EXPECT_EQ(told().headline, "Well done! Next: Top face");
    EXPECT_TRUE(movesSolve(scrambled("R U R' U R U2 R'")));
}

TEST_F(Guiding, AHintComesByItselfWhenTheUserStopsWithAFinishedPartApart) {
    begin(scrambled("R U R' U R U2 R'"), "beginner");
    send(Practised{true});
    see(Saw::WrongMove, "D");
    EXPECT_EQ(told().kind, Told::Goal) << "it may be the start of their own sequence";
    see(Saw::Paused, "D");
    EXPECT_EQ(toText(told().move.value()), "D'");
    see(Saw::Resumed);
    see(Saw::WrongMove, "U");
    see(Saw::Paused, "U");
    EXPECT_EQ(told().kind, Told::Goal) << "turning the top loses nothing";
}

TEST_F(Guiding, EachMoveIsSaidOnceAndEachConfirmedTurnChimes) {
    begin(scrambled("R U"));
    send(FollowChosen{false});
    EXPECT_EQ(cue().words, howToHold(scrambled("R U")) + " Turn the top layer, with the white centre, to the right.");
    send(CompareAsked{false});
    EXPECT_EQ(cue().words, "");
    see(Saw::WrongMove, "F");
    const auto slip = cue();
    EXPECT_EQ(slip.words,
              "You turned the front, not the top. Turn the front side, with the green centre, anticlockwise.");
    EXPECT_EQ(slip.sound, Sound::Slipped);
    send(Followed{{Saw::Move, 0, 1}});
    const auto turn = cue();
    EXPECT_EQ(turn.words, "Good, now on with the moves. Turn the right side, with the red centre, towards you.");
    EXPECT_EQ(turn.sound, Sound::Turned);
    send(Stepped{2});
    EXPECT_EQ(cue().sound, std::nullopt) << "the camera did not see that one";
    send(WentTo{Activity::Play});
    EXPECT_TRUE(cue().hush);
}

TEST(Notation, IsExplainedLetterAndMark) {
    EXPECT_EQ(notationOf({Face::R, 3}),
              "R is the right side, and the ' means anticlockwise, as you look straight at it.");
    EXPECT_EQ(notationOf({Face::U, 2}), "U is the top layer, and the 2 means a half turn.");
    EXPECT_EQ(notationOf({Face::U, 3, Move::Kind::Rotation}),
              "y' turns the whole cube, the way that U' turns one side.");
}

}  // namespace
}  // namespace cubelens::test
