// The timer, by key and by camera, and the times that it keeps.

#include "platform/media/timing_text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/review/report.hpp"
#include "tests/support/cubed.hpp"
#include "tests/support/scratch.hpp"
#include "tests/workflow/driver.hpp"

namespace cubelens::test {
namespace {

class Timer : public Workflows {
protected:
    Timer() {
        const auto clock = [this] {
            return std::chrono::steady_clock::time_point(std::chrono::milliseconds(std::lround(1000 * now)));
        };
        workflow = Workflow({.now = clock});
        press("to-timer");
    }

    void takeByKey(double inspection, double seconds) {
        press("clock-key");
        now += inspection;
        press("clock-key");
        now += seconds;
        press("clock-key");
    }

    Moves scramble() const {
        Moves moves;
        for (const auto& move : screen().scramble) moves = moves + parseMoves(move).value();
        return moves;
    }
    std::vector<Timing> times() const { return workflow.desk().timer.logbook.all(); }
    void open(std::size_t number) { press("times", std::to_string(times().at(number).date)); }

    render::Cuber cuberWith(const Cube& cube) {
        render::Cuber cuber(cube, {}, {.size = {400, 300}}, {});
        cuber.onFrame = [this](const cv::Mat3b& picture, double time) {
            now = 100 + time;
            send(eye.look({picture, "camera", time}, workflow.gaze()));
        };
        cuber.hold(1);
        return cuber;
    }

