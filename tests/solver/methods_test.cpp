#include <numeric>
#include <set>

#include "solver/methods/solve.hpp"
#include "solver/methods/staged.hpp"
#include "solver/notation/move_list.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

std::size_t total(const std::vector<std::size_t>& census) {
    return std::reduce(census.begin(), census.end());
}

bool isRotation(Move move) {
    return move.kind == Move::Kind::Rotation;
}

TEST(KnownCounts, OfTheCross) {
    const auto census = method::crossGoal().tables().census();
    double moves = 0;
    for (std::size_t depth = 0; depth < census.size(); ++depth) moves += static_cast<double>(depth * census[depth]);
    EXPECT_EQ(total(census), 190'080U);
    EXPECT_NEAR(moves / 190'080, 5.81, 0.005);
    EXPECT_EQ(census.size() - 1, 8U);
}

TEST(KnownCounts, OfThistlethwaitesPhases) {
    // The third's table does not join the 96 orders of the corners that half turns make.
    const std::array<std::pair<std::size_t, std::size_t>, 4> known{
        {{2048, 7}, {1'082'565, 10}, {29'400 * 96, 13}, {663'552, 15}}};
    for (std::size_t phase = 0; phase < 4; ++phase) {
        const auto census = method::thistlethwaitePlan()[phase].goals.front().tables(false).census();
        EXPECT_EQ(std::pair(total(census), census.size() - 1), known[phase]);
    }
}

TEST(KnownCounts, OfThePocketCube) {
    const auto& table = method::pocketGoal(false).tables();
    const auto census = table.census();
    EXPECT_EQ(total(census), 3'674'160U);
    ASSERT_EQ(census.size() - 1, 11U);
    EXPECT_EQ(census.back(), 2644U);
    std::mt19937_64 random(1);
    for (int k = 0; k < 100; ++k) {
        const auto moves = solve(randomCube(random, 2)).value().moves();
        EXPECT_EQ(std::ssize(moves), table.bound(table.valuesOf(goals::Arrangement(inverse(moves))).value()));
    }
    EXPECT_EQ(method::pocketGoal(true).tables().census().back(), 276U);
}

struct Limits {
    const char* method;
    double mean;
    int longest;
};

class EachMethod : public ::testing::TestWithParam<Limits> {};

TEST_P(EachMethod, KeepsWithinItsLimitsWithNoIdleMoves) {
    constexpr int kCubes = 100;
    std::mt19937_64 random(1);
    double mean = 0;
    for (int k = 0; k < kCubes; ++k) {
        const auto cube = randomCube(random) * grips()[k % 24];
        const auto solution = solve(cube, {.method = GetParam().method}).value();
        const auto moves = solution.moves();
        EXPECT_TRUE((cube * moves).isSolved());
        EXPECT_LE(halfTurnLength(moves), GetParam().longest);
        // A lesson's sequences are played whole, also where they meet.
        for (const auto& stage : solution.stages)
            EXPECT_TRUE(!stage.steps.empty() || merged(stage.moves) == stage.moves) << toText(stage.moves);
        for (std::size_t at = 2; at < moves.size(); ++at)
            EXPECT_FALSE(isRotation(moves[at]) && isRotation(moves[at - 1])) << toText(moves);
        mean += 1.0 * halfTurnLength(moves) / kCubes;
    }
    EXPECT_LE(mean, GetParam().mean);
}

TEST_P(EachMethod, ReachesATargetInFaceTurnsAlone) {
    const auto cube = sampleState("stickered");
    const auto target = sampleState("video");
    const auto moves = solve(cube, {.method = GetParam().method, .target = target, .faceTurns = true}).value().moves();
    EXPECT_EQ(cube * moves, target);
    EXPECT_TRUE(
        std::ranges::all_of(moves, [](Move move) { return move.kind == Move::Kind::Layer && move.depth == 1; }));
    EXPECT_TRUE(solve(scrambled("x"), {.method = GetParam().method}).value().moves().empty());
}

INSTANTIATE_TEST_SUITE_P(Methods, EachMethod,
                         ::testing::Values(Limits{"beginner", 130, 190}, Limits{"cfop", 50, 65},
                                           Limits{"xcross", 38, 50}, Limits{"roux", 36, 48}, Limits{"zz", 35, 45},
                                           Limits{"thistlethwaite", 29, 45}),
                         [](const auto& tested) { return tested.param.method; });

TEST(FaceTurns, HaveTheEffectOfSlicesAndWideTurnsWithoutTheRotation) {
    EXPECT_EQ(toText(FaceTurnWriter().rewrite(parseMoves("M U r y F").value())), "L' R B L R");
}

TEST(HumanMethods, StartWithTheColourAskedForAndStopWhereAsked) {
    const auto cube = sampleState("stickered");
    for (const char* method : {"beginner", "cfop"}) {
        const auto solution = solve(cube, {.method = method, .lastStage = "cross", .cross = Colour::Blue}).value();
        ASSERT_EQ(solution.stages.size(), 1U);
        const auto end = cube * solution.moves();
        for (const int facelet : {28, 30, 31, 32, 34}) EXPECT_EQ(end[facelet], Colour::Blue) << method;
        EXPECT_THAT(solve(cube, {.method = method, .lastStage = "roof"}).error().message,
                    HasSubstr("Choose from: Cross, "));
    }
}

TEST(HumanMethods, KeepTheLayersThatAreSolvedOnAnyFace) {
    for (const char* method : {"beginner", "cfop"}) {
        const auto solution = solve(scrambled("z R U R' U R U2 R' x"), {.method = method}).value();
        for (int stage = 0; stage < 3; ++stage) EXPECT_TRUE(solution.stages[stage].moves.empty());
        EXPECT_LE(halfTurnLength(solution.moves()), 60);
    }
}

TEST(Optimal, FindsTheKnownDistanceAndEveryShortestSolution) {
    const auto solution = solve(scrambled("R D R F R' B F' D R' U' B' D2 U"), {.method = "optimal"}).value();
    EXPECT_EQ(solution.moves().size(), 13U);
    EXPECT_TRUE(solution.optimal);
    // The checkerboard's three pairs of half turns can be made in any order.
    const auto board = solve(scrambled("R2 L2 U2 D2 F2 B2"), {.method = "optimal", .all = true}).value();
    std::set<std::string> all;
    for (const auto& found : board.all) all.insert(toText(found.moves));
    EXPECT_EQ(all.size(), 6U);
}

TEST(Optimal, PrunesNoSolutionAway) {
    std::mt19937_64 random(4);
    for (int k = 0; k < 20; ++k) {
        Moves scramble;
        while (scramble.size() < 12) {
            const auto turn = faceTurn(static_cast<int>(random() % kFaceTurnCount));
            if (scramble.empty() || index(turn.face) % 3 != index(scramble.back().face) % 3) scramble.push_back(turn);
        }
        const auto solution = solve(Cube() * scramble, {.method = "optimal", .all = true}).value();
        const bool shorter = solution.all.at(0).moves.size() < scramble.size();
        EXPECT_TRUE(shorter || std::ranges::count(solution.all, inverse(scramble), &Finding::moves) == 1)
            << toText(scramble);
    }
}

TEST(Optimal, KeepsItsBestWhenStopped) {
    std::stop_source stop;
    const auto stopAtTwelve = [&](const Progress& progress) {
        if (progress.ruledOut == 12) stop.request_stop();
    };
    const auto cube = sampleState("stickered");
    const auto solution =
        solve(cube, {.method = "optimal", .stop = stop.get_token(), .onProgress = stopAtTwelve}).value();
    EXPECT_FALSE(solution.optimal);
    EXPECT_TRUE((cube * solution.moves()).isSolved());
}

TEST(Patterns, AreDistinctAndTheSuperflipIsOne) {
    const auto patterns = builtInMoveList("patterns.csv");
    std::set<Cube> cubes{Cube()};
    for (const auto& pattern : patterns) EXPECT_TRUE(cubes.insert(Cube() * pattern.moves).second) << pattern.name;
    Pieces superflip;
    superflip.flip.fill(1);
    EXPECT_EQ(effectOf(findPattern(patterns, "SUPERFLIP").value().moves), superflip);
}

}  // namespace
}  // namespace cubelens::test
