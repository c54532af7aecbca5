#include <set>

#include "solver/cube/face_turns.hpp"
#include "solver/cube/random.hpp"
#include "solver/cube/validity.hpp"
#include "solver/methods/optimal_search.hpp"
#include "solver/methods/solve.hpp"
#include "solver/methods/two_phase_search.hpp"
#include "solver/notation/move_text.hpp"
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
        std::vector<std::string> command{
            store::programFolder() / "cubelens", "solve", "--batch", "-", "--threads", "1", "--method", method};
        if (input == cubes) command.insert(command.end(), {"--max-moves", "20", "--time-ms", "0"});
        const auto usual = execute(command, input);
        command.insert(command.begin(), {"env", "CUBELENS_PORTABLE=1"});
        EXPECT_EQ(usual.status, 0);
        EXPECT_EQ(execute(command, input).out, usual.out);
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
        const auto undoes = [&](const Finding& found) {
            auto both = scramble;
            both.insert(both.end(), found.moves.begin(), found.moves.end());
            return merged(both).empty();
        };
        ASSERT_EQ(std::ranges::count_if(solution.all, undoes), 1) << toText(scramble);
    }
    EXPECT_GT(shortest, 250);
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
