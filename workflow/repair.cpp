#include "workflow/repair.hpp"

#include <algorithm>

#include "scanner/decode/assembly.hpp"

namespace cubelens {

using namespace decoding;

namespace {

constexpr Cost kMistake = 6;
// Among repairs that are otherwise alike, the one that looks most like what was entered.
constexpr Cost kMovedSticker = 0.1F;

CostTable mistakeCosts(const Cube& cube, std::span<const int> fixed) {
    constexpr Cost kEasyMistake = 4.5F;
    constexpr std::array<Colour, kColourCount> kLookAlikes{Colour::Yellow, Colour::Orange, Colour::Blue,
                                                           Colour::White,  Colour::Red,    Colour::Green};
    CostTable costs(cube.stickerCount());
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) {
        const bool isFixed = std::ranges::count(fixed, facelet) > 0;
        costs[facelet].fill(isFixed ? kImpossible : kMistake);
        if (!isFixed) costs[facelet][index(kLookAlikes[index(cube[facelet])])] = kEasyMistake;
        costs[facelet][index(cube[facelet])] = 0;
    }
    return costs;
}

Cost movingCost(const Cube& from, const Cube& to) {
    Cost cost = 0;
    for (int facelet = 0; facelet < from.stickerCount(); ++facelet)
        cost += from[facelet] != to[facelet] ? kMovedSticker : 0;
    return cost;
}

}  // namespace

std::optional<Cube> likeliestRepair(const Cube& cube, std::span<const int> fixed) {
    const auto costs = mistakeCosts(cube, fixed);
    std::optional<Cube> best;
    Cost least = kImpossible;
    for (const bool inLayout : {true, false}) {
        for (const auto& assembly : assemble(costs, cube.size(), {2 * kMistake, 5 * kMistake, inLayout}).found) {
            if (!assembly.solvable || assembly.lacksFace()) continue;
            for (const auto& grip : std::span(grips()).first(inLayout ? 1 : grips().size())) {
                const auto held = assembly.cube * grip;
                const Cost cost = assembly.cost() + movingCost(cube, held);
                if (cost >= least) continue;
                least = cost;
                best = held;
            }
        }
    }
    return best;
}

}  // namespace cubelens
