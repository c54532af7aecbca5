// Goals that are a part of the cube, the methods that are tables of them, and picture cubes.

#include <set>

#include <nlohmann/json.hpp>

#include "solver/goals/cases.hpp"
#include "solver/methods/aims.hpp"
#include "solver/methods/practice_cubes.hpp"
#include "solver/methods/scramble.hpp"
#include "solver/methods/solve.hpp"
#include "solver/methods/staged.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/completions.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

using namespace std::chrono_literals;

/// The cube with only the stickers of these pieces.
Net onlyPieces(const Cube& cube, std::string_view pieces) {
    Net net(cube.stickerCount());
    for (const auto& kind : goals::placed(pieces)) {
        for (int facelet = 0; facelet < goals::kStickers; ++facelet) {
            const int at = faceletOnSize(facelet, cube.size());
            if ((kind.places >> facelet & 1) != 0) net[at] = cube[at];
        }
    }
    return net;
}

bool hasSolved(const Cube& cube, std::string_view pieces) {
    return std::ranges::any_of(grips(),
                               [&](const Moves& grip) { return matches(cube, onlyPieces(Cube() * grip, pieces)); });
}

bool turnsOnly(const Moves& moves, std::string_view letters) {
    return std::ranges::all_of(moves,
                               [&](Move move) { return letters.find(toText(Moves{move})[0]) != std::string::npos; });
}

const std::string kBlocks = std::string(goals::kLeftBlock) + " " + std::string(goals::kRightBlock);

TEST(Roux, BuildsTwoBlocksAndEndsWithTheSliceAndTheTop) {
    std::mt19937_64 random(1);
    for (int k = 0; k < 30; ++k) {
        auto cube = randomCube(random);
        const auto stages = solve(cube, {.method = "roux", .cross = Colour::Blue}).value().stages;
        ASSERT_EQ(stages.size(), 4U);
        EXPECT_TRUE(hasSolved(cube *= stages[0].moves, goals::kLeftBlock));
        EXPECT_EQ(cube[30], Colour::Blue);
        EXPECT_TRUE(hasSolved(cube *= stages[1].moves, kBlocks));
        EXPECT_TRUE(turnsOnly(stages[1].moves, "RrUM") && turnsOnly(stages[3].moves, "MU"));
        EXPECT_EQ(stages[2].caseName.empty(), stages[2].moves.empty());
    }
}

TEST(Roux, KeepsBlocksThatAreBuiltHoweverTheSliceLies) {
    std::mt19937_64 random(1);
    for (int k = 0; k < 12; ++k) {
        const auto stages =
            solve(practiceCube("CMLL", random).value() * grips()[2 * k], {.method = "roux"}).value().stages;
        EXPECT_TRUE(stages[0].moves.empty() && stages[1].moves.empty());
    }
}

TEST(Roux, HasOneNamedAlgorithmForEachOfThe42CasesOfTheCorners) {
    std::map<std::string, int> met;
    Pieces cube;
    do {
        for (int twists = 0; twists < 27; ++twists) {
            for (int slot = 0, rest = twists; slot < 3; ++slot, rest /= 3) cube.twist[slot] = rest % 3;
            cube.twist[3] = (6 - cube.twist[0] - cube.twist[1] - cube.twist[2]) % 3;
            std::set<std::string> names;
            for (const auto& use : Algorithms::builtIn().usesFor(CaseSet::Cmll, goals::Arrangement(cube)))
                names.insert(use.name);
            ASSERT_EQ(names.size(), 1U);
            ++met[*names.begin()];
        }
    } while (std::next_permutation(cube.corner.begin(), cube.corner.begin() + 4));
    EXPECT_EQ(met.size(), 43U);
    EXPECT_EQ(met[""], 4);
    EXPECT_EQ(met["Sune left bar"], 16);
}