    double now = 0;
    Eye eye;
};

TEST_F(Timer, TakesTimesByKeyAndAveragesThem) {
    EXPECT_GE(scramble().size(), 15U);
    EXPECT_EQ(screen().cube, Cube() * scramble());
    const auto first = scramble();
    press("clock-key");
    now += 3.5;
    press("clock-tick");
    EXPECT_EQ(line("clock"), "3");
    press("clock-key");
    now += 61.279;
    press("clock-tick");
    EXPECT_EQ(line("clock"), "1:01.2");
    press("clock-key");
    EXPECT_EQ(line("clock"), "1:01.27");
    EXPECT_EQ(times().at(0).scramble, first);
    EXPECT_NE(scramble(), first);

    takeByKey(40, 20);
    press("strict", "true");
    takeByKey(16, 21);
    EXPECT_EQ(line("clock"), "23.00+");
    takeByKey(18, 5);
    EXPECT_EQ(line("clock"), "DNF(5.00)");
    takeByKey(1, 30);
    EXPECT_EQ(line("best-time"), "Best of 5: 20.00");
    EXPECT_EQ(line("average-5"), "Average of 5: 38.09 (best 38.09)");
    EXPECT_EQ(screen().chart.bars.size(), 4U);

    open(4);
    press("penalty", "2");
    press("close-time");
    EXPECT_EQ(line("average-5"), "Average of 5: DNF (best DNF)");
    press("clock-key");
    press("rescramble");
    EXPECT_EQ(times().size(), 5U);
}

TEST_F(Timer, KeepsItsTimesThroughAFullDiskAnotherWindowAndADeletion) {
    takeByKey(1, 10);
    const auto orders = workflow.takeTimeOrders();
    ASSERT_EQ(orders.size(), 1U);
    send(event::TimesKept{Error{ErrorCode::UnwritableFile, "The disk is full."}});
    EXPECT_THAT(line("unsaved"), HasSubstr("The disk is full."));
    send(event::TimesListed{{{"5", Timing{.date = 5, .ms = 8000}}, {"6", parseTiming("{", "6.json")}}});
    EXPECT_EQ(line("best-time"), "Best of 2: 8.00");
    EXPECT_THAT(line("unread-times"), HasSubstr("6.json is damaged"));
    press("retry-times");
    EXPECT_EQ(workflow.takeTimeOrders(), orders);
    send(event::TimesKept{});
    EXPECT_EQ(line("unsaved"), "");

    const auto before = times();
    open(0);
    press("delete-time");
    EXPECT_FALSE(screen().isReviewing);
    EXPECT_EQ(workflow.takeTimeOrders(), (Logbook::Orders{{"5", std::nullopt}}));
    press("times-back");
    press("clear-times");
    EXPECT_TRUE(times().empty());
    press("times-back");
    EXPECT_EQ(times(), before);
}

TEST_F(Timer, OpensTheStoredFormatAndRefusesANewerOne) {
    const auto text = contentsOf(sample("../tests/fixtures/time-1.json"));
    const auto timing = parseTiming(text, "it").value();
    EXPECT_EQ(resultText(timing), "3.50+");
    EXPECT_EQ(markedMoves(timing.account.value(), {.end = 4}), "y F' U2? R");
    EXPECT_EQ(timingText(timing) + "\n", text);
    EXPECT_THAT(parseTiming(R"({"cubelens_time": 2})", "it").error().message.str(), HasSubstr("newer Cubelens"));
}

TEST_F(Timer, FollowsAScrambleThroughASlipInAnyGripAndTimesTheSolve) {
    const auto moves = scramble();
    auto cuber = cuberWith(scrambled("x y"));
    cuber.make({moves.begin(), moves.begin() + 6});
    const Move slip{
        kFaces[(index(moves[5].face) + (index(moves[6].face) % 3 == (index(moves[5].face) + 1) % 3 ? 2 : 1)) % 3]};
    cuber.make({slip});
    cuber.hold(1.5);
    EXPECT_EQ(screen().scrambleDone, 6);
    EXPECT_EQ(line("timer-advice"), "That is not the scramble. Go back with " + toText(inverse(slip)));
    cuber.make(Moves{inverse(slip)} + Moves(moves.begin() + 6, moves.end()));
    cuber.hold(2);
    EXPECT_EQ(line("timer-advice"), "Inspect the cube. Your first turn starts the clock.");
    cuber.make(parseMoves("y x x' y'").value());
    EXPECT_THAT(line("timer-advice"), HasSubstr("Inspect"));

    const auto solution = solve(scrambled("x y") * moves, {.method = "cfop", .cross = Colour::White}).value().moves();
    cuber.make(solution);
    EXPECT_EQ(line("timer-advice"), "The clock stops when you are done.");
    cuber.hold(1.5);
    ASSERT_EQ(times().size(), 1U);
    const auto timing = times().front();
    EXPECT_GT(timing.inspection, 4000);
    EXPECT_NEAR(timing.ms, 250 * turnsIn(solution), 60 * turnsIn(solution) + 2000);
    EXPECT_TRUE(timing.account.value().isSure() && timing.account->endsSolved());
    EXPECT_EQ(Cube() * timing.account->scramble, timing.account->cube);
    EXPECT_EQ(timing.ms, timing.account->ended() - timing.account->began());

    press("last-time");
    EXPECT_THAT(line("review-summary"), HasSubstr("starting with white"));
    EXPECT_EQ(screen().replay.value().film, Replay::Film::Camera);
    EXPECT_FALSE(workflow.gaze().camera);
}

TEST_F(Timer, DrillsOneCaseAfterAnotherOnTheCubeAsItIsLeft) {
    press("timed", "OLL");
    auto cube = scrambled("z2");
    auto cuber = cuberWith(cube);
    for (std::size_t round = 0; round < 2; ++round) {
        EXPECT_THAT(line("timer-advice"), HasSubstr("yellow centre on top"));
        const auto setUp = scramble();
        const auto oll = solve(cube * setUp, {.method = "cfop", .lastStage = "OLL", .cross = Colour::White}).value();
        cuber.make(setUp);
        cuber.hold(1.5);
        cuber.make(oll.moves());
        cuber.hold(1.5);
        cube *= setUp + oll.moves();
        ASSERT_EQ(times().size(), round + 1);
        EXPECT_EQ(times().back().caseName, oll.stages.back().caseName);
        EXPECT_NEAR(times().back().inspection, 1900, 900);
    }
    EXPECT_THAT(screen().controls.at("last-time").label.str(), HasSubstr(" to recognise, "));
}

TEST(Drill, BringsTheSlowCasesBack) {
    Logbook logbook;
    std::mt19937_64 random(1);
    std::map<std::string, int> counts;
    for (int date = 1; date <= 400; ++date) {
        const auto name = logbook.caseToDrill("PLL", random);
        ASSERT_TRUE(date == 1 || name != logbook.find(date - 1)->timing.caseName);
        logbook.keep(
            {.date = date, .drill = "PLL", .caseName = name, .inspection = 1000, .ms = name == "PLL E" ? 8000 : 2000});
        ++counts[name];
    }
    EXPECT_EQ(counts.size(), 21U);
    EXPECT_GT(counts["PLL E"], 3 * counts["PLL T"]);
}

TEST_F(Timer, AVideosGuessIsCorrectedAndItsSolveKeptOnlyWhenAsked) {
    send(event::VideoBegan{});
    EXPECT_TRUE(screen().isReading);
    send(event::VideoEnded{fail(ErrorCode::NoCube, "No solve.")});
    EXPECT_EQ(line("refusal"), "No solve.");
    EXPECT_FALSE(screen().scramble.empty());

    send(event::VideoBegan{});
    const auto turn = [](const char* text, int ms, bool sure) {
        return Account::Turn{parseMoves(text).value().at(0), ms, sure};
    };
    const Account account{scrambled("F' D' U' R'"),
                          {turn("R", 100, true), turn("U", 300, false), turn("D", 500, false), turn("F", 900, true)}};
    send(event::VideoEnded{Written{account}});
    EXPECT_THAT(line("review-doubts"), HasSubstr("They are a guess"));
    press("turn", "0");
    EXPECT_FALSE(offers("correction"));
    press("turn", "1");
    press("correction", "D");
    EXPECT_EQ(markedMoves(screen().replay.value().account, {.end = 4}), "R D U? F");
    EXPECT_TRUE(times().empty());
    press("add-time");
    EXPECT_EQ(toText(times().at(0).account.value().moves()), "R D U F");
}

}  // namespace
}  // namespace cubelens::test
