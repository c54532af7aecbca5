// Scans rendered hand-held cubes of each size: rendered-scans FIRST_SEED COUNT photos|film [SIZE…]

#include <fmt/format.h>

#include "tests/support/hand_held.hpp"

int main(int count, char** words) {
    using namespace cubelens;
    if (count < 4) {
        fmt::print(stderr, "Usage: rendered-scans FIRST_SEED COUNT photos|film [SIZE…]\n");
        return 2;
    }
    const int first = std::stoi(words[1]);
    const int scans = std::stoi(words[2]);
    std::vector<int> sizes{2, 3, 4, 5, 6, 7, 8, 9};
    if (count > 4) sizes.clear();
    for (int word = 4; word < count; ++word) sizes.push_back(std::stoi(words[word]));
    for (const int size : sizes) {
        int right = 0;
        int wrong = 0;
        for (int seed = first; seed < first + scans; ++seed) {
            const auto held = test::scanHandHeld(size, seed, words[3] == std::string_view("film"));
            right += held.isRight() ? 1 : 0;
            wrong += held.isWrong() ? 1 : 0;
            if (held.isRight()) continue;
            fmt::print(
                "  seed {}, read as size {}: {}\n", seed, held.scan.size,
                held.isWrong() ? "WRONG" : held.scan.error.value_or(Error{.message = question(held.scan)}).message);
        }
        fmt::print("{0}x{0}x{0}: {1} of {2} right, {3} wrong\n", size, right, scans, wrong);
    }
}
