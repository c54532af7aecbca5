#include <random>

#include "solver/notation/cube_text.hpp"
#include "solver/notation/links.hpp"
#include "solver/notation/words.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

std::string rewritten(std::string_view text, int size = 3) {
    const auto moves = parseMoves(text, size);
    return moves ? toText(*moves) : std::string(name(moves.error().code));
}

TEST(Notation, ReadsWhatPeoplePaste) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"R’ U´ F′ L` Di", "R' U' F' L' D'"},
        {"\xEF\xBB\xBFRUR'U',\tF2\r\n", "R U R' U' F2"},
        {"Ｒ　Ｕ２", "R U2"},
        {"R2' U'2 F3 L4 B5'", "R2 U2 F' B'"},
        {"Rw Uw' X M2 2R", "r u' x M2 2R"},
        {"R U // F\nD # B", "R U D"},
        {"R . U (2f*)", "R U"},
        {"R U (2 HTM) F [3 moves]", "R U F"},
        {"R – U — F - D → L · B", "R U F D L B"},
        {"R՚ Uי Fᑊ D˴ Lߴ", "R' U' F' D' L'"},
        {"R² U^2 (F D)³", "R2 U2 F D F D F D"},
        {"(R U)2' F", "U' R' U' R' F"},
        {"(R U)x3", "R U R U R U"},
        {"(R U) x2", "R U x2"},
        {"(R U) x3 F", "R U R U R U F"},
        {"(R) × 3 (U) x 2", "R R R U U"},
        {"(R U) x3'", "R U x"},
        {"[r] [u'] [b2] [l] [U2] [Rw]", "x y' z2 x' U2 r"},
        {"R@304 U'@1200.5 F/*17*/ D2 /* a\nb */", "R U' F D2"},
        {"[U/M'] [R: U, F]", "U M' U2 M U R U F U' F' R'"},
        {"Rs Ua' F2s Da2 (8sq*)", "R L' U' D' F2 B2 D2 U2"},
        {"F᾿ D (2f*, 2q)", "F' D"},
        {"  1.  R U\n 11.  F", "R U F"},
        {"[F: [R, U]]", "F R U R' U' F'"},
        {"[R U] (F, B)", "R U F B"},
    };
    for (const auto& [pasted, strict] : cases) EXPECT_EQ(rewritten(pasted), strict) << pasted;
}

TEST(Notation, RefusesWhatIsNoMoveAndSaysWhere) {
    EXPECT_THAT(parseMoves("R U é").error().message, HasSubstr("\"é\" at character 5"));
    EXPECT_THAT(parseCube("R\xFF").error().message, HasSubstr("byte 0xFF"));
    EXPECT_THAT(parseMoves("R (U").error().message, HasSubstr("character 3 is never closed"));
    for (const char* text :
         {"R 2'", "R)", "(R]", "[R, U, F]", "0R", "4R", "R: U", "R/U", "[R U/F]", "[r u]", "(R U)x2 F", "R /* U", "R@"})
        EXPECT_EQ(rewritten(text), "bad_move") << text;
    for (const char* text : {"R- U", "R-- D++", "R\"", "3Rw", "(Rr)2", "R³", "R²2"})
        EXPECT_EQ(rewritten(text), "bad_move") << text;
    EXPECT_EQ(rewritten("M", 2), "bad_move");
    EXPECT_EQ(rewritten("Rw", 2), "bad_move");
}

TEST(Notation, OlderWaysToWriteABigCubesTurnsAreReadRightlyOrRefused) {
    EXPECT_EQ(rewritten("(Rr)2 B2 (Uu)' Ll", 4), "r r B2 u' l");
    EXPECT_EQ(rewritten("r2 U2 r2 (Uu)2 u", 4), "2R2 U2 2R2 u u 2U");
    EXPECT_THAT(parseMoves("r2 U2 Uw2", 4).error().message, HasSubstr("Write Rw for both, or 2R for the inner one"));
    EXPECT_THAT(parseMoves("F³' U L²", 6).error().message, HasSubstr("may count layers or turns"));
    EXPECT_EQ(toText(readMoves("F³' U L&sup2;2 2R 3D2", 6, true).value().moves, 6), "3Fw' U Lw2 Rw 3Dw2");
    for (const char* text : {"r2 U2 Uw2", "(Rr)2 U2", "U²2 R", "3Fw' U", "2-3Rw"})
        EXPECT_EQ(parseCube(text).error().code, ErrorCode::BadMove) << text;
}

