#include <future>

#include "bindings/c/cubelens.h"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

constexpr const char* kScramble = "D2 F' U R2 B L' D F2 R U' B2 L D' R' F U2 L2 B'";

class Library : public ::testing::Test {
protected:
    Library() {
        EXPECT_EQ(cubelens_cube_parse(kScramble, 3, &cube, nullptr), CUBELENS_OK);
        EXPECT_EQ(cubelens_solver_new("fast", &solver, nullptr), CUBELENS_OK);
    }
    ~Library() override {
        cubelens_cube_free(cube);
        cubelens_solver_free(solver);
        cubelens_string_free(message);
    }

    static std::string printed(const cubelens_cube* which, cubelens_format format) {
        char* text = nullptr;
        EXPECT_EQ(cubelens_cube_print(which, format, &text, nullptr), CUBELENS_OK);
        std::string copy = text;
        cubelens_string_free(text);
        return copy;
    }

    static std::string movesOf(cubelens_solution* solution) {
        std::string moves = cubelens_solution_moves(solution);
        cubelens_solution_free(solution);
        return moves;
    }

    cubelens_cube* cube = nullptr;
    cubelens_solver* solver = nullptr;
    cubelens_solution* solution = nullptr;
    char* message = nullptr;
};

TEST_F(Library, TakesAnArrayOfFrontRightBackLeftUpDown) {
    // After U, each side's top row has the colour of the side to its right.
    std::array<int, 54> stickers{};
    for (int at = 0; at < 54; ++at) stickers[at] = at < 36 && at % 9 < 3 ? (at / 9 + 1) % 4 : at / 9;
    cubelens_cube_free(cube);
    ASSERT_EQ(cubelens_cube_from_array(stickers.data(), &cube, nullptr), CUBELENS_OK);
    EXPECT_EQ(printed(cube, CUBELENS_COLOURS), colourLetters(scrambled("U")));
    EXPECT_THAT(printed(cube, CUBELENS_NET), HasSubstr(" G  G  G   R  R  R   B  B  B   O  O  O \n"));

    cubelens_cube_free(cube);
    stickers[10] = 6;
    EXPECT_EQ(cubelens_cube_from_array(stickers.data(), &cube, &message), CUBELENS_BAD_LETTER);
    EXPECT_EQ(cube, nullptr);
    EXPECT_THAT(message, HasSubstr("[1][1] is 6"));
}

TEST_F(Library, GivesCodesForBadInputAndLeavesTheCubeAsItWas) {
    const auto before = printed(cube, CUBELENS_FACELETS);
    EXPECT_EQ(cubelens_cube_apply(cube, "R Q", nullptr), CUBELENS_BAD_MOVE);
    EXPECT_EQ(printed(cube, CUBELENS_FACELETS), before);
    EXPECT_EQ(cubelens_solve(solver, nullptr, &solution, nullptr), CUBELENS_BAD_USAGE);
    EXPECT_EQ(cubelens_solve(solver, cube, nullptr, nullptr), CUBELENS_BAD_USAGE);
    EXPECT_EQ(cubelens_solver_load_algorithms(solver, "absent.csv", nullptr, nullptr), CUBELENS_UNREADABLE_FILE);
    cubelens_cube_free(cube);
    ASSERT_EQ(cubelens_cube_parse("UUUUURUUURURRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", 3, &cube, nullptr),
              CUBELENS_OK);
    EXPECT_EQ(cubelens_cube_validate(cube, nullptr), CUBELENS_FLIPPED_EDGE);
    EXPECT_STREQ(cubelens_status_name(CUBELENS_FLIPPED_EDGE), "flipped_edge");
}

TEST_F(Library, SolvesOneStageAtATime) {
    const auto faceIsDone = [&](int face) {
        const auto stickers = printed(cube, CUBELENS_FACELETS).substr(9 * face, 9);
        return stickers == std::string(9, stickers[4]);
    };
    for (const auto stage : {CUBELENS_CROSS, CUBELENS_F2L, CUBELENS_OLL, CUBELENS_PLL}) {
        ASSERT_EQ(cubelens_solve_stage(solver, cube, stage, &solution, nullptr), CUBELENS_OK);
        ASSERT_EQ(cubelens_cube_apply(cube, movesOf(solution).c_str(), nullptr), CUBELENS_OK);
        EXPECT_EQ(faceIsDone(index(Face::D)), stage >= CUBELENS_F2L);
        // The last pair may be chosen so that it skips the OLL.
        EXPECT_TRUE(stage == CUBELENS_F2L || faceIsDone(index(Face::U)) == (stage >= CUBELENS_OLL));
    }
    EXPECT_EQ(cubelens_cube_is_solved(cube), 1);
}

TEST_F(Library, OneSolverServesSeveralThreadsAndCanBeCancelled) {
    const auto start = [&] {
        return std::async(std::launch::async, [&] {
            cubelens_solution* own = nullptr;
            const auto status = cubelens_solve(solver, cube, &own, nullptr);
            return std::pair(status, movesOf(own));
        });
    };
    std::array quick{start(), start(), start(), start()};
    for (auto& job : quick) EXPECT_TRUE(scrambled(std::string(kScramble) + " " + job.get().second).isSolved());

    // No solution is this short, and ruling one out takes minutes.
    ASSERT_EQ(cubelens_solver_set(solver, CUBELENS_MAX_MOVES, 16, nullptr), CUBELENS_OK);
    ASSERT_EQ(cubelens_solver_set(solver, CUBELENS_TIME_MS, INT32_MAX, nullptr), CUBELENS_OK);
    auto endless = start();
    ASSERT_EQ(endless.wait_for(std::chrono::milliseconds(50)), std::future_status::timeout);
    cubelens_solver_cancel(solver);
    EXPECT_EQ(endless.get().first, CUBELENS_CANCELLED);
}

}  // namespace
}  // namespace cubelens::test
