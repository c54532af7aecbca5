#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/links.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/net_text.hpp"
#include "solver/puzzle/big_cubes.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

using namespace std::chrono_literals;
using Kind = Orbit::Kind;

TEST(BigNotation, IsSiGN) {
    EXPECT_EQ(scrambled("F M", 5), scrambled("F 3L", 5));
    EXPECT_EQ(scrambled("F m", 5), scrambled("F 2L 3L 4L", 5));
    EXPECT_EQ(scrambled("F M", 4), scrambled("F 2L 3L", 4));
    EXPECT_EQ(scrambled("F 2-3Rw'", 6), scrambled("F 2R' 3R'", 6));
    EXPECT_EQ(scrambled("F 3-5r2", 7), scrambled("F 3R2 4R2 5R2", 7));
    EXPECT_EQ(toText(parseMoves("r 3u' m2 2F x", 7).value(), 7), "Rw 3Uw' m2 2F x");
    for (const auto* const wrong : {"3-2Rw", "2-Rw", "0-2r", "2-6r", "2M", "Mw"})
        EXPECT_FALSE(parseMoves(wrong, 5)) << wrong;
    EXPECT_FALSE(parseMoves("m", 3));
}

TEST(BigValidity, TakesWhatTurnsMakeAndNamesThePieceThatNoneCould) {
    std::mt19937_64 random(1);
    for (int size = 4; size <= Puzzle::kLargest; ++size) {
        const auto cube = scrambled("(Rw U 3F' D2 2L B' 3Uw F Lw2 y)5", size);
        ASSERT_EQ(parseSolvableCube(colourLetters(cube), 3).value(), cube);
        ASSERT_TRUE(validate(randomCube(random, size)));

        auto flipped = cube;
        const auto& wing = cube.puzzle().find(Kind::Wings)->places[5];
        std::swap(flipped[wing[0]], flipped[wing[1]]);
        const auto twins = validate(flipped).error();
        EXPECT_EQ(twins.code, ErrorCode::DuplicatePiece);
        EXPECT_THAT(twins.facelets, ::testing::IsSupersetOf(wing));

        auto twisted = cube;
        const auto& corner = cube.puzzle().corners().places[0];
        for (int side = 0; side < 3; ++side) twisted[corner[side]] = cube[corner[(side + 1) % 3]];
        EXPECT_EQ(validate(twisted).error().code, ErrorCode::TwistedCorner);
    }
}

TEST(BigValidity, CountsEachKindOfCentreApart) {
    // A white centre from beside the middle changes places with a red one from a corner of the centres.
    Cube cube(5);
    std::swap(cube[7], cube[25 + 6]);
    const auto error = validate(cube).error();
    EXPECT_EQ(error.code, ErrorCode::BadCentres);
    EXPECT_THAT(error.message, HasSubstr("row 2, column 2, 5 are white"));
}

TEST(FourByFour, TakesUnderFiftyTurns) {
    std::mt19937_64 random(2);
    for (int count = 0; count < 12; ++count) {
        const auto cube = repainted(randomCube(random, 4) * grips()[2 * count], kWesternScheme,
                                    count % 2 == 0 ? kWesternScheme : kJapaneseScheme);
        const auto moves = solve(cube, {.time = std::chrono::milliseconds(0)}).value().moves();
        EXPECT_TRUE((cube * moves).isSolved());
        EXPECT_EQ(halfTurnLength(moves), std::ssize(moves));
        EXPECT_LT(moves.size(), 50U);
    }
}

TEST(FourByFour, HasBothParitiesSolved) {
    for (const auto* const parity : {"2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2", "2R2 U2 2R2 Uw2 2R2 Uw2"}) {
        const auto cube = scrambled(parity, 4);
        EXPECT_TRUE((cube * solve(cube).value().moves()).isSolved()) << parity;
    }
}

class BigCube : public ::testing::TestWithParam<int> {
protected:
    int size = GetParam();
    std::mt19937_64 random{1};
};

INSTANTIATE_TEST_SUITE_P(Sizes, BigCube, ::testing::Range(4, 8));

bool isOuterBlock(Move move) {
    return move.kind == Move::Kind::Wide || move == Move{move.face, move.quarters};
}

TEST_P(BigCube, IsSolvedInAnyGripAndSchemeInOuterBlockTurns) {
    constexpr std::array kMostMoves{50, 84, 138, 185};
    const auto cube = repainted(randomCube(random, size) * grips()[3 * size], kWesternScheme, kJapaneseScheme);
    const auto moves = solve(cube, {.time = 0ms, .threads = 2}).value().moves();
    EXPECT_TRUE((cube * moves).isSolved());
    EXPECT_TRUE(std::ranges::all_of(moves, isOuterBlock));
    EXPECT_LT(std::ssize(moves), kMostMoves[size - 4]);
}

TEST_P(BigCube, GetsAFewTurnsBackForAFew) {
    EXPECT_EQ(solve(scrambled("x y", size)).value().moves(), Moves());
    EXPECT_EQ(toText(solve(scrambled("Rw U' B2", size)).value().moves(), size), "B2 U Rw'");
    const auto six = solve(scrambled("Lw D Fw2 R' Uw B", size)).value();
    EXPECT_EQ(six.moves().size(), 6U);
    EXPECT_TRUE(six.optimal);
    EXPECT_EQ(solve(scrambled("Lw D Fw2 R' Uw B Rw' F", size)).value().moves().size(), 8U);
}

TEST_P(BigCube, IsA3x3x3WhileOnlyItsFacesAreTurned) {
    const auto moves = solve(scrambled("(R U F' L2 D B' U2 R')7 x", size), {.time = 0ms}).value().moves();
    EXPECT_LE(moves.size(), 24U);
}

