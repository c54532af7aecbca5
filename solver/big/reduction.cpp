#include "solver/big/reduction.hpp"

#include <algorithm>

#include "solver/big/beam.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::big {

void prepareTables(int size, bool smallTables, const ProgressReport& progress, const std::function<bool()>& goesOn) {
    // A large table is built the quick way, and takes about as long as a small one of this size.
    constexpr std::size_t kSlowest = 4'000'000;
    const auto workOf = [&](const Costs* costs) { return static_cast<double>(std::min(costs->size(), kSlowest)); };
    std::vector<const Costs*> missing;
    double work = 0;
    for (const auto& phase : phasesFor(size, smallTables)) {
        for (const auto& guide : phase.guides) {
            if (guide.costs->isMissing() && std::ranges::count(missing, guide.costs) == 0)
                work += workOf(missing.emplace_back(guide.costs));
        }
    }
    double done = 0;
    for (const auto* const costs : missing) {
        if (!goesOn()) return;
        progress(done / work);
        costs->entries();
        done += workOf(costs);
    }
    if (!missing.empty()) progress(1);
}

std::vector<Moves> reduce(const Cube& cube, Means means, const std::function<bool()>& goesOn) {
    std::vector<Way> ways;
    // With no fixed centres, each colour may end on any face.
    for (const auto& grip : std::span(grips()).first(cube.size() % 2 == 0 ? grips().size() : 1))
        ways.push_back({repainted(cube, (Cube(1, schemeOf(cube)) * grip).centres(), kWesternScheme)});
    // A 5x5x5 gains less from a wider beam, for it has few phases to pass a choice through.
    constexpr float kUsualEffort = 3.6F, kEffortForFive = 1.6F, kShareWithSmallTables = 0.25F;
    // The largest cube needs this to take fewer turns than the sixty for each layer that mix a cube well.
    constexpr float kTimesForLargest = 4;
    const float times = means.smallTables                 ? kShareWithSmallTables
                        : cube.size() == Puzzle::kLargest ? kTimesForLargest
                                                          : 1;
    const float effort = means.effort * times * (cube.size() == 5 ? kEffortForFive : kUsualEffort);
    for (const auto& phase : phasesFor(cube.size(), means.smallTables)) {
        if (!ways.empty()) ways = advance(ways, phase, effort, goesOn);
    }
    std::vector<Moves> reductions(ways.size());
    std::ranges::transform(ways, reductions.begin(), &Way::turns);
    return reductions;
}

}  // namespace cubelens::big
