#include "solver/methods/tally.hpp"

#include <nlohmann/json.hpp>

#include "solver/notation/move_text.hpp"

namespace cubelens {

std::string comparisonRow(const Solution& solution) {
    const auto moves = solution.moves();
    return fmt::format("{:15}{:4} turns {:8.1f} ms  {}{}", solution.method, halfTurnLength(moves),
                       solution.milliseconds, toText(moves, solution.cube.size()),
                       solution.method == "optimal" && !solution.optimal ? "  (not proven in time)" : "");
}

void Tally::add(const Solution& solution) {
    const int length = halfTurnLength(solution.moves());
    method = solution.method;
    ++cubes;
    longest = std::max(longest, length);
    proven += solution.optimal ? 1 : 0;
    turns += length;
    milliseconds += solution.milliseconds;
}

std::string comparisonRow(const Tally& tally) {
    return fmt::format("{:15} mean {:6.2f} turns, longest {:3}, {:8.2f} ms each{}", tally.method,
                       tally.turns / tally.cubes, tally.longest, tally.milliseconds / tally.cubes,
                       tally.method == "optimal" ? fmt::format(", {} proven in time", tally.proven) : "");
}

Json toJson(const Tally& tally) {
    return {{"method", tally.method},
            {"cubes", tally.cubes},
            {"mean_length", tally.turns / tally.cubes},
            {"longest", tally.longest},
            {"mean_ms", tally.milliseconds / tally.cubes},
            {"proven", tally.proven}};
}

}  // namespace cubelens
