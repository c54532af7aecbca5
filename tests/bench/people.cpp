// Has simulated people scan and solve whole cubes, and counts how that ends.

#include <iostream>
#include <map>

#include "tests/support/person.hpp"

int main(int argc, char** argv) {
    using namespace cubelens::test;
    if (argc < 3) {
        std::cerr << "Usage: people FIRST_SEED COUNT [METHOD [TURNS]]\nWith TURNS, nobody scans. A COUNT of 1 prints "
                     "all that is said.\n";
        return 2;
    }
    const int first = std::atoi(argv[1]);
    const int count = std::atoi(argv[2]);
    std::map<std::string, int> outcomes;
    for (int seed = first; seed < first + count; ++seed) {
        Traits traits(seed);
        if (argc > 3) traits.method = argv[3];
        if (argc > 4) traits.turns = std::atoi(argv[4]);
        Person person(traits);
        const auto outcome = person.live();
        if (count == 1 || outcome != "solved") std::cout << person.log;
        std::cout << "== " << traits << ": " << outcome << '\n' << std::flush;
        ++outcomes[outcome];
    }
    for (const auto& [outcome, times] : outcomes) std::cout << times << ' ' << outcome << '\n';
}