TEST(Roux, TakesOnesOwnCornersAndNamesThoseThatAreMissing) {
    const Scratch scratch;
    const auto file = scratch.write("cmlls.csv", "name,moves\nSune,R U R' U R U2 R'\n");
    EXPECT_THAT(cubelens({"solve", "R U", "--method", "roux", "--cmlls", file.string()}).err,
                HasSubstr("CMLL O adjacent, CMLL O diagonal"));
    scratch.write("cmlls.csv", "name,moves\nWrong,R U\n");
    EXPECT_THAT(cubelens({"solve", "R U", "--method", "roux", "-d", scratch.path().string()}).err,
                HasSubstr("break the two blocks"));
}

TEST(Zz, NeedsOnlyThreeFacesForTwoLayersAndThenHasItsTopEdgesTurned) {
    std::mt19937_64 random(2);
    for (int k = 0; k < 30; ++k) {
        auto cube = randomCube(random);
        const auto stages = solve(cube, {.method = "zz"}).value().stages;
        EXPECT_EQ(validate(cube *= stages[0].moves).value().flip, Pieces().flip);
        EXPECT_TRUE(turnsOnly(stages[1].moves, "RUL"));
        EXPECT_TRUE(hasSolved(cube *= stages[1].moves, kBlocks + " DF DB"));
        EXPECT_THAT(stages[2].caseName, ::testing::AnyOf("", ::testing::StartsWith("OLL 2")));
    }
}

TEST(XCross, MakesTheCrossAndAPairInOneStage) {
    const auto cube = sampleState("stickered");
    const auto solution = solve(cube, {.method = "xcross", .lastStage = "X-cross"}).value();
    const auto end = cube * solution.moves();
    EXPECT_TRUE(std::ranges::any_of(std::array{"DFR FR", "DLF FL", "DBL BL", "DRB BR"},
                                    [&](const std::string& pair) { return hasSolved(end, "DF DR DB DL " + pair); }));
    EXPECT_LE(solution.length(), 10);
}

/// The example of docs/development.md.
TEST(Plans, MakeAMethodOfATableAlone) {
    using namespace goals;
    const Plan plan{
        {.name = "2x2x2 block", .goals = {{{solved("DB DL"), solved("BL DBL")}}}},
        {.name = "2x2x3 block", .goals = {{{solved("DF FL DLF")}, turnsOf("U R F")}}},
        {.name = "Bad edges", .goals = {{{oriented(kAllEdges), solved("DF FL DLF")}, turnsOf("U R F")}}},
        {.name = "F2L", .goals = {{{solved("DR FR BR"), solved("DFR DRB")}, turnsOf("R U")}}},
        {.name = "OLL", .cases = CaseSet::Oll},
        {.name = "PLL", .cases = CaseSet::Pll},
    };
    std::mt19937_64 random(1);
    for (int k = 0; k < 10; ++k) {
        const auto cube = randomPieces(random);
        const Solution solution{toCube(cube), {}, method::inAnyGrip(plan, {cube, kWesternScheme}, {}).stages};
        EXPECT_TRUE(solution.endsSolved());
        EXPECT_LT(solution.length(), 50);
    }
}

/// By trying every sequence, with no table.
bool isWithinTurns(const Cube& cube, const Net& goal, int turns) {
    for (int turn = 0; turn < kFaceTurnCount && turns > 0; ++turn) {
        if (isWithinTurns(cube * Moves{faceTurn(turn)}, goal, turns - 1)) return true;
    }
    return matches(cube, goal);
}

TEST(PartialGoals, AreReachedInTheFewestTurnsWhicheverStickersMatter) {
    std::mt19937_64 random(3);
    for (int k = 0; k < 12; ++k) {
        const auto cube = randomCube(random);
        auto end = cube;
        for (int turn = 0; turn < 4; ++turn) end *= faceTurn(static_cast<int>(random() % kFaceTurnCount));
        auto goal = netOf(end);
        for (auto& sticker : goal) sticker = random() % 6 == 0 ? sticker : kBlank;
        const auto solution = solve(cube, {.goal = goal}).value();
        EXPECT_TRUE(solution.optimal && matches(cube * solution.moves(), goal));
        EXPECT_FALSE(solution.length() > 0 && isWithinTurns(cube, goal, solution.length() - 1)) << lettersOf(goal);
    }
}

