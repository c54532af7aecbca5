#include <atomic>
#include <set>

#include "platform/store/places.hpp"
#include "solver/methods/optimal_search.hpp"
#include "solver/methods/solve.hpp"
#include "solver/methods/two_phase_search.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"
#include "solver/tables/axis_graph.hpp"
#include "solver/tables/catalogue.hpp"
#include "solver/tables/optimal_tables.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

using namespace std::chrono_literals;
using packed::pack;
using packed::Portable;

Moves randomTurns(std::mt19937_64& random, std::size_t count) {
    Moves moves;
    while (moves.size() < count) {
        moves.push_back(faceTurn(static_cast<int>(random() % kFaceTurnCount)));
        moves = merged(moves);
    }
    return moves;
}

bool undoes(const Moves& solution, Moves scramble) {
    scramble.insert(scramble.end(), solution.begin(), solution.end());
    return merged(scramble).empty();
}

TEST(PackedCube, MultipliesAsPiecesDo) {
    std::mt19937_64 random(1);
    for (int trial = 0; trial < 100; ++trial) {
        const auto a = validate(randomCube(random)).value();
        const auto b = validate(randomCube(random)).value();
        const auto expected = pack(a * b);
        const auto fastest =
            packed::withFastest([&]<class Ops>(Ops) { return packed::product<Ops>(pack(a), pack(b)); });
        for (const auto& product : {fastest, packed::product<Portable>(pack(a), pack(b))}) {
            for (int lane = 0; lane < 16; ++lane) {
                ASSERT_EQ(product.edges[lane], expected.edges[lane]);
                ASSERT_EQ(product.corners[lane], expected.corners[lane]);
            }
        }
    }
}

TEST(PortablePath, GivesTheSameMoves) {
    const auto cubes = cubelens({"scramble", "--count", "20", "--seed", "1"}).out;
    const std::string near = "R U2 F' L D B2 U' R' F2 D' L B\nF R' D2 B U L2 F' D R2 U' B\n";
    for (const auto& [method, input] : {std::pair{"fast", cubes}, {"optimal", near}}) {
        std::vector<std::string> command{"solve", "--batch", "-", "--threads", "1", "--method", method};
        if (input == cubes) command.insert(command.end(), {"--max-moves", "20", "--time-ms", "0"});
        const auto usual = cubelens(command, input);
        const Variable portable("CUBELENS_PORTABLE", "1");
        EXPECT_EQ(usual.status, 0);
        EXPECT_EQ(cubelens(command, input).out, usual.out);
    }
}

TEST(AxisGraph, LeadsWhereTheCubeGoes) {
    const AxisGraph graph;
    const auto& index = AxisIndex::get();
    std::mt19937_64 random(1);
    for (int trial = 0; trial < 200; ++trial) {
        auto cube = validate(randomCube(random)).value();
        cube = Symmetries::get().apply(cube, static_cast<int>(index.locate<Portable>(pack(cube)).symmetry));
        const auto here = index.locate<Portable>(pack(cube));
        ASSERT_EQ(here.symmetry, 0U);
        const int row = static_cast<int>(here.entry) / coordinate::kFlips;
        const int turn = trial % kFaceTurnCount;
        const auto there = index.locate<Portable>(pack(cube * faceTurnPieces()[turn]));
        const auto link = graph.link(row, turn);
        ASSERT_EQ(link.row * coordinate::kFlips + (link.flips[here.entry % coordinate::kFlips] ^ link.mask),
                  there.entry);
        ASSERT_EQ(graph.orders(row, turn)[here.order], there.order);
    }
}

TEST(PhaseOneTable, AgreesWithTheExactDistances) {
    std::mt19937_64 random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const auto cube = effectOf(randomTurns(random, trial % 25));
        const int exact = storedTable<OptimalTable>().bound(AxisIndex::get().locate<Portable>(pack(cube)).entry, 0);
        ASSERT_LE(exact, trial % 25);
        ASSERT_EQ(TwoPhaseSearch<PhaseOneTable>::distanceOf(storedTable<PhaseOneTable>(), cube),
                  std::min(exact, PhaseOneTable::kFar));
    }
}

/// The shortcuts of the optimal search could lose a solution without anyone noticing, since another is often found.
TEST(OptimalSearch, FindsTheVeryScrambleAmongItsSolutions) {
    std::mt19937_64 random(1);
    int shortest = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const auto scramble = randomTurns(random, 9 + trial % 5);
        const auto solution = solve(Cube() * scramble, {.method = "optimal", .threads = 1, .all = true}).value();
        if (solution.moves().size() < scramble.size()) continue;
        ++shortest;
        const auto isInverse = [&](const Finding& found) { return undoes(found.moves, scramble); };
        ASSERT_EQ(std::ranges::count_if(solution.all, isInverse), 1) << toText(scramble);
    }
    EXPECT_GT(shortest, 250);
}

