// A solve's stages, the averages, and what other programs are given.

#include <nlohmann/json.hpp>

#include "data/query.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/review/report.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

using ::testing::ElementsAre;

/// Each stage begins after a pause of a second and a half, and its moves come four a second.
Account solvedBy(const std::vector<std::string>& stages) {
    Account account;
    int ms = 0;
    for (const auto& stage : stages) {
        const auto moves = parseMoves(stage).value();
        ms += moves.empty() ? 0 : 1250;
        for (const auto move : moves)
            account.turns.push_back({move, ms += move.kind == Move::Kind::Rotation ? 0 : 250});
    }
    account.cube = Cube() * inverse(account.moves());
    account.scramble = scrambleFor(account.cube);
    return account;
}

std::vector<std::string> titlesOf(const Analysis& analysis) {
    std::vector<std::string> titles(analysis.splits.size());
    std::ranges::transform(analysis.splits, titles.begin(), [](const auto& split) { return titleOf(split); });
    return titles;
}

constexpr const char* kTPerm = "R U R' U' R' F R2 U' R' U' R U R' F'";
constexpr const char* kSune = "R U R' U R U2 R'";

Account withOllSkipped() {
    return solvedBy({"z2 D R' F D2", "R U R'", "y R U' R'", "y' L' U' L", "y2 U R U' R'", "", kTPerm});
}