TEST(PartialGoals, ThatAreTooFarToProveAreStillReached) {
    const auto cube = sampleState("stickered") * grips()[7];
    const auto solution =
        solve(cube, {.time = 0ms, .goalName = "two layers and the top face", .cross = Colour::Red}).value();
    const auto goal = namedGoal("two-layers-and-the-top-face", kWesternScheme, Colour::Red).value();
    EXPECT_TRUE(
        std::ranges::any_of(grips(), [&](const Moves& grip) { return matches(cube * solution.moves() * grip, goal); }));
    EXPECT_FALSE(solution.optimal);
}

TEST(PartialGoals, OfA2x2x2MayLieAnyWay) {
    const auto cube = scrambled("R U F2 R' U2 F R2 U' x y", 2);
    const auto layer = onlyPieces(Cube(2), "DFR DLF DBL DRB");
    const auto moves = solve(cube, {.goal = layer}).value().moves();
    EXPECT_TRUE(matches(cube * moves, layer));
    EXPECT_LE(halfTurnLength(moves), 7);
    EXPECT_EQ(solve(scrambled("U x", 2), {.goal = layer}).value().length(), 0);
}

TEST(PartialGoals, KeepToARobotsFacesAndSayWhatCannotBe) {
    const auto cube = sampleState("stickered");
    const auto cross = onlyPieces(Cube(), "DF DR DB DL");
    EXPECT_TRUE(turnsOnly(solve(cube, {.goal = cross, .faces = "RFDLB"}).value().moves(), "RFDLB"));
    EXPECT_THAT(solve(cube, {.maxMoves = 2, .goal = cross}).error().message, HasSubstr("needs more than 2 moves"));
    EXPECT_THAT(solve(cube, {.method = "cfop", .goal = cross}).error().message, HasSubstr("Only the fast and optimal"));
    auto twice = cross;
    twice[25] = twice[16];
    EXPECT_EQ(solve(cube, {.goal = twice}).error().code, ErrorCode::ImpossiblePiece);
    EXPECT_THAT(solve(cube, {.goal = Net(54)}).error().message, HasSubstr("No sticker"));
    EXPECT_THAT(solve(Cube(4), {.goal = Net(96)}).error().message, HasSubstr("Only a 2x2x2 or a 3x3x3"));
}

TEST(PartialGoals, AreTypedWithQuestionMarksInAnyLayout) {
    EXPECT_EQ(cubelens({"solve", "F R U", "--moves-only", "--to",
                        "????????? ???????R? ???????F? ?D?DDD?D? ???????L? ???????B?"})
                  .out,
              "R' F'\n");
    EXPECT_EQ(cubelens({"solve", "F R U", "--moves-only", "--goal", "cross", "--cross", "yellow"}).out, "R' F'\n");
    EXPECT_EQ(readNet("w???????? g???????? ????????? ????????? ????????? ????????y").value()[18], Colour::Green);
}

