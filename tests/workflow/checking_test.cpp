// What the steps show beside the cube: the question, the inks, the photos, and the time and the moves at the end.

#include "solver/notation/move_text.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "tests/support/views.hpp"
#include "tests/workflow/driver.hpp"
#include "workflow/showing.hpp"

namespace cubelens::test {
namespace {

using namespace event;
using namespace std::chrono_literals;

class Checking : public Workflows {
protected:
    void photograph(const Cube& cube, const render::Look& look = {}) {
        std::vector<Glimpse> photos;
        for (const auto& view : viewsOf(cube, look))
            photos.push_back({.kind = Glimpse::Kind::Photo, .source = view.source, .shots = {{view}}});
        send(StartedOver{});
        add(photos);
    }

    /// Holds the real cube in any way that matches the picture, and names what is under the mark.
    void answerFor(const Cube& cube, int whichWay) {
        const auto question = *screen().question;
        std::vector<Cube> ways;
        for (const auto& grip : grips()) {
            const auto held = cube * grip;
            bool matches = true;
            for (int at = 0; at < held.stickerCount(); ++at)
                matches &= question.held[at].value_or(held[at]) == held[at];
            if (matches) ways.push_back(held);
        }
        ASSERT_FALSE(ways.empty());
        ASSERT_FALSE(question.held[question.facelet]);
        ASSERT_LT(question.facelet, 3 * cube.stickersPerFace());
        press("answer", {letter(ways[whichWay % ways.size()][question.facelet])});
    }
};

TEST_F(Checking, TrueAnswersAboutOneStickerLeadFromRivalCubesToTheRealOne) {
    std::mt19937_64 random(1);
    int asked = 0;
    for (int round = 0; round < 24; ++round) {
        Cube cube(2 + round % 3);
        for (int turn = 0; turn <= round % 2; ++turn) cube *= faceTurn(static_cast<int>(random() % kFaceTurnCount));
        photograph(cube);
        if (!screen().question) continue;
        ++asked;
        while (screen().question) {
            const auto rivals = screen().draft.rivals().size();
            ASSERT_LE(screen().doubts.size(), 8U);
            ASSERT_NO_FATAL_FAILURE(answerFor(cube, round));
            ASSERT_LT(screen().draft.rivals().size(), rivals);
        }
        while (offers("rival") && !isSameCube(*screen().draft.cube(), cube)) {
            ASSERT_LT(screen().draft.rivalOnShow() + 1, std::ssize(screen().draft.rivals()));
            press("rival");
        }
        press("confirm");
        EXPECT_TRUE(movesSolve(cube)) << round;
    }
    EXPECT_GE(asked, 8);
}

TEST_F(Checking, AnAnswerCanBeTakenBackAndOutlivesARestart) {
    const auto cube = scrambled("R");
    photograph(cube);
    const auto all = screen().draft.rivals();
    ASSERT_GT(all.size(), 1U);
    press("answer", "not a colour");
    EXPECT_EQ(screen().draft.rivals(), all);
    answerFor(cube, 0);
    const auto left = screen().draft.rivals();
    press("undo");
    EXPECT_EQ(screen().draft.rivals(), all);
    press("redo");
    restart();
    EXPECT_EQ(screen().draft.rivals(), left);
}

TEST_F(Checking, PinkIsDrawnPinkAndAnOrdinaryCubeAsUsual) {
    photograph(someCube());
    EXPECT_EQ(screen().inks, kUsualInks);

    render::Look look;
    look.paints[index(Colour::Orange)] = {245, 130, 190};
    photograph(someCube(), look);
    auto inks = screen().inks;
    const auto own = std::ranges::mismatch(inks, kUsualInks).in1;
    ASSERT_NE(own, inks.end());
    const cv::Vec3b pink(*own >> 16, *own >> 8, *own);
    EXPECT_GT(pink[0], 230);
    EXPECT_GT(pink[2], pink[1] + 40);
    EXPECT_TRUE(std::equal(own + 1, inks.end(), kUsualInks.begin() + (own + 1 - inks.begin())));
    restart();
    EXPECT_EQ(screen().inks, inks);
}

TEST_F(Checking, ASidesPhotoIsTheWayUpThatItHasInTheNet) {
    const auto cube = someCube();
    addSingly(cube, {0, 1, 2, 3, 4, 5});
    const auto& draft = screen().draft;
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) {
        const auto photo = cubelens::photoOf(draft, kFaces[facelet / 9]);
        const cv::Vec3b rgb = defaultProfile().references[index(*draft.net()[facelet])] * 255;
        const int cell = photo.cols / 3;
        ASSERT_EQ(photo(facelet % 9 / 3 * cell + cell / 2, facelet % 3 * cell + cell / 2),
                  cv::Vec3b(rgb[2], rgb[1], rgb[0]));
    }
    EXPECT_TRUE(cubelens::photoOf(Draft(cube), Face::F).empty());
}

TEST_F(Checking, OneSideIsTakenAgainAndTheOthersStay) {
    const auto cube = someCube();
    addSingly(cube, {0, 1, 2});
    const auto second = screen().scan->faces[1].view.source;
    press("retake", "7");
    EXPECT_EQ(screen().sides, 3);
    press("retake", "1");
    EXPECT_EQ(screen().sides, 2);
    for (const auto& face : screen().scan->faces) EXPECT_NE(face.view.source, second);
    press("undo-that");
    EXPECT_EQ(screen().sides, 3);
}

TEST_F(Checking, ACardOpensAtTheMoveThatItNames) {
    send(Storage().list());
    send(Entered{Draft(scrambled("R U F D")), true});
    press("next");
    press("fix");
    press("clear");
    press("to-shelf");
    ASSERT_THAT(screen().cards.at(0).summary.str(), HasSubstr("Move 2 of 4"));
    press("open-cube", screen().cards[0].name);
    EXPECT_THAT(line("counter"), HasSubstr("Move 2 of 4"));
}

TEST_F(Checking, SidesThatDoNotFitAreNotWelcomed) {
    const auto advice = [&] {
        Showing showing;
        const Glimpse taken{.advice = Advice::Captured};
        showing.look(taken, 0, state.pictures, *state.scan, Seat::Across);
        return showing.advice(taken).str();
    };
    addSingly(someCube(), {0, 1});
    EXPECT_THAT(advice(), HasSubstr("Got it."));
    Cube tampered = someCube();
    for (int cell = 0; cell < 4; ++cell) tampered[cell] = tampered[9 + cell] = tampered[18 + cell] = Colour::Blue;
    photograph(tampered);
    EXPECT_THAT(advice(), ::testing::StartsWith("These sides do not fit together yet."));
}

TEST_F(Checking, TheEndTellsTheMovesAndTheTimeWithoutLongPauses) {
    std::chrono::steady_clock::time_point now;
    workflow = Workflow({.searchTime = 0ms, .now = [&] { return now; }});
    send(Entered{Draft(scrambled("R U F D")), true});
    press("next");
    press("method", "optimal");
    press("looked");
    for (const std::chrono::seconds pause : {100s, 30s, 3600s, 45s}) {
        now += pause;
        press("next");
    }
    EXPECT_EQ(line("moves-made"), "4");
    EXPECT_EQ(line("time-taken"), "1:15");
    restart();
    EXPECT_EQ(line("time-taken"), "1:15");
    press("teach");
    send(Entered{Draft(someCube()), true});
    EXPECT_EQ(state.method(), "beginner");
}

TEST_F(Checking, EachComparedMethodIsShownAsItArrives) {
    send(Entered{Draft(scrambled("R U F D")), true});
    int before = 0;
    for (const auto& answer : answersTo(CompareAsked{true})) {
        send(answer);
        const auto found = std::ranges::count_if(screen().lines, [](const auto& line) {
            return line.second.text.str().find(" found in ") != std::string::npos;
        });
        EXPECT_EQ(found, ++before);
    }
    EXPECT_EQ(before, 8);
}

}  // namespace
}  // namespace cubelens::test