/// From 14 turns on, the search sorts its nodes and shares them out.
TEST(OptimalSearch, FindsALongScrambleOnceOnAnyNumberOfThreads) {
    std::mt19937_64 random(3);
    for (int trial = 0; trial < 12; ++trial) {
        const auto scramble = randomTurns(random, trial < 10 ? 14 : 15);
        std::atomic<int> count = 0;
        const auto found = [&](const Moves& moves) {
            count += undoes(moves, scramble) ? 1 : 0;
            return false;
        };
        EXPECT_TRUE(searchAtLength(storedTable<OptimalTable>(), effectOf(scramble), static_cast<int>(scramble.size()),
                                   1 + trial % 3, {found, [] { return false; }}));
        EXPECT_EQ(count, 1) << toText(scramble);
    }
}

TEST(FastSearch, TriesEachWayThroughPhaseOneUnderOneOpening) {
    using Search = TwoPhaseSearch<PhaseOneTable>;
    struct Collector : Search::Client {
        std::multiset<std::string> solutions;
        std::pair<int, int> limits() override { return {22, 11}; }
        void found(int /*view*/, const Moves& moves) override { solutions.insert(toText(moves)); }
    };
    const auto& table = storedTable<PhaseOneTable>();
    const auto cube = effectOf(parseMoves("R U F' L2 D B R' U2 F D' L B2").value());
    const Search::Start start{pack(cube), 0, Search::distanceOf(table, cube), 1};
    for (const int preMoves : {0, 1, 2}) {
        Collector whole;
        Search atOnce(table, storedTable<PhaseTwoTables>(), whole);
        atOnce.add(start, preMoves, 12 - preMoves);
        atOnce.finish();

        Collector shares;
        Search byOpenings(table, storedTable<PhaseTwoTables>(), shares);
        for (int opening = 0; opening < Search::kOpenings; ++opening)
            byOpenings.tryOpening(start, preMoves, 12 - preMoves, opening);
        EXPECT_GT(whole.solutions.size(), 3U);
        EXPECT_EQ(shares.solutions, whole.solutions);
    }
}

TEST(FastSearch, MeetsOrRulesOutALimitOfFourteenOnAnyNumberOfThreads) {
    std::mt19937_64 random(4);
    for (const int threads : {1, 2, 3}) {
        // Quarter turns about two axes at each end leave phase two next to nothing to do, in any view.
        const auto cube = scrambled("R U F") * randomTurns(random, 8) * parseMoves("L D B").value();
        const auto length = static_cast<int>(solve(cube, {.method = "optimal"}).value().moves().size());
        const auto solution = solve(cube, {.maxMoves = 14, .time = 1h, .threads = threads}).value();
        EXPECT_EQ(std::ssize(solution.moves()), length);
        EXPECT_TRUE(solution.optimal);
    }
    const auto refusal = solve(sampleState("stickered"), {.maxMoves = 14, .time = 1h, .threads = 2}).error();
    EXPECT_THAT(refusal.message, HasSubstr("needs more than 14 moves"));
}

TEST(FastSearch, GivesANearCubeOfHalfTurnsItsShortestSolutionInAHurry) {
    // Half turns alone also reach these cubes, but all save the last take more of them.
    for (const auto* scramble : {"U D F2 B2 U D'", "L2 D2 F B' U2 D2 F' B'", "F2 R' L' U2 F2 D2 F2 R' L'",
                                 "L2 U2 F' B' L2 F' B' R2 U2", "F2"}) {
        const auto shortest = parseMoves(scramble).value();
        const auto first = solve(Cube() * inverse(shortest), {.time = 0ms}).value();
        EXPECT_EQ(first.moves().size(), shortest.size()) << scramble;
        EXPECT_TRUE(first.optimal) << scramble;
    }
}

TEST(FastSearch, GivesShortFirstAnswersToShortScrambles) {
    std::mt19937_64 random(5);
    int total = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const SolveOptions first{.maxMoves = 20, .time = 0ms, .threads = 1, .megabytes = 64};
        total += halfTurnLength(solve(Cube() * randomTurns(random, 11), first).value().moves());
    }
    // With long phase twos allowed, the mean is 18.6.
    EXPECT_LT(total / 200.0, 17);
}

TEST(FastSearch, ProvesTheSameLengthsAsTheOptimalOneAlsoOnSymmetricCubes) {
    std::mt19937_64 random(2);
    std::vector<Cube> cubes{scrambled("M2 E2 S2"), scrambled("U D' R L' F B' U D'"), scrambled("U2 D2 R L F2 B2 R L"),
                            scrambled("R L F B R L F B")};
    for (std::size_t trial = 0; trial < 100; ++trial) cubes.push_back(Cube() * randomTurns(random, 1 + trial % 11));
    for (const auto& cube : cubes) {
        const auto length = static_cast<int>(solve(cube, {.method = "optimal", .all = true}).value().moves().size());
        const auto fast = solve(cube, {.maxMoves = length, .time = 1h}).value();
        EXPECT_TRUE(fast.optimal) << colourLetters(cube);
        EXPECT_EQ(solve(cube, {.maxMoves = length - 1, .time = 1h}).error().code, ErrorCode::NoSolution);
    }
}

}  // namespace
}  // namespace cubelens::test
