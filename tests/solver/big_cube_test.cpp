#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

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

TEST(FourByFour, IsSolvedInAnyGripAndSchemeInUnderFiftyOuterBlockTurns) {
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

TEST(FourByFour, AFewTurnsGetAsFewBack) {
    EXPECT_EQ(solve(scrambled("x y", 4)).value().moves(), Moves());
    EXPECT_EQ(toText(solve(scrambled("Rw U' B2", 4)).value().moves(), 4), "B2 U Rw'");
    const auto six = solve(scrambled("Lw D Fw2 R' Uw B", 4)).value();
    EXPECT_EQ(six.moves().size(), 6U);
    EXPECT_TRUE(six.optimal);
}

TEST(FourByFour, TheCommandsSayWhatTheyCannotDo) {
    EXPECT_EQ(cubelens({"solve", "--batch", "-", "--size", "4"}, "Rw U\n").out, "U' Rw'\n");
    EXPECT_THAT(cubelens({"solve", "Rw U", "--size", "4", "--method", "cfop"}).err, HasSubstr("Choose fast"));
    EXPECT_EQ(cubelens({"check", "3Rw U", "--size", "7"}).status, 0);
    EXPECT_THAT(cubelens({"solve", "3Rw U", "--size", "7"}).err, HasSubstr("up to 4x4x4"));
}

}  // namespace
}  // namespace cubelens::test