TEST(Notation, RefusesWhatWouldNeverEnd) {
    EXPECT_EQ(rewritten("(((R U)999)999)999"), "too_large");
    EXPECT_EQ(rewritten(std::string(5000, '(')), "too_large");
    EXPECT_EQ(rewritten("()99999999999999999999 R99999999999999999999"), "R'");
}

TEST(Notation, WhateverItReadsItWritesSoThatItReadsTheSame) {
    constexpr std::string_view kAlphabet = "RUFrlMExzw23' ()[],:";
    std::mt19937_64 random(1);
    int read = 0;
    for (int k = 0; k < 20000; ++k) {
        std::string text(random() % 12, ' ');
        for (auto& c : text) c = kAlphabet[random() % kAlphabet.size()];
        const auto moves = parseMoves(text, 5);
        if (!moves) continue;
        ++read;
        ASSERT_EQ(parseMoves(toText(*moves), 5).value(), *moves) << text;
    }
    EXPECT_GT(read, 2000);
}

TEST(CubeText, EveryFormGivesTheSameCube) {
    for (const char* text :
         {"UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB\r\n",
          "wwgwwgwwgrrrrrrrrrggyggyggyyybyybyybooooooooowbbwbbwbb",
          "UUFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB",
          "wwgwwgwwg ggyggyggy rrrrrrrrr wbbwbbwbb ooooooooo yybyybyyb",
          "wwg wwg wwg rrr rrr rrr ggy ggy ggy yyb yyb yyb ooo ooo ooo wbb wbb wbb", "R2 R'",
          "https://alg.cubing.net/?alg=U&setup=R2_R-", "https://alpha.twizzle.net/edit/?setup-alg=R2+R%27&alg=U"}) {
        EXPECT_EQ(parseSolvableCube(text).value(), scrambled("R")) << text;
    }
    EXPECT_EQ(parseCube("UFUFRRRRFDFDDBDBLLLLUBUB").value(), scrambled("R", 2));
}

TEST(CubeText, SaysWhichLetterOrWordIsWrong) {
    const auto solved = faceLetters(Cube(), kWesternScheme);
    EXPECT_THAT(parseCube(solved.substr(1)).error().message, HasSubstr("53 letters"));
    EXPECT_THAT(parseCube("Ü" + solved.substr(1)).error().message, HasSubstr("Sticker 1 is \"Ü\""));
    EXPECT_THAT(parseCube("wwww gggg rrrrr bbbb oooo yyyy").error().message, HasSubstr("Word 3 has 5 letters"));
    EXPECT_EQ(parseCube(" \n").error().code, ErrorCode::BadLength);
}

TEST(CubeText, SuggestsAnotherLayoutButDoesNotSwitch) {
    const auto letters = colourLetters(scrambled("R U2 F' L D B2 R"));
    std::string otherOrder;
    for (const int face : {0, 4, 2, 1, 5, 3}) otherOrder += letters.substr(9 * face, 9);
    const auto message = parseSolvableCube(otherOrder).error().message;
    EXPECT_THAT(message, HasSubstr("order U L F R B D"));
    EXPECT_THAT(message, HasSubstr(letters));
}

TEST(Links, ATwizzleLinkSetsUpTheCubeInItsGrip) {
    const auto cube = scrambled("x y R U'");
    const auto link = twizzleLink(cube, parseMoves("U R'").value());
    EXPECT_EQ(parseCube(link).value(), cube);
    EXPECT_THAT(link, HasSubstr("&alg=U+R%27"));
}

TEST(Words, SayWhichWayToTurn) {
    const auto said = [](const char* move) { return inWords(parseMoves(move).value().front()); };
    EXPECT_EQ(said("R"), "Turn the right side away from you");
    EXPECT_EQ(said("L"), "Turn the left side towards you");
    EXPECT_EQ(said("U'"), "Turn the top layer to the right");
    EXPECT_EQ(said("D2"), "Turn the bottom layer twice");
    EXPECT_EQ(said("B"), "Turn the back side anticlockwise, as seen from the front");
    EXPECT_EQ(howToHold(scrambled("x")),
              "Hold the cube with the green centre on top and the yellow centre facing you.");
}

}  // namespace
}  // namespace cubelens::test
