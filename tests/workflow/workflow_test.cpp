#include "workflow/workflow.hpp"

#include <deque>
#include <future>
#include <mutex>
#include <random>

#include <opencv2/core.hpp>

#include "samples/renderer/renderer.hpp"
#include "tests/support/scratch.hpp"
#include "tests/workflow/driver.hpp"

namespace cubelens::test {
namespace {

using namespace event;

const Cube& someCube() {
    static const auto kCube = scrambled("R U2 F' L D B2 R' F U L2 D'");
    return kCube;
}

std::vector<Glimpse> photosOf(const Cube& cube) {
    std::vector<Glimpse> glimpses;
    for (const auto& photo : render::photographFaces(cube, {}, {.size = {320, 240}}))
        glimpses.push_back(Viewfinder().look({photo, "photo"}, {}));
    return glimpses;
}

TEST_F(Workflows, LeadFromPhotosToTheLastMove) {
    const auto photos = photosOf(someCube());
    show(std::span(photos).first(3));
    EXPECT_EQ(state.scan->faces.size(), 3U);
    EXPECT_EQ(state.saved().views.size(), 3U);
    EXPECT_FALSE(state.canSolve());
    show(std::span(photos).last(3));
    EXPECT_EQ(state.activity, Activity::Scan) << "files are read to their end";
    send(InputEnded{});
    ASSERT_EQ(state.activity, Activity::Solve);
    send(Stepped{99});
    EXPECT_EQ(state.playback->done, state.playback->length());
    EXPECT_TRUE(state.playback->cube().isSolved());
    EXPECT_EQ(state.solving, someCube());
}

TEST_F(Workflows, GoOnFromACameraOnceTheCubeIsKnownAndLateFramesChangeNothing) {
    send(InputBegan{.live = true});
    show(photosOf(someCube()));
    ASSERT_TRUE(movesSolve(someCube()));
    send(Stepped{2});
    show(photosOf(scrambled("F B' U2 R D L'")));
    EXPECT_EQ(state.solving, someCube());
    EXPECT_EQ(state.playback->done, 2);
}

TEST_F(Workflows, AskAboutAnUnsureScanBeforeSolvingIt) {
    show(photosOf(mirrorImage(someCube())));
    EXPECT_FALSE(state.saved().confirmed);
    send(WentTo{Activity::Solve});
    EXPECT_EQ(state.activity, Activity::Check);
    send(ChoseRival{-1});
    EXPECT_EQ(state.draft().rivalOnShow(), 1);
    send(Undid{});
    send(WentTo{Activity::Solve});
    EXPECT_TRUE(movesSolve(someCube()));
    EXPECT_EQ(state.saved().confirmed, someCube());
}

TEST_F(Workflows, DropAnAnswerThatArrivesAfterAnEdit) {
    enter(someCube());
    const auto stale = answersTo(WentTo{Activity::Solve});
    ASSERT_FALSE(stale.empty());
    // Flipping two edges gives another solvable cube.
    auto edited = someCube();
    std::swap(edited[5], edited[10]);
    std::swap(edited[7], edited[19]);
    for (const int facelet : {5, 10, 7, 19}) send(Painted{facelet, edited[facelet]});
    deliver(stale);
    EXPECT_FALSE(state.playback);
    send(WentTo{Activity::Solve});
    deliver(stale);
    EXPECT_TRUE(movesSolve(edited));
}

TEST_F(Workflows, DropFramesAndDecodingsFromBeforeStartingOver) {
    const auto photos = photosOf(someCube());
    const Seen late{photos[1], workflow.gaze().scanNumber};
    const auto stale = answersTo(Seen{photos[0], workflow.gaze().scanNumber});
    send(StartedOver{});
    deliver(stale);
    send(late);
    EXPECT_TRUE(state.scan->faces.empty());
}

TEST_F(Workflows, CallOffASearchWhoseCubeIsGone) {
    enter(someCube());
    const auto jobs = workflow.apply(WentTo{Activity::Solve});
    ASSERT_EQ(jobs.size(), 1U);
    EXPECT_FALSE(jobs[0].stop.stop_requested());
    send(StartedOver{});
    EXPECT_TRUE(jobs[0].stop.stop_requested());
}

TEST_F(Workflows, KeepTheFirstMovesForWhoeverHasBegunThem) {
    enter(scrambled("R U F' D2 L"));
    send(MethodChosen{{"optimal"}});
    const auto answers = answersTo(WentTo{Activity::Solve});
    ASSERT_GT(answers.size(), 1U);
    send(answers.front());
    const auto first = state.playback->solution;
    send(Stepped{1});
    deliver(answers);
    EXPECT_EQ(state.playback->solution, first);
    EXPECT_FALSE(offers("stop-looking"));
}

TEST_F(Workflows, KeepEditsThroughAChangeOfProfileAndStartOverForOtherFiles) {
    add(photosOf(someCube()));
    const auto other = someCube()[0] == Colour::Blue ? Colour::Green : Colour::Blue;
    send(Painted{0, other});
    send(WentTo{Activity::Calibrate});
    auto locked = defaultProfile();
    locked.locked = true;
    send(ProfileChanged{locked});
    EXPECT_EQ(state.draft().net()[0], other);
    send(WentTo{Activity::Scan});
    add(photosOf(scrambled("F B' U2 R D L' F2 U R'")));
    EXPECT_TRUE(movesSolve(scrambled("F B' U2 R D L' F2 U R'")));
}

TEST_F(Workflows, FitTheMasksToTheCubeUnlessTheProfileIsLocked) {
    show(photosOf(someCube()));
    EXPECT_NE(workflow.gaze().aim.masks.ranges, defaultProfile().ranges);
    auto locked = defaultProfile();
    locked.locked = true;
    send(ProfileChanged{locked});
    EXPECT_EQ(workflow.gaze().aim.masks, locked);
}

TEST_F(Workflows, KnowTheCubeInTheHandsAfterAWrongTurn) {
    using Kind = FollowEvent::Kind;
    enter(scrambled("R U"));
    send(WentTo{Activity::Solve});
    send(Followed{{Kind::WrongMove, 0, 1, {{Face::F, 3}}, "wrong"}});
    EXPECT_EQ(state.playback->cube(), scrambled("R F"));
    send(Followed{{Kind::Resumed, 1, 1, {{Face::F, 3}}}});
    EXPECT_EQ(state.playback->cube(), scrambled("R F")) << "it was only seen again";
    send(Followed{{Kind::Resumed, 2, 1}});
    EXPECT_EQ(state.playback->cube(), scrambled("R"));
}

/// Jobs race each other and the user, as they do in the window.
TEST_F(Workflows, NeverShowMovesForAnotherCubeWhateverTheUserDoes) {
    const auto photos = photosOf(someCube());
    std::mutex mutex;
    std::deque<Event> inbox;
    std::vector<std::future<void>> running;
    const auto apply = [&](const Event& event) {
        for (const auto& job : workflow.apply(event)) {
            running.push_back(std::async(std::launch::async, &Job::run, job, [&](Event answer) {
                const std::scoped_lock lock(mutex);
                inbox.push_back(std::move(answer));
            }));
        }
        if (state.playback) {
            EXPECT_TRUE(isSameCube(state.playback->cube(), state.draft().cube().value()));
        }
        EXPECT_TRUE(state.activity != Activity::Solve || state.solving);
    };
    std::mt19937 random(1);
    int stepsWithMoves = 0;
    for (int step = 0; step < 300; ++step) {
        const int number = static_cast<int>(random() % 6);
        const auto known = scrambled(number < 3 ? "R U" : "F D2");
        const std::vector<Event> choices{Seen{photos[step % 6], workflow.gaze().scanNumber},
                                         InputBegan{number < 3},
                                         InputEnded{},
                                         Rescanned{number},
                                         Entered{{3, netOf(known)}},
                                         Entered{{3, netOf(known)}},
                                         Painted{number, kColours[number]},
                                         Undid{},
                                         Redid{},
                                         WentTo{Activity::Solve},
                                         WentTo{Activity::Solve},
                                         WentTo{Activity::Solve},
                                         WentTo{Activity::Check},
                                         Stepped{number},
                                         MethodChosen{}};
        apply(choices[random() % choices.size()]);
        if (number < 2) running.clear();
        std::unique_lock lock(mutex);
        const auto arrived = std::exchange(inbox, {});
        lock.unlock();
        std::ranges::for_each(arrived, apply);
        stepsWithMoves += state.playback ? 1 : 0;
    }
    EXPECT_GT(stepsWithMoves, 5);
}

TEST_F(Workflows, AnEditOfAConfirmedCubeChangesOnlyWhatWasEdited) {
    addSingly(scrambled("U"), {0, 1, 2, 3, 4, 5});
    const auto rivals = state.draft().rivals();
    ASSERT_GT(rivals.size(), 1U);
    send(WentTo{Activity::Solve});
    send(WentTo{Activity::Check});
    auto edited = rivals[0];
    for (int slips = 0; slips < 2; ++slips) {
        const auto facelet = static_cast<int>(std::ranges::mismatch(edited.stickers(), rivals[1].stickers()).in1 -
                                              edited.stickers().begin());
        send(Painted{facelet, edited[facelet] = rivals[1][facelet]});
        EXPECT_EQ(state.draft().whole(), edited);
        EXPECT_EQ(state.draft().verdict().kind, Draft::Verdict::Kind::Impossible);
        restart();
    }
}

TEST_F(Workflows, ASideOfTheKnownCubeAfterATurnIsAskedAbout) {
    const auto cube = sampleState("stickered");
    const auto film = [&](const Cube& held, int face) {
        auto glimpse = photoOf(held, face);
        glimpse.kind = Glimpse::Kind::Moving;
        glimpse.shots[0].view.source = "camera";
        show({&glimpse, 1});
    };
    send(InputBegan{.live = true});
    for (int face = 0; face < kFaceCount; ++face) film(cube, face);
    ASSERT_TRUE(movesSolve(cube));
    send(InputBegan{.live = true});
    film(cube * Moves{{Face::R}}, index(Face::F));
    EXPECT_TRUE(offers("new"));
}

TEST_F(Workflows, SayThatALayerWasTurnedDuringALiveScan) {
    const auto before = sampleState("stickered");
    const auto after = before * Moves{{Face::D}};
    send(InputBegan{.live = true});
    for (int face = 0; face < kFaceCount; ++face) {
        auto glimpse = photoOf(face < 3 ? before : after, face);
        glimpse.kind = Glimpse::Kind::Moving;
        glimpse.shots[0].view.source = "camera";
        show({&glimpse, 1});
    }
    EXPECT_TRUE(movesSolve(after));
    EXPECT_THAT(line("notice"), HasSubstr("yellow centre was turned a quarter clockwise"));
}

}  // namespace
}  // namespace cubelens::test
