#include <map>
#include <ranges>

#include "solver/notation/move_text.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

int orderOf(std::string_view text, int size = 3) {
    const auto moves = parseMoves(text, size).value();
    int order = 1;
    for (auto cube = Cube(size) * moves; cube != Cube(size); cube *= moves) ++order;
    return order;
}

TEST(Cube, ARightTurnMovesTheStickersOfKociembasLayout) {
    EXPECT_EQ(faceLetters(scrambled("R"), kWesternScheme), "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
}

TEST(Cube, SequencesHaveTheirKnownOrders) {
    EXPECT_EQ(orderOf("R U R' U'"), 6);
    EXPECT_EQ(orderOf("R U"), 105);
    EXPECT_EQ(orderOf("R U2 D' B D'"), 1260);
    EXPECT_EQ(orderOf("R U", 2), 15);
}

TEST(Cube, WideTurnsSlicesAndRotationsAgreeOnEverySize) {
    for (int size = 3; size <= 7; ++size) {
        EXPECT_EQ(scrambled("F x", size), scrambled(size == 3 ? "F R M' L'" : "F R m' L'", size));
        EXPECT_EQ(scrambled("F y", size), scrambled(size == 3 ? "F U E' D'" : "F U e' D'", size));
        EXPECT_EQ(scrambled("U z", size), scrambled(size == 3 ? "U F S B'" : "U F s B'", size));
        EXPECT_EQ(scrambled(size == 3 ? "F x" : "F 3r", size), scrambled("F R 2R 3R", size));
    }
}

TEST(Cube, ThereAreTwentyFourGrips) {
    std::map<Cube, int> seen;
    for (const auto& grip : grips()) ++seen[Cube() * grip];
    EXPECT_EQ(seen.size(), 24U);
}

TEST(Cube, AMirrorTurnsRightTurnsIntoLeftOnes) {
    EXPECT_EQ(mirrorImage(scrambled("R U F")), mirrorImage(Cube()) * parseMoves("L' U' F'").value());
}

TEST(Pieces, ComposeAsTheStickersDo) {
    std::mt19937_64 random(1);
    Cube cube;
    Pieces pieces;
    for (int step = 0; step < 200; ++step) {
        const auto turn = static_cast<int>(random() % kFaceTurnCount);
        cube *= faceTurn(turn);
        pieces = pieces * faceTurnPieces()[turn];
        ASSERT_EQ(toCube(pieces), cube);
        ASSERT_EQ(validate(cube).value(), pieces);
        ASSERT_EQ(pieces * inverse(pieces), Pieces());
    }
}

TEST(Moves, MergeAcrossTheirAxis) {
    const auto tidied = [](const char* text) { return toText(merged(parseMoves(text).value())); };
    EXPECT_EQ(tidied("R L R"), "R2 L");
    EXPECT_EQ(tidied("U R R' U' F"), "F");
    EXPECT_EQ(tidied("R U R"), "R U R");
    EXPECT_EQ(halfTurnLength(parseMoves("R2 M r x").value()), 4);
}

TEST(RandomCube, IsSolvableAndPutsEachCornerAnywhereEqually) {
    std::mt19937_64 random(2);
    std::array<int, 24> counts{};
    for (int k = 0; k < 12000; ++k) {
        const auto pieces = validate(randomCube(random)).value();
        ++counts[pieces.corner[0] * 3 + pieces.twist[0]];
    }
    for (const int count : counts) EXPECT_NEAR(count, 500, 90);
}

TEST(Validity, AnyGripAndColourSchemeWillDo) {
    for (const int size : {2, 3}) {
        const auto cube = repainted(scrambled("R U2 F' L D B2", size), kWesternScheme, kJapaneseScheme);
        for (const auto& grip : grips()) EXPECT_TRUE(validate(cube * grip));
    }
}

TEST(Validity, NamesATwistedCornerAndTheWayToTurnItBack) {
    Pieces pieces;
    pieces.twist[1] = 1;
    const auto error = validate(toCube(pieces)).error();
    EXPECT_EQ(error.code, ErrorCode::TwistedCorner);
    EXPECT_THAT(error.message,
                HasSubstr("orange-white-green corner at the top-front-left, a third of a turn anticlockwise"));
    EXPECT_EQ(error.facelets, (std::vector{6, 18, 38}));
    EXPECT_EQ(validate(toCube(pieces, 2)).error().code, ErrorCode::TwistedCorner);
}

TEST(Validity, TheSwapThatItAdvisesMakesTheCubeSolvable) {
    std::mt19937_64 random(3);
    for (int k = 0; k < 50; ++k) {
        auto pieces = validate(randomCube(random)).value();
        std::swap(pieces.corner[0], pieces.corner[5]);
        auto cube = toCube(pieces);
        const auto error = validate(cube).error();
        ASSERT_EQ(error.code, ErrorCode::SwappedPieces);
        std::swap(cube[error.facelets[0]], cube[error.facelets[2]]);
        std::swap(cube[error.facelets[1]], cube[error.facelets[3]]);
        EXPECT_TRUE(validate(cube));
    }
}

TEST(Validity, EachFaultHasItsCode) {
    const auto codeAfterSwapping = [](const std::vector<std::pair<int, int>>& swaps) {
        Cube cube;
        for (const auto& [a, b] : swaps) std::swap(cube[a], cube[b]);
        return validate(cube).error().code;
    };
    EXPECT_EQ(codeAfterSwapping({{4, 9}}), ErrorCode::BadCentres);
    EXPECT_EQ(codeAfterSwapping({{8, 9}}), ErrorCode::ImpossiblePiece);
    EXPECT_EQ(codeAfterSwapping({{10, 25}}), ErrorCode::DuplicatePiece);
    EXPECT_EQ(codeAfterSwapping({{5, 10}}), ErrorCode::FlippedEdge);
    Cube cube;
    cube[0] = Colour::Blue;
    EXPECT_THAT(validate(cube).error().message, HasSubstr("8 white, 10 blue"));
}

TEST(Puzzle, HasTheOrbitsOfEachSize) {
    using enum Orbit::Kind;
    const auto census = [](int size) {
        std::vector<int> counts;
        for (const auto kind : {Corners, MiddleEdges, FixedCentres, Wings, Centres})
            counts.push_back(static_cast<int>(std::ranges::count(Puzzle::of(size).orbits(), kind, &Orbit::kind)));
        return counts;
    };
    EXPECT_EQ(census(2), std::vector({1, 0, 0, 0, 0}));
    EXPECT_EQ(census(3), std::vector({1, 1, 1, 0, 0}));
    EXPECT_EQ(census(4), std::vector({1, 0, 0, 1, 1}));
    EXPECT_EQ(census(5), std::vector({1, 1, 1, 1, 2}));
    EXPECT_EQ(census(6), std::vector({1, 0, 0, 2, 4}));
    EXPECT_EQ(census(7), std::vector({1, 1, 1, 2, 6}));
}

void expectKeptBy(Move move, const Orbit& orbit, int size) {
    const auto sources = stickerSources(move, size);
    for (auto slot : orbit.places) {
        for (auto& facelet : slot) facelet = sources[facelet];
        const auto isSame = [&](const Slot& other) {
            return orbit.kind == Orbit::Kind::Wings ? other == slot : std::ranges::is_permutation(other, slot);
        };
        ASSERT_EQ(std::ranges::count_if(orbit.places, isSame), 1) << size;
    }
}

TEST(Puzzle, PutsEachStickerInOneOrbitThatNoTurnLeaves) {
    for (int size = Puzzle::kSmallest; size <= Puzzle::kLargest; ++size) {
        std::vector<int> uses(Cube(size).stickerCount());
        for (const auto& orbit : Puzzle::of(size).orbits()) {
            for (const int facelet : std::views::join(orbit.places)) ++uses[facelet];
            for (const auto face : kFaces) {
                for (int depth = 1; depth < size; ++depth)
                    expectKeptBy({face, 1, Move::Kind::Layer, static_cast<std::uint8_t>(depth)}, orbit, size);
            }
        }
        EXPECT_THAT(uses, ::testing::Each(1)) << size;
    }
}

}  // namespace
}  // namespace cubelens::test
