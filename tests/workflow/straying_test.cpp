// One step off the straight path: later pictures, changes of mind, slips and restarts.

#include <nlohmann/json.hpp>

#include "tests/support/scratch.hpp"
#include "tests/workflow/driver.hpp"
#include "workflow/address.hpp"

namespace cubelens::test {
namespace {

using namespace event;

class Straying : public Workflows {
protected:
    void paintFace(const Cube& from, int face, int turns) {
        for (int cell = 0; cell < 9; ++cell)
            send(Painted{9 * face + cell, from[9 * face + cellBeforeTurning(cell, turns, 3)]});
    }

    static Colour another(Colour colour) { return kColours[(index(colour) + 2) % kColourCount]; }

    const Cube cube = sampleState("stickered");
    const Cube other = sampleState("stickerless-warm");
};

TEST_F(Straying, AnotherMethodGoesOnFromTheCubeInTheHandsAndTheStartIsAChoice) {
    enter(cube);
    send(MethodChosen{{"beginner"}});
    send(WentTo{Activity::Solve});
    EXPECT_NE(state.playback->next()->kind, Move::Kind::Rotation) << "the grip is given once, before the moves";
    EXPECT_EQ(state.playback->stageName(), state.playback->solution->stages[0].name);
    send(Stepped{63});
    const auto held = state.playback->cube();
    send(MethodChosen{{"cfop", Colour::Green}});
    EXPECT_TRUE(movesSolve(held));
    EXPECT_EQ(state.playback->solution->cube.centres()[index(Face::D)], Colour::Green);
    EXPECT_THAT(line("notice"), HasSubstr("from where you are"));
    send(Undid{});
    EXPECT_EQ(state.playback->done, 63);
    send(Redid{});
    ASSERT_TRUE(state.startsMidway());
    send(WentBack{});
    EXPECT_TRUE(movesSolve(cube));
}

TEST_F(Straying, TheSixthPhotoConfirmsAndKeepsThePlace) {
    addSingly(cube, {0, 1, 2, 3, 4});
    ASSERT_TRUE(movesSolve(cube));
    EXPECT_THAT(line("notice"), HasSubstr("worked out"));
    const auto moves = state.playback->solution;
    send(Stepped{3});
    addSingly(cube, {5});
    EXPECT_EQ(state.activity, Activity::Solve);
    EXPECT_EQ(state.playback->solution, moves);
    EXPECT_EQ(state.playback->done, 3);
    EXPECT_EQ(pictures(), 6U);
    EXPECT_THAT(line("notice"), HasSubstr("agrees"));
}

TEST_F(Straying, ALaterPhotoCorrectsAWrongChoice) {
    // With two edges hidden, both may be flipped.
    std::vector<Glimpse> photos(kFaceCount);
    for (int face = 0; face < kFaceCount; ++face) photos[face] = photoOf(cube, face);
    for (const int facelet : {5, 10, 7, 19})
        photos[facelet / 9].shots[0].view.samples[facelet % 9] = {.rgb = Rgb::all(0.2F), .seen = false};
    add(photos);
    ASSERT_GT(state.draft().rivals().size(), 1U);
    if (isSameCube(*state.draft().cube(), cube)) send(ChoseRival{1});
    send(WentTo{Activity::Solve});
    addSingly(cube, {0});
    EXPECT_THAT(line("notice"), HasSubstr("corrects the cube"));
    EXPECT_TRUE(movesSolve(cube));
}

TEST_F(Straying, ASavedScanPutsTheUnfinishedOneAside) {
    addSingly(cube, {0, 1, 2, 3, 4, 5});
    const auto saved = std::make_shared<SavedScan>(state.saved());
    send(StartedOver{});
    addSingly(other, {0, 1});
    add({{.saved = saved}});
    EXPECT_TRUE(movesSolve(cube));
    send(Undid{});
    EXPECT_EQ(pictures(), 2U);
}

TEST_F(Straying, AnotherCubesPhotosAreAskedAboutAndNeverMixedIn) {
    addSingly(cube, {0, 1, 2, 3, 4, 5});
    addSingly(other, {0});
    EXPECT_TRUE(offers("new"));
    EXPECT_FALSE(screen().controls.at("to-solve").enabled);
    send(Answered{false});
    EXPECT_TRUE(movesSolve(cube));
    addSingly(other, {0, 1, 2, 3});
    EXPECT_EQ(state.activity, Activity::Scan);
    restart();
    EXPECT_TRUE(offers("new"));
    addSingly(other, {4, 5});
    EXPECT_TRUE(movesSolve(other));
    send(Undid{});
    press("undo-that");
    EXPECT_EQ(state.activity, Activity::Check) << "the hands have held another cube since";
    EXPECT_EQ(state.solving, cube);
}

TEST_F(Straying, TypingACubeDropsThePhotosBeforeIt) {
    addSingly(cube, {0, 1, 2, 3});
    enter(other);
    addSingly(cube, {4});
    EXPECT_EQ(pictures(), 1U);
    send(Answered{true});
    EXPECT_EQ(state.scan->faces.size(), 1U);
}

TEST_F(Straying, WhateverDiscardsTheMovesIsUndone) {
    addSingly(cube, {0, 1, 2, 3, 4, 5});
    send(Stepped{5});
    const auto held = state.playback->cube();
    const auto moves = state.playback->solution;
    for (const auto& slip :
         std::vector<Event>{StartedOver{}, Entered{Draft()}, Resized{2}, Painted{0, another(held[0])}}) {
        send(slip);
        EXPECT_FALSE(state.playback);
        EXPECT_TRUE(offers("undo-that"));
        send(Undid{});
        ASSERT_TRUE(movesSolve(held));
        EXPECT_EQ(state.playback->solution, moves);
    }
    add({{.kind = Glimpse::Kind::Photo, .source = "cat.jpg"}});
    EXPECT_TRUE(movesSolve(held));
    EXPECT_THAT(line("notice"), HasSubstr("No cube was found in cat.jpg"));
}

TEST_F(Straying, ARestartKeepsTheMovesAndThePlace) {
    addSingly(cube, {0, 1, 2, 3, 4, 5});
    send(MethodChosen{{"beginner"}});
    send(Stepped{7});
    const auto moves = toJson(*state.playback->solution)["stages"];
    restart();
    EXPECT_TRUE(offers("afresh"));
    EXPECT_EQ(toJson(*state.playback->solution)["stages"], moves);
    EXPECT_EQ(state.playback->done, 7);
    EXPECT_EQ(pictures(), 6U);
}

TEST_F(Straying, ARestartLeavesAGuessAGuess) {
    addSingly(mirrorImage(cube), {0, 1, 2, 3, 4, 5});
    const auto doubts = state.draft().doubts();
    ASSERT_FALSE(doubts.empty());
    restart();
    EXPECT_EQ(state.activity, Activity::Check);
    EXPECT_EQ(state.draft().doubts(), doubts);
    EXPECT_EQ(state.draft().rivals().size(), 2U);
}

TEST_F(Straying, PhotosAndPaintAddToOneScan) {
    addSingly(cube, {0, 1});
    const auto facelet = 9 * index(cube[4]);
    const auto corrected = another(*state.draft().net()[facelet]);
    send(Painted{facelet, corrected});
    const int lone = 9 * index(cube[49]);
    send(Painted{lone, Colour::Red});
    addSingly(cube, {2});
    EXPECT_EQ(state.draft().net()[facelet], corrected);
    EXPECT_EQ(state.draft().net()[lone], Colour::Red);

    send(StartedOver{});
    addSingly(cube, {0, 1, 2, 3});
    paintFace(cube, 4, 1);
    paintFace(cube, 5, 2);
    send(WentTo{Activity::Solve});
    EXPECT_TRUE(movesSolve(cube));
}

TEST_F(Straying, APictureCanBeRemovedAndTheMovesStayWhileTheyHold) {
    addSingly(cube, {0, 1, 2, 3, 4, 5});
    send(Stepped{2});
    send(Removed{"photo 5"});
    EXPECT_EQ(state.playback->done, 2);
    send(Removed{"photo 4"});
    send(Removed{"photo 3"});
    EXPECT_EQ(pictures(), 3U);
    EXPECT_FALSE(state.playback);
    send(Undid{});
    send(Undid{});
    EXPECT_EQ(state.playback->done, 2);
}

TEST_F(Straying, AStrayClickIsNamedAndTheRepairUndoesIt) {
    addSingly(cube, {0, 1, 2, 3, 4});
    for (int facelet = 0; facelet < 45; facelet += 4) {
        send(Painted{facelet, another(cube[facelet])});
        EXPECT_THAT(state.draft().verdict().faults, ::testing::Contains(facelet));
        EXPECT_LE(state.draft().verdict().faults.size(), 2U);
        EXPECT_EQ(state.draft().repair(), cube) << facelet;
        EXPECT_EQ(screen().lastEdit, facelet);
        send(Undid{});
    }
}

TEST_F(Straying, AFlippedEdgeGetsNoMark) {
    auto flipped = cube;
    std::swap(flipped[5], flipped[10]);
    const auto verdict = Draft(flipped).verdict();
    EXPECT_THAT(verdict.faults, ::testing::IsEmpty());
    EXPECT_THAT(verdict.message, HasSubstr("compare every side"));
}

TEST_F(Straying, ADragOfASliderIsUndoneInOneGo) {
    send(WentTo{Activity::Calibrate});
    auto tuned = defaultProfile();
    for (const int hue : {5, 6, 7}) {
        tuned.setLimit(Colour::Red, 0, true, hue);
        send(Tuned{tuned, 1});
    }
    send(Undid{});
    EXPECT_EQ(workflow.desk().tuning.profile(), defaultProfile());
    EXPECT_FALSE(screen().controls.at("untune").enabled);
}

TEST_F(Straying, AnotherMethodAsksWhetherTheMovesWereMadeUnlessTheCameraKnows) {
    enter(cube);
    press("confirm");
    for (const bool made : {false, true}) {
        for (int count = 0; count < 3; ++count) press("next");
        const auto onShow = state.playback->cube();
        press("method", made ? "fast" : "cfop");
        EXPECT_THAT(line("notice"), HasSubstr("or only looked at them?"));
        EXPECT_EQ(state.playback->done, 3) << "the moves stay until the answer";
        press(made ? "made" : "looked");
        EXPECT_TRUE(movesSolve(made ? onShow : cube));
        EXPECT_EQ(state.playback->solution->method, made ? "fast" : "cfop");
    }
    send(Followed{{FollowEvent::Kind::Move, 0, 2}});
    const auto seen = state.playback->cube();
    press("method", "cfop");
    EXPECT_FALSE(offers("made"));
    EXPECT_TRUE(movesSolve(seen));
}

TEST_F(Straying, UndoAfterAClickThatChangedNothingAsksBeforeItBringsBackAnEarlierCube) {
    addSingly(other, {0, 1, 2, 3, 4, 5});
    press("paste", colourLetters(cube));
    send(Painted{0, state.draft().net()[0]});
    press("undo");
    EXPECT_TRUE(movesSolve(cube));
    EXPECT_THAT(line("notice"), HasSubstr("Undo again to bring back the earlier one"));
    press("undo");
    EXPECT_EQ(state.solving, other);
    EXPECT_THAT(line("notice"), HasSubstr("check that this is the cube in your hands"));
}

TEST_F(Straying, AnUnfinishedScanAsksAboutAnotherCubesSides) {
    for (const auto& [answer, sides] : {std::pair{"old", 3U}, {"new", 1U}, {"same", 4U}}) {
        send(StartedOver{});
        addSingly(cube, {0, 1, 2});
        ASSERT_EQ(other[4], cube[4]) << "it has the centre of a side that was seen";
        add({photoOf(other, 0)});
        EXPECT_THAT(line("notice"), HasSubstr("Which cube is this?"));
        EXPECT_EQ(state.scan->faces.size(), 3U) << "nothing is mixed in meanwhile";
        press(answer);
        EXPECT_EQ(state.scan->faces.size(), sides) << answer;
    }
}

TEST_F(Straying, AfterABreakAnUnfinishedScanAsksUntilThePicturesTell) {
    addSingly(cube, {0, 1});
    restart();
    addSingly(other, {2});
    EXPECT_TRUE(offers("same"));
    press("old");
    restart();
    addSingly(cube, {2});
    EXPECT_TRUE(offers("same"));
    addSingly(cube, {3, 4, 5});
    EXPECT_TRUE(movesSolve(cube));
    EXPECT_EQ(pictures(), 6U);
}

TEST_F(Straying, TheMovesComeBackWhenTheCameraStopsAndStayThroughATypo) {
    press("paste", colourLetters(cube));
    press("next");
    const auto held = state.playback->cube();
    press("camera");
    EXPECT_TRUE(workflow.gaze().camera);
    EXPECT_EQ(screen().controls.at("confirm").label, "Back to the moves");
    press("camera");
    EXPECT_TRUE(movesSolve(held));
    press("camera");
    send(CameraStopped{Error{ErrorCode::CameraForbidden, "It was denied."}});
    EXPECT_TRUE(movesSolve(held));
    EXPECT_EQ(line("refusal"), "It was denied.");
    EXPECT_FALSE(workflow.gaze().camera);
    press("paste", "R Q");
    EXPECT_THAT(line("refusal"), HasSubstr("is not a move"));
    EXPECT_TRUE(movesSolve(held));
}

TEST_F(Straying, AQuestionStaysWhenTheCameraStops) {
    press("paste", colourLetters(cube));
    press("camera");
    show(std::array{photoOf(other, 0)});
    press("camera");
    EXPECT_EQ(line("headline"), "Let’s look at your cube");
    EXPECT_FALSE(screen().controls.at("to-shelf").enabled) << "leaving would have to guess the answer";
    press("old");
    EXPECT_TRUE(movesSolve(cube));
}

TEST_F(Straying, CalibratingOnAnotherCubeLeavesTheMovesAndAsksOnlyOnLeaving) {
    press("paste", colourLetters(cube));
    press("to-calibrate");
    addSingly(other, {0, 1, 2, 3, 4, 5});
    EXPECT_EQ(line("notice"), "");
    press("learn");
    EXPECT_THAT(line("tuning"), HasSubstr("now fit your cube"));
    press("to-solve");
    press("old");
    EXPECT_TRUE(movesSolve(cube));
}

TEST_F(Straying, AnUndoThatLeavesALessonOffersTheWayBackToIt) {
    press("paste", colourLetters(cube));
    press("method", "beginner");
    send(Stepped{6});
    press("undo");
    EXPECT_THAT(line("notice"), HasSubstr("The earlier moves are back."));
    press("redo-that");
    EXPECT_EQ(workflow.page(), Activity::Solve);
    EXPECT_THAT(line("counter"), HasSubstr("Move 7 of"));
}

TEST_F(Straying, ALinkHoldsTheStartTheCrossTheMovesAndThePlace) {
    for (const char* method : {"beginner", "cfop", "fast"}) {
        press("paste", colourLetters(cube));
        send(Stepped{4});
        send(MethodChosen{{method, Colour::Green}});
        send(Stepped{9});
        const auto before = state;
        const auto lesson = line("explanation");
        auto address = addressOf(state);
        workflow = Workflow();
        send(Linked{address});
        EXPECT_EQ(state.start.whole(), cube);
        EXPECT_EQ(state.approach, before.approach);
        EXPECT_EQ(state.playback->solution->moves(), before.playback->solution->moves());
        EXPECT_EQ(state.playback->cube(), before.playback->cube());
        EXPECT_EQ(line("explanation"), lesson);
        EXPECT_EQ(line("notice"), "");
        address["moves"].resize(12);
        send(Linked{address});
        EXPECT_THAT(line("refusal"), HasSubstr("damaged or cut short"));
        EXPECT_EQ(state.playback->done, 9);
    }
}

TEST_F(Straying, AChangeOfLanguageChangesEverySentenceAlsoThoseThatWereKept) {
    for (const auto& shown : {cube, sampleState("big")}) {
        send(MethodChosen{{"beginner"}, 0});
        press("paste", colourLetters(shown));
        restart();
        // It marks each pattern, so any word outside the marks has not been translated.
        setTranslator([](std::string_view english) {
            return english.starts_with("{}{}") || english == "{}" ? std::string(english)
                                                                  : "‹" + std::string(english) + "›";
        });
        for (int done = 0; done < state.playback->length(); done += 7) {
            for (const char* name : {"instruction", "explanation", "hold", "summary"}) {
                EXPECT_THAT(line(name), ::testing::StartsWith("‹")) << name;
                for (const auto colour : kColours)
                    EXPECT_THAT(line(name), ::testing::Not(HasSubstr(" " + std::string(cubelens::name(colour)) + " ")));
            }
            send(Stepped{done});
        }
        setTranslator(nullptr);
    }
}

}  // namespace
}  // namespace cubelens::test