TEST(Completions, AreCountedAsTheBooksHaveThem) {
    const auto count = [](const Net& net) { return Completions(net, kWesternScheme).count(); };
    EXPECT_DOUBLE_EQ(count(Net(54)), 43'252'003'274'489'856'000.0);
    EXPECT_EQ(count(onlyPieces(Cube(), kBlocks + " DF DB")), 62'208);
    EXPECT_EQ(count(Net(24)), 24 * 3'674'160);
}

TEST(UnknownStickers, AreWorkedOutWhereOnlyOneCubeFits) {
    std::mt19937_64 random(4);
    for (const int size : {2, 3, 3, 3, 4, 5, 8}) {
        const auto cube = repainted(randomCube(random, size), kWesternScheme, kJapaneseScheme) * grips()[2 * size];
        auto letters = colourLetters(cube);
        // All of one piece in each orbit, and a fixed centre.
        for (const auto& orbit : cube.puzzle().orbits()) {
            for (const int facelet : orbit.places[random() % orbit.places.size()]) letters[facelet] = '?';
        }
        const auto read = readSolvableCube(letters).value();
        EXPECT_EQ(read.cube, cube) << letters;
        EXPECT_THAT(read.readAs, HasSubstr("worked out"));
    }
}

TEST(UnknownStickers, AreAskedForOneByOneUntilTheCubeIsKnown) {
    std::mt19937_64 random(5);
    for (const int size : {2, 3, 3, 4, 5}) {
        const auto cube = randomCube(random, size);
        auto net = netOf(cube);
        std::fill_n(net.begin(), 2 * size * size, kBlank);
        auto found = workedOut(net);
        for (; !found; found = workedOut(net)) {
            ASSERT_EQ(found.error().code, ErrorCode::UnknownSticker);
            const int asked = found.error().facelets.at(0);
            ASSERT_FALSE(net[asked]);
            net[asked] = cube[asked];
        }
        EXPECT_EQ(*found, cube);
        EXPECT_GT(std::ranges::count(net, kBlank), 0);
    }
    const auto outcome = cubelens({"check", "UUUUUUUUU R?RRRRRRR F?FFFFFFF DDDDDDDDD L?LLLLLLL BBBBBBBBB"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("Look at the right face, row 1, column 2"));
    EXPECT_THAT(cubelens({"check", "?UUUUUUUU DRRRRRRRR FFFFFFFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB"}).err,
                HasSubstr("No solvable cube has these stickers"));
}

TEST(Practice, EachCaseIsTheOneThatIsNamed) {
    std::mt19937_64 random(6);
    for (const auto set : kCaseSets) {
        for (const auto& row : builtInMoveList(fileOf(set))) {
            auto cube = randomScramble(random, 3, fullName(set, row.name)).value().cube;
            // Roux's middle slice may lie any way.
            for (int turns = 0; turns < 4 && cube[31] != cube[30]; ++turns) cube *= parseMoves("M").value();
            ASSERT_TRUE(hasSolved(cube, kBlocks)) << row.name;
            const goals::Arrangement pieces(validate(cube).value());
            EXPECT_EQ(Algorithms::builtIn().usesFor(set, pieces).front().name, row.name);
        }
    }
}

TEST(Practice, AStageHasAllItsCubesEquallyOften) {
    std::mt19937_64 random(7);
    std::map<Cube, int> met;
    constexpr int kEach = 8;
    for (int k = 0; k < 287 * kEach; ++k) ++met[practiceCube("pll", random).value()];
    double chiSquared = kEach * (287.0 - static_cast<double>(met.size()));
    for (const auto& [cube, times] : met) chiSquared += (times - kEach) * (times - kEach) / double{kEach};
    EXPECT_LE(met.size(), 287U);
    // Its mean is 286, and its standard deviation 24.
    EXPECT_NEAR(chiSquared, 286, 80);
}

TEST(Practice, ACrossTakesTheMovesAskedFor) {
    for (const int moves : {1, 5, 8}) {
        const auto scramble = cubelens({"scramble", "--for", "cross " + std::to_string(moves), "--seed", "1"}).out;
        EXPECT_EQ(solve(scrambled(scramble), {.goalName = "cross", .cross = Colour::Yellow}).value().length(), moves);
    }
    EXPECT_THAT(cubelens({"scramble", "--for", "OLL 58"}).err, HasSubstr("Choose from: F2L, last pair"));
}

/// By the sum of each face's turns, as a robot makes them.
bool untwists(const Moves& moves, std::array<int, kFaceCount> twists) {
    for (const auto turn : FaceTurnWriter().rewrite(moves)) twists[index(turn.face)] += turn.quarters;
    return std::ranges::all_of(twists, [](int twist) { return twist % 4 == 0; });
}

TEST(PictureCubes, EndWithTheirCentresUprightByAnyMethod) {
    const auto cube = scrambled("R U2 F' L D B2 R' U F2 L' D' B R2 U' F");
    for (const auto* const method : {"fast", "roux", "beginner", "optimal"}) {
        const auto solution =
            solve(cube, {.method = method, .time = 0ms, .centres = parseTwists("222012").value()}).value();
        EXPECT_TRUE(untwists(solution.moves(), {2, 2, 2, 0, 1, 2}) && solution.endsSolved()) << method;
    }
    EXPECT_EQ(toText(solve(scrambled("R U'"), {.centres = parseTwists("310000").value()}).value().moves()), "U R'");
    EXPECT_TRUE(untwists(solve(Cube(), {.centres = parseTwists("200000").value()}).value().moves(), {2}));
}

TEST(PictureCubes, ThatAreSolvedButForTheirCentresAreFinished) {
    for (const auto* const text : {"313032", "110011", "333300"}) {
        const auto twists = parseTwists(text).value();
        const auto solution = solve(Cube(), {.time = 0ms, .centres = twists}).value();
        EXPECT_TRUE(isUpright(twists * solution.moves()) && solution.endsSolved()) << text;
        EXPECT_LE(solution.length(), 35);
    }
}

TEST(PictureCubes, MayHaveOneLogoAndAreToldOfACapThatIsOnWrong) {
    const auto moves = solve(Cube(), {.centres = parseTwists("1?????").value()}).value().moves();
    int turned = 1;
    for (const auto move : moves) turned += move.face == Face::U ? move.quarters : 0;
    EXPECT_EQ(turned % 4, 0);
    EXPECT_THAT(cubelens({"solve", "R R'", "--centres", "100000"}).err, HasSubstr("lift one cap off"));
    EXPECT_THAT(cubelens({"solve", "R", "--centres", "12345"}).err, HasSubstr("Give six digits"));
    EXPECT_THAT(cubelens({"solve", "R", "--size", "4", "--centres", "200000"}).err, HasSubstr("whole 3x3x3"));
}

TEST(TurnCosts, AreAddedUpWithOppositeFacesTogether) {
    const auto costs = TurnCosts::parse("quarter=10, half=16, U=14, U2=22, R'=11, together=1").value();
    EXPECT_EQ(costs.of(parseMoves("U' R R2 F R'").value()), 14 + 10 + 16 + 10 + 11);
    EXPECT_EQ(costs.of(parseMoves("U2 D F B2").value()), 23 + 17);
    EXPECT_EQ(TurnCosts::parse("half=2").value().of(parseMoves("U2 D").value()), 3);
    for (const auto* const wrong : {"quarter", "quarter=x", "Q=1", "half=1,half=2", "half=-1", "half=1.5", ","})
        EXPECT_FALSE(TurnCosts::parse(wrong)) << wrong;
}

TEST(TurnCosts, LeadTheSearchRoundADearFace) {
    std::mt19937_64 random(8);
    const auto costs = TurnCosts::parse("U=50, U2=50").value();
    for (int k = 0; k < 3; ++k) EXPECT_LE(costs.of(solve(randomCube(random), {.costs = costs}).value().moves()), 25);
    EXPECT_EQ(solve(Cube(), {.costs = costs}).value().moves(), Moves());
}

TEST(Fast, ListsSeveralSolutionsWithTheCheapestFirst) {
    const auto cube = sampleState("stickered");
    const auto answer = Json::parse(
        cubelens({"solve", colourLetters(cube), "--all", "--costs", "half=2,together=0", "--time-ms", "500", "--json"})
            .out);
    std::set<std::string> listed;
    for (int cost = answer["cost"]; const auto& one : answer["all"]) {
        EXPECT_TRUE((cube * parseMoves(one["moves"].get<std::string>()).value()).isSolved());
        EXPECT_LE(std::exchange(cost, one["cost"].get<int>()), one["cost"].get<int>());
        listed.insert(one["moves"].get<std::string>());
    }
    EXPECT_EQ(std::ssize(listed), kMostListed);
    EXPECT_EQ(answer["all"][0]["moves"], answer["moves"]);
}

}  // namespace
}  // namespace cubelens::test