TEST(Review, GivesEachStageOfCfopItsMovesCaseTimeAndPause) {
    const auto account = solvedBy({"D R' F D2", "R U R'", "y R U' R'", "y' L' U' L", "y2 U R U' R'", kSune, kTPerm});
    const auto analysis = analyse(account);
    EXPECT_EQ(analysis.method, "cfop");
    EXPECT_EQ(analysis.cross, Colour::Yellow);
    EXPECT_THAT(titlesOf(analysis), ElementsAre("Cross", "F2L 1", "F2L 2", "F2L 3", "F2L 4", "OLL 27", "PLL T"));
    EXPECT_EQ(toText(movesOf(account, analysis.splits[2])), "y R U' R'");
    EXPECT_EQ(figuresOf(analysis.splits[0]), "0.75 s · pause 0.00 s · turns: 4 · 5.3 a second");
    EXPECT_EQ(figuresOf(analysis.splits[5]), "3.00 s · pause 1.50 s · turns: 7 · 2.3 a second");
    EXPECT_EQ(account.ended() - account.began(), 16'750);
    EXPECT_THAT(verdictOn(account, analysis).str(), HasSubstr("Pauses took 9.00 s, which is 54% of the time."));
}

TEST(Review, KnowsASkippedStageAndASolveThatWasGivenUp) {
    auto account = withOllSkipped();
    const auto skipped = analyse(account).splits.at(5);
    EXPECT_EQ(titleOf(skipped), "OLL");
    EXPECT_EQ(figuresOf(skipped), "skipped");
    EXPECT_EQ(skipped.ms(), 0);
    EXPECT_EQ(analyse(account).splits.at(6).pause, 1500);
    EXPECT_EQ(resultText(timingOf(account, 1)), "13.75");

    account.turns.resize(account.turns.size() - 4);
    EXPECT_EQ(titlesOf(analyse(account)).back(), "The rest");
    EXPECT_EQ(resultText(timingOf(account, 1)), "DNF(12.75)");
}

TEST(Review, NamesTheMethodAndTheColourOfOurOwnSolves) {
    std::mt19937_64 random(5);
    for (const std::string method : {"cfop", "roux", "zz", "beginner"}) {
        int named = 0;
        for (int round = 0; round < 24; ++round) {
            const auto cross = kColours[round % kColourCount];
            const auto solution =
                solve(randomCube(random, 3) * grips()[round], {.method = method, .cross = cross}).value();
            Account account{solution.cube};
            for (const auto move : solution.moves()) account.turns.push_back({move});
            const auto analysis = analyse(account);
            named += analysis.method == (method == "beginner" ? "layers" : method) && analysis.cross == cross ? 1 : 0;
            EXPECT_EQ(analysis.splits.back().end, account.turns.size());
        }
        // A solver's luck makes some solves those of two methods.
        EXPECT_GE(named, 21) << method;
    }
}

TEST(Review, ShowsAShorterWayThroughTheStageThatWastedMost) {
    const auto account = solvedBy(
        {"D R' F D2", "R U R'", "y R U' R'", "y' L' U' L", "y2 U R U' R'", std::string("(") + kSune + ")5", kTPerm});
    const auto analysis = analyse(account);
    const auto worst = analysis.worst().value();
    ASSERT_EQ(analysis.splits[worst].name, "OLL");
    const auto [cube, options] = searchFor(account, analysis, worst);
    const auto shorter = shorterWay(account, analysis, worst, solve(cube, options).value()).value();
    EXPECT_LE(turnsIn(shorter), 9);
    EXPECT_TRUE(gripsWithStage(cube, "OLL").empty());
    EXPECT_FALSE(gripsWithStage(cube * shorter, "OLL").empty());
}

TEST(Review, ACorrectedGuessLeadsOnToTheSameCube) {
    const auto truth = solvedBy({"R U F' L2 D B"});
    auto account = truth;
    // Another way from the same cube to the same cube.
    const auto detour = parseMoves("R2 L2 U2 D2 F2 B2 R2 L2 U2 D2 F2 B2 y").value() +
                        inGrip(parseMoves("U F' L2").value(), parseMoves("y").value()) + parseMoves("y'").value();
    account.turns.erase(account.turns.begin() + 1, account.turns.begin() + 4);
    for (int at = 1; const auto move : detour) account.turns.insert(account.turns.begin() + at++, {move, 1800, false});
    ASSERT_TRUE(account.endsSolved());
    EXPECT_EQ(corrected(account, 0, Move{Face::B}), account);

    account = corrected(account, 1, Move{Face::U});
    EXPECT_EQ(markedMoves(account, {.end = account.turns.size()}), "R U F'? L2? D B");
    account = corrected(corrected(account, 2, account.turns[2].move), 3, account.turns[3].move);
    EXPECT_TRUE(account.isSure());
    EXPECT_EQ(account.moves(), truth.moves());
}

TEST(Review, AScrambleMakesTheCubeInAnyGrip) {
    std::mt19937_64 random(2);
    const auto likely = parseMoves("R U2 F' D L").value();
    for (const auto& grip : {grips()[0], grips()[7], grips()[22]}) {
        const auto cube = randomCube(random, 3) * grip;
        EXPECT_EQ(Cube() * scrambleFor(cube), cube);
        EXPECT_EQ(Cube() * scrambleFor(Cube() * grip), Cube() * grip);
        const auto made = Cube() * grip * likely * grips()[5];
        EXPECT_EQ(Cube() * scrambleFor(made, likely), made);
        EXPECT_THAT(toText(scrambleFor(made, likely)), HasSubstr(toText(likely)));
    }
}

TEST(Times, AveragesAreTheWcas) {
    using Results = std::vector<std::optional<int>>;
    constexpr std::optional<int> kDnf;
    EXPECT_EQ(averageOf(Results{1000, 1200, 900, 1500, 1101}), 1100);
    EXPECT_EQ(averageOf(Results{1000, 1200, 900, 1500, 1102}), 1101);
    EXPECT_EQ(averageOf(Results{1000, 1200, kDnf, 1500, 900}), 1233);
    EXPECT_EQ(averageOf(Results{1000, kDnf, kDnf, 1500, 900}), kDnf);
    EXPECT_EQ(averageOf(Results{500, 1000, 1100, 1200, 1300, 1400, 1500, 1600, 1700, 1800, 1905, kDnf}), 1451);
    // A single time is cut short, and never rounded up.
    EXPECT_EQ(resultText({.ms = 12'678}), "12.67");
    EXPECT_EQ(resultText({.ms = 58'999, .penalty = Timing::Penalty::PlusTwo}), "1:00.99+");
    EXPECT_EQ(penaltyFor(14'999), Timing::Penalty::None);
    EXPECT_EQ(penaltyFor(15'000), Timing::Penalty::PlusTwo);
    EXPECT_EQ(penaltyFor(17'000), Timing::Penalty::Dnf);
}

TEST(Times, GoOutToTwizzleAndToCsTimer) {
    const auto account = withOllSkipped();
    const auto link = twizzleLink(account, analyse(account));
    const auto fields = parseForm(link.substr(link.find('?') + 1));
    EXPECT_THAT(fields.at("alg"), HasSubstr("\nR U R' // F2L 1: 2.00 s"));
    EXPECT_THAT(fields.at("alg"), HasSubstr("\n// OLL: skipped\n"));
    EXPECT_TRUE((scrambled(fields.at("setup-alg")) * parseMoves(fields.at("alg")).value()).isSolved());

    const std::vector<Timing> timings{
        {.date = 7000, .drill = "PLL", .caseName = "PLL T", .inspection = 900, .ms = 2000},
        timingOf(account, 5000),
        {.date = 6000, .ms = 9000, .penalty = Timing::Penalty::Dnf}};
    const auto text = csTimerText(timings);
    EXPECT_TRUE(text.starts_with("{\"session1\""));
    const auto file = Json::parse(text);
    EXPECT_EQ(file["session1"][0][0].dump(), "[0,13750,9000,9000,6750,4750,2750,750]");
    EXPECT_EQ(file["session1"][1].dump(), R"([[-1,9000],"","",6])");
    EXPECT_EQ(file["session2"].dump(), R"([[[0,2900,900],"","PLL T",7]])");
    EXPECT_EQ(Json::parse(file["properties"]["sessionData"].get<std::string>())["2"]["name"], "Cubelens PLL");
}

}  // namespace
}  // namespace cubelens::test
