#include "solver/methods/solve.hpp"

#include "solver/notation/move_text.hpp"
#include "solver/puzzle/pieces.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

const SolveOptions kFirstOfTwenty{.maxMoves = 20, .time = std::chrono::milliseconds(0)};

TEST(Fast, SolvesRandomCubesInTwentyMovesOfWhichNoTwoMerge) {
    std::mt19937_64 random(1);
    for (int k = 0; k < 200; ++k) {
        const auto cube = repainted(randomCube(random), kWesternScheme, kJapaneseScheme) * grips()[k % 24];
        auto options = kFirstOfTwenty;
        options.threads = 1 + k % 2;
        const auto moves = solve(cube, options).value().moves();
        EXPECT_TRUE((cube * moves).isSolved());
        EXPECT_LE(moves.size(), 20U);
        EXPECT_EQ(merged(moves), moves);
    }
}

TEST(Fast, TheSmallTablesSolveAnyCubeAndStillProveANearOne) {
    const SolveOptions options{.maxMoves = 22, .time = std::chrono::milliseconds(0), .smallTables = true};
    std::mt19937_64 random(1);
    for (int k = 0; k < 20; ++k) {
        const auto cube = randomCube(random);
        EXPECT_TRUE((cube * solve(cube, options).value().moves()).isSolved());
    }
    EXPECT_EQ(halfTurnLength(solve(scrambled("R U R' U R U2 R'"), options).value().moves()), 7);
}

TEST(Fast, ASolvedCubeGetsNoMoves) {
    const auto solution = solve(scrambled("x y")).value();
    EXPECT_TRUE(solution.moves().empty());
    EXPECT_TRUE(solution.optimal);
}

TEST(Fast, ANearCubeGetsItsShortestSolutionEvenInAHurry) {
    // Well-known patterns, with their proven distances.
    for (const auto& [moves, distance] :
         {std::pair{"M2 E2 S2", 6}, {"M E M' E'", 8}, {"R U R' U R U2 R'", 7}, {"R2 U F B' R2 B F' U R2", 9}}) {
        const auto solution = solve(scrambled(moves), kFirstOfTwenty).value();
        EXPECT_EQ(halfTurnLength(solution.moves()), distance) << moves;
        EXPECT_TRUE(solution.optimal);
    }
}

TEST(Fast, SolvesTheSuperflipInTwenty) {
    Pieces superflip;
    superflip.flip.fill(1);
    EXPECT_EQ(solve(toCube(superflip), kFirstOfTwenty).value().moves().size(), 20U);
}

TEST(Fast, SaysWhenALimitCannotBeMet) {
    const auto error = solve(scrambled("R U F D L B"), {.maxMoves = 5}).error();
    EXPECT_EQ(error.code, ErrorCode::NoSolution);
    EXPECT_THAT(error.message, HasSubstr("needs more than 5 moves"));
}

TEST(Fast, CanBeStopped) {
    std::mt19937_64 random(2);
    std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(solve(randomCube(random), {.maxMoves = 15, .stop = stop.get_token()}).error().code, ErrorCode::Cancelled);
}

TEST(Solve, LeadsToATarget) {
    const auto solution = solve(scrambled("R U"), {.target = scrambled("F D")}).value();
    EXPECT_EQ(toText(solution.moves()), "U' R' F D");
}

TEST(Solve, RefusesAnInvalidCubeOrAnUnknownMethod) {
    Pieces pieces;
    pieces.flip[0] = 1;
    EXPECT_EQ(solve(toCube(pieces)).error().code, ErrorCode::FlippedEdge);
    EXPECT_THAT(solve(Cube(), {.method = "magic"}).error().message, HasSubstr("fast"));
}

TEST(Pocket, SolvesAnyGripInElevenMoves) {
    std::mt19937_64 random(3);
    for (const auto& grip : grips()) {
        const auto cube = randomCube(random, 2) * grip;
        const auto moves = solve(cube).value().moves();
        EXPECT_TRUE((cube * moves).isSolved());
        EXPECT_LE(moves.size(), 11U);
    }
    EXPECT_EQ(solve(scrambled("R L' D", 2)).value().moves().size(), 1U);
}

TEST(MoveLimit, CallsNoSolutionTheShortestUnlessThatIsProven) {
    const auto cube = scrambled("R U2 F' L D B2 R' F U L2 D' B R2 F' U");
    const auto refusal = solve(cube, {.method = "optimal", .maxMoves = 8});
    ASSERT_FALSE(refusal);
    EXPECT_THAT(refusal.error().message, HasSubstr("no solution of 8 moves or fewer"));
    EXPECT_THAT(solve(scrambled("R U F"), {.method = "optimal", .maxMoves = 2}).error().message,
                HasSubstr("shortest solution has 3 moves"));
}

TEST(Solve, HowTheCubeAndItsTargetAreHeldDoesNotMatter) {
    for (int size = 2; size <= 5; ++size) {
        const auto cube = scrambled("R", size);
        for (const auto& grip : grips()) {
            EXPECT_EQ(solve(cube, {.target = cube * grip}).value().length(), 0) << size << toText(grip);
            const auto turned = solve(cube * grip, {.target = scrambled("R D x", size)}).value();
            EXPECT_EQ(turned.length(), 1) << size << toText(grip);
            EXPECT_TRUE(isSameCube(turned.cube * turned.moves(), scrambled("R D", size)));
        }
    }
    const auto japanese = repainted(scrambled("R"), kWesternScheme, kJapaneseScheme);
    EXPECT_EQ(toText(solve(japanese, {.target = scrambled("R U z y")}).value().moves()), "U");
}

TEST(Solve, APatternsMiddleLayerIsAllTheInnerOnes) {
    const std::vector<std::pair<int, const char*>> cases{{2, "R"}, {3, "M r"}, {4, "m 3Rw"}, {5, "m 4Rw"}};
    for (const auto& [size, moves] : cases) {
        const auto solution = solve(Cube(size), {.pattern = parseMoves("M r").value()}).value();
        EXPECT_TRUE(isSameCube(Cube(size) * solution.moves(), scrambled(moves, size))) << size;
    }
    const auto stripes = solve(Cube(5), {.pattern = parseMoves("M2 U").value()}).value();
    EXPECT_TRUE(isSameCube(Cube(5) * stripes.moves(), scrambled("m2 U", 5)));
}

}  // namespace
}  // namespace cubelens::test