TEST_P(BigCube, ReachesATargetInItsOwnColours) {
    const auto cube = randomCube(random, size);
    const auto target = scrambled("Rw2 Fw2 Uw2 R", size);
    const auto end = cube * solve(cube, {.method = "beginner", .target = target}).value().moves();
    EXPECT_TRUE(std::ranges::any_of(grips(), [&](const Moves& grip) { return end * grip == target; }));
    EXPECT_EQ(solve(cube, {.target = cube * parseMoves("Rw2 U Fw'", size).value()}).value().moves().size(), 3U);
    const auto pattern = scrambled("Lw D Fw2 R' Uw B Rw' F", size);
    EXPECT_EQ(solve(scrambled("Uw", size), {.target = pattern}).value().moves().size(), 9U);
}

bool hasWholeCentres(const Cube& cube) {
    const auto small = asThreeByThree(cube).centres();
    return std::ranges::all_of(cube.puzzle().orbits(), [&](const Orbit& orbit) {
        return orbit.kind != Kind::Centres || std::ranges::all_of(orbit.places, [&](const Slot& slot) {
                   return cube[slot[0]] == small[index(cube.puzzle().faceOf(slot[0]))];
               });
    });
}

TEST_P(BigCube, IsTaughtAsCentresEdgesParityAndThenA3x3x3) {
    int withParity = 0;
    for (int count = 0; count < 8; ++count) {
        auto cube = randomCube(random, size) * grips()[3 * count];
        const auto stages = solve(cube, {.method = "beginner"}).value().stages;
        std::vector<std::string> names;
        for (const auto& stage : std::span(stages).first(7)) {
            names.push_back(stage.name);
            cube *= stage.moves;
            EXPECT_EQ(hasWholeCentres(cube), names.size() >= 5) << stage.name;
        }
        EXPECT_THAT(names, ::testing::ElementsAre("Centre 1", "Centre 2", "Centre 3", "Centre 4", "Last two centres",
                                                  "Edges", "Parity"));
        EXPECT_EQ(stages[7].name, "Cross");
        for (const auto& stage : stages)
            withParity += static_cast<int>(std::ranges::count_if(stage.steps, [](const Step& step) {
                return step.caseId.starts_with("parity") || step.caseId == "edge-flipped";
            }));
    }
    EXPECT_GT(withParity, 0);
}

TEST_P(BigCube, ComesBackFromItsOwnLink) {
    const auto moves = parseMoves("Rw U Fw'", size).value();
    const auto cube = Cube(size) * inverse(moves);
    EXPECT_EQ(parseCube(twizzleLink(cube, moves)).value(), cube);
}

TEST(FourByFour, HasAScrambleOfTenToFifteenTurnsUndone) {
    std::mt19937_64 random(3);
    int undone = 0;
    for (std::size_t count = 0; count < 30; ++count) {
        Moves scramble;
        while (scramble.size() < 10 + count % 6) {
            const auto turn = faceTurn(static_cast<int>(random() % kFaceTurnCount));
            scramble = inPlainTurns(scramble + Moves{blockTurn(turn.face, turn.quarters, 1 + random() % 2)}, 4);
        }
        undone += solve(Cube(4) * scramble, {.time = 0ms}).value().moves().size() <= scramble.size() + 4 ? 1 : 0;
    }
    EXPECT_GE(undone, 27);
}

class HugeCube : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Sizes, HugeCube, ::testing::Values(8, 9, 12, 17));

TEST_P(HugeCube, IsScrambledAndTypedAndTakesFewerMovesThanItHasStickers) {
    const auto text = cubelens({"scramble", "--size", std::to_string(GetParam()), "--seed", "1"}).out;
    // A scramble is the solution of a random cube, backwards.
    const auto scramble = readScramble(text, {}).value();
    ASSERT_EQ(scramble.size, GetParam());
    const auto cube = Cube(GetParam()) * scramble.moves;
    EXPECT_LT(std::ssize(scramble.moves), cube.stickerCount());
    EXPECT_GT(std::ssize(scramble.moves), cube.stickerCount() / 3);
    EXPECT_EQ(parseSolvableCube(netText(cube)).value(), cube);
    EXPECT_EQ(toText(solve(scrambled("4Rw U' 3Bw2 Dw L", GetParam())).value().moves(), GetParam()),
              "L' Dw' 3Bw2 U 4Rw'");
}

TEST(BigCubes, AreSolvedWithTheSmallTablesToo) {
    std::mt19937_64 random(1);
    EXPECT_LT(solve(randomCube(random, 7), {.smallTables = true}).value().length(), 180);
}

TEST(BigCubes, ASearchThatIsStoppedSaysSo) {
    std::mt19937_64 random(1);
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(solve(randomCube(random, 7), {.stop = stop.get_token()}).error().code, ErrorCode::Cancelled);
}

TEST(BigCubes, TheCommandsSayWhatTheyCannotDo) {
    EXPECT_EQ(cubelens({"solve", "--batch", "-", "--size", "4"}, "Rw U\n").out, "U' Rw'\n");
    EXPECT_THAT(cubelens({"solve", "Rw U", "--size", "6", "--method", "cfop"}).err,
                HasSubstr("not for a 6x6x6. Choose from: fast, beginner."));
    EXPECT_THAT(cubelens({"solve", "Rw U", "--size", "5", "--face-turns"}).err,
                HasSubstr("needs turns of several layers"));
    EXPECT_EQ(cubelens({"check", "3Rw U", "--size", "7"}).status, 0);
    EXPECT_THAT(cubelens({"check", "https://alg.cubing.net/?puzzle=18x18x18&setup=R"}).err, HasSubstr("18x18x18"));
}

}  // namespace
}  // namespace cubelens::test
