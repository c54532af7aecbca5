// One step off the straight path: later pictures, changes of mind, slips and restarts.

#include <nlohmann/json.hpp>

#include "platform/media/work_file.hpp"
#include "tests/support/scratch.hpp"
#include "tests/workflow/driver.hpp"

namespace cubelens::test {
namespace {

using namespace event;
using Offer = Notice::Offer;

class Straying : public Workflows {
protected:
    void restart() {
        const auto kept = parseWork(workText(workflow.kept(), false)).value();
        workflow = Workflow();
        send(Resumed{kept});
    }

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
    EXPECT_THAT(state.notice.text, HasSubstr("from where you are"));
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
    EXPECT_THAT(state.notice.text, HasSubstr("worked out"));
    const auto moves = state.playback->solution;
    send(Stepped{3});
    addSingly(cube, {5});
    EXPECT_EQ(state.activity, Activity::Solve);
    EXPECT_EQ(state.playback->solution, moves);
    EXPECT_EQ(state.playback->done, 3);
    EXPECT_EQ(state.pictures().size(), 6U);
    EXPECT_THAT(state.notice.text, HasSubstr("agrees"));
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
    EXPECT_THAT(state.notice.text, HasSubstr("corrects the cube"));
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
    EXPECT_EQ(state.pictures().size(), 2U);
}

TEST_F(Straying, AnotherCubesPhotosAreAskedAboutAndNeverMixedIn) {
    addSingly(cube, {0, 1, 2, 3, 4, 5});
    addSingly(other, {0});
    EXPECT_EQ(state.notice.offer, Offer::Choice);
    EXPECT_FALSE(state.canSolve());
    send(Answered{false});
    EXPECT_TRUE(movesSolve(cube));
    addSingly(other, {0, 1, 2, 3});
    EXPECT_EQ(state.activity, Activity::Scan);
    restart();
    EXPECT_EQ(state.notice.offer, Offer::Choice);
    addSingly(other, {4, 5});
    EXPECT_TRUE(movesSolve(other));
    send(Undid{});
    EXPECT_EQ(state.activity, Activity::Check) << "the hands have held another cube since";
    EXPECT_EQ(state.solving, cube);
}

TEST_F(Straying, TypingACubeDropsThePhotosBeforeIt) {
    addSingly(cube, {0, 1, 2, 3});
    enter(other);
    addSingly(cube, {4});
    EXPECT_EQ(state.pictures().size(), 1U);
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
        EXPECT_EQ(state.notice.offer, Offer::Undo);
        send(Undid{});
        ASSERT_TRUE(movesSolve(held));
        EXPECT_EQ(state.playback->solution, moves);
    }
    add({{.kind = Glimpse::Kind::Photo, .source = "cat.jpg"}});
    EXPECT_TRUE(movesSolve(held));
    EXPECT_THAT(state.notice.text, HasSubstr("No cube was found in cat.jpg"));
}

TEST_F(Straying, ARestartKeepsTheMovesThePlaceAndWhatWasPutAside) {
    addSingly(cube, {0, 1, 2, 3, 4, 5});
    send(MethodChosen{{"beginner"}});
    send(Stepped{7});
    const auto moves = toJson(*state.playback->solution)["stages"];
    restart();
    EXPECT_EQ(state.notice.offer, Offer::Afresh);
    EXPECT_EQ(toJson(*state.playback->solution)["stages"], moves);
    send(StartedOver{});
    restart();
    send(Undid{});
    EXPECT_EQ(state.playback->done, 7);
    EXPECT_EQ(state.pictures().size(), 6U);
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
    EXPECT_EQ(state.pictures().size(), 3U);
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
        EXPECT_EQ(state.lastEdit, facelet);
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
    EXPECT_EQ(state.profile, defaultProfile());
    EXPECT_FALSE(state.canUndo);
}

TEST_F(Straying, KeptWorkOfEachVersionOpensAndDamagedOrNewerWorkIsRefused) {
    const auto text = contentsOf(sample("../tests/fixtures/work-1.json"));
    send(Resumed{parseWork(text).value()});
    EXPECT_TRUE(movesSolve(scrambled("R U")));
    for (const auto& [field, value] : {std::pair{"/work/done", Json(4)},
                                       {"/work/doubts/0", 54},
                                       {"/work/origins/0", {0, 0}},
                                       {"/work/net", "W"},
                                       {"/work/solution/stages/0/moves", "R"}}) {
        auto json = Json::parse(text);
        json[Json::json_pointer(field)] = value;
        EXPECT_THAT(parseWork(json.dump()).error().message, HasSubstr("damaged")) << field;
    }
    const Scratch scratch;
    const auto newer = scratch.write("work.json", R"({"cubelens_work": 2})");
    EXPECT_THAT(loadWork(newer).error().message, HasSubstr("newer Cubelens"));
    EXPECT_FALSE(saveWork(newer, workflow.kept()));
}

}  // namespace
}  // namespace cubelens::test
