// Solves many random cubes with each method but the optimal one, and prints the first failure: stress [COUNT [METHOD]]

#include <cstdlib>
#include <iostream>

#include "platform/store/table_cache.hpp"
#include "solver/methods/solve.hpp"
#include "solver/puzzle/random.hpp"

namespace {

using namespace cubelens;

struct Trial {
    std::string method;
    int size, longest;
};

bool passes(const Trial& trial, int count) {
    std::mt19937_64 random(1);
    double moves = 0;
    double milliseconds = 0;
    int longest = 0;
    for (int done = 0; done < count; ++done) {
        const auto cube = randomCube(random, trial.size) * grips()[done % grips().size()];
        const auto solution =
            solve(cube, {.method = trial.method, .maxMoves = trial.longest, .time = std::chrono::milliseconds(0)});
        if (!solution || !(cube * solution->moves()).isSolved()) {
            std::cout << trial.method << " fails on " << colourLetters(cube) << ": "
                      << (solution ? "not solved" : solution.error().message) << '\n';
            return false;
        }
        const int length = halfTurnLength(solution->moves());
        moves += length;
        milliseconds += solution->milliseconds;
        longest = std::max(longest, length);
    }
    std::cout << fmt::format("{} on size {}: {} cubes, mean {:.2f} moves, longest {}, {:.2f} ms each\n", trial.method,
                             trial.size, count, moves / count, longest, milliseconds / count)
              << std::flush;
    return true;
}

}  // namespace

int main(int argc, char** argv) {
    cubelens::TableCache::install();
    const int count = argc > 1 ? std::atoi(argv[1]) : 100'000;
    for (const auto& trial : {Trial{"fast", 3, 20}, Trial{"fast", 2, 11}, Trial{"beginner", 3, 240},
                              Trial{"beginner", 2, 120}, Trial{"cfop", 3, 65}, Trial{"xcross", 3, 65},
                              Trial{"roux", 3, 65}, Trial{"zz", 3, 65}, Trial{"thistlethwaite", 3, 45}}) {
        if ((argc < 3 || trial.method == argv[2]) && !passes(trial, count)) return 1;
    }
}
