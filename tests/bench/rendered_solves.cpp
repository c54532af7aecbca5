// Follows rendered solves in each room, and prints the table of docs/figures.md.

#include <fmt/format.h>

#include "tests/support/watched.hpp"

int main(int count, char** words) {
    using namespace cubelens;
    if (count != 3 && count != 5) {
        fmt::print(stderr, "Usage: rendered-solves FIRST_SEED SOLVES [SIZE MOVES]\n");
        return 2;
    }
    const int first = std::stoi(words[1]);
    const int solves = std::stoi(words[2]);
    const int size = count > 3 ? std::stoi(words[3]) : 3;
    const int moves = count > 3 ? std::stoi(words[4]) : INT_MAX;
    cv::setNumThreads(0);
    fmt::print(
        "| Room | Confirmed in time | Early | Wrong turns named | False alarms |\n| --- | --- | --- | --- | --- |\n");
    for (const auto& room : render::rooms()) {
        test::Tally tally;
        for (int seed = first; seed < first + solves; ++seed)
            test::watchSolve(room, seed, {640, 480}, moves, tally, size);
        fmt::print("| {} | {} of {} | {} | {} of {} | {} |\n", room.name, tally.confirmed, tally.moves, tally.early,
                   tally.caught, tally.slips, tally.falseAlarms);
    }
}
