#include <set>

#include "solver/goals/cases.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

class EveryLastLayer : public ::testing::TestWithParam<const char*> {};

TEST_P(EveryLastLayer, IsSolvedWithoutUndoingTheFirstTwo) {
    int solved = 0;
    Pieces cube;
    for (int orders = 0; orders < 24 * 24; ++orders) {
        if (!std::next_permutation(cube.edge.begin(), cube.edge.begin() + 4))
            std::next_permutation(cube.corner.begin(), cube.corner.begin() + 4);
        for (int turns = 0; turns < 27 * 8 && isOdd(cube.corner) == isOdd(cube.edge); ++turns) {
            for (int slot = 0, twists = turns / 8; slot < 3; ++slot, twists /= 3) {
                cube.twist[slot] = twists % 3;
                cube.flip[slot] = turns >> slot & 1;
            }
            cube.twist[3] = (6 - cube.twist[0] - cube.twist[1] - cube.twist[2]) % 3;
            cube.flip[3] = cube.flip[0] ^ cube.flip[1] ^ cube.flip[2];
            // `solve` replays each answer.
            const auto solution = solve(toCube(cube), {.method = GetParam(), .cross = Colour::Yellow});
            ASSERT_TRUE(solution && solution->stages[2].moves.empty()) << colourLetters(toCube(cube));
            ++solved;
        }
    }
    EXPECT_EQ(solved, 62'208);
}

INSTANTIATE_TEST_SUITE_P(Methods, EveryLastLayer, ::testing::Values("beginner", "cfop"),
                         [](const auto& tested) { return tested.param; });

/// The top face's nine stickers, # for those of the top colour, in each of its four turns.
std::set<std::string> shapesOf(const Cube& cube) {
    std::set<std::string> shapes;
    for (int turns = 0; turns < 4; ++turns) {
        std::string shape;
        for (int cell = 0; cell < 9; ++cell) shape += cube[cellBeforeTurning(cell, turns, 3)] == cube[4] ? '#' : '.';
        shapes.insert(shape);
    }
    return shapes;
}

TEST(LastLayer, OllNumbersHaveTheirPublishedShapes) {
    // The families of the usual charts, each with its top face or that face's mirror image.
    const std::vector<std::pair<std::string, std::vector<int>>> families{
        {"....#....", {1, 2}},
        {"....#...#", {3, 4}},
        {"....##.##", {5, 6}},
        {".#.##.#..", {7, 8}},
        {".#.##...#", {9, 10}},
        {".####....", {11, 12}},
        {"...####..", {13, 14, 15, 16}},
        {"#...#...#", {17}},
        {"#.#.#....", {18, 19}},
        {"#.#.#.#.#", {20}},
        {".#.###.#.", {21, 22}},
        {"######.#.", {23, 24}},
        {".#######.", {25}},
        {".#.#####.", {26, 27}},
        {"#####.#.#", {28}},
        {".####...#", {29}},
        {".#.##.#.#", {30, 41, 42}},
        {".##.##..#", {31, 32, 43, 44}},
        {"..####..#", {33, 45}},
        {"...####.#", {34, 46}},
        {"##.##...#", {35, 37}},
        {"##..##..#", {36, 38}},
        {"..#####..", {39, 40}},
        {".#.##....", {47, 48, 49, 50, 53, 54}},
        {"...###...", {51, 52, 55, 56}},
        {"#.#####.#", {57}},
    };
    const auto olls = builtInMoveList("olls.csv");
    std::size_t checked = 0;
    for (const auto& [shape, numbers] : families) {
        for (const int number : numbers) {
            const auto& row = olls.at(number - 1);
            const auto cube = toCube(inverse(effectOf(row.moves)));
            EXPECT_EQ(row.name, "OLL " + std::to_string(number));
            EXPECT_TRUE(shapesOf(cube).contains(shape) || shapesOf(mirrorImage(cube)).contains(shape))
                << row.name << " is " << *shapesOf(cube).begin();
            ++checked;
        }
    }
    EXPECT_EQ(checked, 57U);
}

/// How four pieces move: "-" not at all, "a" or "d" two adjacent or diagonal ones swap, "aa" or "dd" two pairs do,
/// and "c" or "x" three go round clockwise or anticlockwise.
std::string motionOf(std::span<const std::uint8_t> pieces) {
    std::string swaps;
    std::vector<int> moved;
    for (int slot = 0; slot < 4; ++slot) {
        if (pieces[slot] != slot) moved.push_back(slot);
        if (pieces[slot] > slot && pieces[pieces[slot]] == slot) swaps += pieces[slot] == slot + 2 ? 'd' : 'a';
    }
    if (moved.size() == 3) return pieces[moved[1]] == moved[0] ? "c" : "x";
    return moved.empty() ? "-" : swaps;
}

TEST(LastLayer, PllNamesHaveTheirPublishedArrows) {
    const std::map<std::string, std::string> arrows{
        {"Aa", "c -"}, {"Ab", "x -"}, {"E", "aa -"}, {"F", "a d"},  {"Ga", "c x"}, {"Gb", "x c"}, {"Gc", "x c"},
        {"Gd", "c x"}, {"H", "- dd"}, {"Ja", "a a"}, {"Jb", "a a"}, {"Na", "d d"}, {"Nb", "d d"}, {"Ra", "a a"},
        {"Rb", "a a"}, {"T", "a d"},  {"Ua", "- x"}, {"Ub", "- c"}, {"V", "d a"},  {"Y", "d a"},  {"Z", "- aa"}};
    std::set<std::string> recognised;
    for (const auto& row : builtInMoveList("plls.csv")) {
        std::set<std::string> motions;
        auto effect = effectOf(row.moves);
        recognised.insert(
            Algorithms::builtIn().usesFor(CaseSet::Pll, goals::Arrangement(inverse(effect))).front().name);
        for (int turn = 0; turn < 4; ++turn, effect = effect * faceTurnPieces()[0])
            motions.insert(motionOf(effect.corner) + " " + motionOf(effect.edge));
        EXPECT_THAT(motions, ::testing::Contains(arrows.at(row.name))) << row.name;
    }
    EXPECT_EQ(recognised.size(), 21U);
}

TEST(LastLayer, OnesOwnListMustBeCompleteAndMayEndInAnotherGrip) {
    auto olls = builtInMoveList("olls.csv");
    auto plls = builtInMoveList("plls.csv");
    plls[0] = {"Mine", parseMoves("x R' U R' D2 R U' R' D2 R2").value()};
    const auto own = std::make_shared<Algorithms>(Algorithms::from({olls, plls, builtInMoveList("cmlls.csv")}).value());
    EXPECT_EQ(
        solve(toCube(inverse(effectOf(plls[0].moves))), {.method = "cfop", .cross = Colour::Yellow, .algorithms = own})
            .value()
            .stages.back()
            .caseName,
        "Mine");
    olls.erase(olls.begin() + 26);
    plls.pop_back();
    EXPECT_THAT(Algorithms::from({olls, plls, builtInMoveList("cmlls.csv")}).error().message,
                HasSubstr("OLL 27, PLL Z."));
}

}  // namespace
}  // namespace cubelens::test
