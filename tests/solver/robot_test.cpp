#include <algorithm>
#include <random>

#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

using namespace std::chrono_literals;

void expectSolvedBy(const Cube& cube, const std::string& faces, bool quarterTurns = false) {
    const auto solution = solve(cube, {.time = 0ms, .faces = faces, .quarterTurns = quarterTurns});
    ASSERT_TRUE(solution) << faces << ": " << solution.error().message;
    const auto moves = solution->moves();
    EXPECT_TRUE((cube * moves).isSolved());
    EXPECT_EQ(toText(moves).find_first_not_of(faces + "2' "), std::string::npos) << faces << ": " << toText(moves);
    EXPECT_EQ(merged(moves), moves);
}

TEST(Robot, AnyFiveFacesSolveAnyCube) {
    std::mt19937_64 random(1);
    for (const char* faces : {"RFDLB", "UFDLB", "URDLB", "URFLB", "URFDB", "URFDL"}) {
        for (int round = 0; round < 10; ++round) expectSolvedBy(randomCube(random), faces, round == 0);
        for (const char* moves : {"U", "R2 F'", "M2 E2 S2", "x y R"}) expectSolvedBy(scrambled(moves), faces);
    }
}

TEST(Robot, FewerFacesSolveWhatTheyCanAndRefuseTheRestAtOnce) {
    expectSolvedBy(scrambled("R U R' U R U2 R' U2 R2 U' R U"), "RU");
    for (const char* faces : {"RULD", "RDLB"})
        EXPECT_THAT(solve(scrambled("F"), {.faces = faces}).error().message, HasSubstr("any five"));
    EXPECT_THAT(solve(Cube(), {.faces = "RQ"}).error().message, HasSubstr("letters U R F D L B"));
    EXPECT_THAT(solve(Cube(), {.method = "cfop", .faces = "RFDLB"}).error().message, HasSubstr("fast"));
}

TEST(Robot, AnyThreeFacesThatMeetSolveAPocketCube) {
    std::mt19937_64 random(2);
    for (const char* faces : {"URF", "DLB", "DRB", "RFDLB"}) {
        expectSolvedBy(randomCube(random, 2), faces);
        EXPECT_TRUE(solve(randomCube(random, 2), {.target = scrambled("R U", 2), .faces = faces}));
    }
    EXPECT_EQ(solve(Cube(2), {.faces = "RLU"}).error().code, ErrorCode::BadUsage);
}

TEST(Robot, AHalfTurnCanCountAsTwo) {
    const auto near = solve(scrambled("R2 U F2"), {.quarterTurns = true}).value();
    EXPECT_EQ(near.length(), 5);
    EXPECT_TRUE(near.optimal);
    EXPECT_FALSE(solve(scrambled("R2 U F2"), {.maxMoves = 4, .quarterTurns = true}));
    EXPECT_FALSE(solve(scrambled("R2"), {.method = "optimal", .quarterTurns = true}).value().optimal);

    std::mt19937_64 random(3);
    int saved = 0;
    for (int round = 0; round < 5; ++round) {
        EXPECT_LE(quarterTurnLength(
                      solve(randomCube(random), {.maxMoves = 28, .time = 0ms, .quarterTurns = true}).value().moves()),
                  28);
        const auto pocket = randomCube(random, 2);
        saved +=
            quarterTurnLength(solve(pocket).value().moves()) - solve(pocket, {.quarterTurns = true}).value().length();
    }
    EXPECT_GT(saved, 0);
}

TEST(Robot, NoTurnsMergeAcrossStages) {
    std::mt19937_64 random(4);
    for (int round = 0; round < 8; ++round) {
        const auto cube = randomCube(random);
        for (const auto* const method : {"beginner", "cfop", "thistlethwaite"}) {
            const auto moves = solve(cube, {.method = method, .faceTurns = true}).value().moves();
            EXPECT_EQ(toText(merged(moves)), toText(moves)) << method;
        }
    }
}

TEST(Training, EachColourGetsItsShortestCross) {
    const auto cube = scrambled("R U2 F' L D B2 R'");
    const auto crosses = solve(cube, {.method = "cfop", .all = true}).value().crosses;
    ASSERT_EQ(crosses.size(), kColours.size());
    for (const auto& [colour, moves] : crosses) {
        const auto end = cube * moves;
        EXPECT_EQ(end.centres()[index(Face::D)], colour);
        const auto pieces = validate(end).value();
        for (int slot = 4; slot < 8; ++slot) EXPECT_TRUE(pieces.edge[slot] == slot && pieces.flip[slot] == 0);
        EXPECT_LE(halfTurnLength(moves), 7);
    }
    const auto near = solve(scrambled("U"), {.method = "cfop", .all = true}).value().crosses;
    EXPECT_EQ(near[0].colour, Colour::Yellow);
    EXPECT_EQ(halfTurnLength(near[0].moves), 0);
    EXPECT_EQ(halfTurnLength(near[5].moves), 1);
}

TEST(Training, APocketScrambleNeedsAtLeastFourTurns) {
    // One cube in 9,500 is nearer.
    std::mt19937_64 random(5);
    for (int round = 0; round < 40000; ++round) ASSERT_FALSE(solve(randomCube(random, 2), {.maxMoves = 3}));
}

}  // namespace
}  // namespace cubelens::test
