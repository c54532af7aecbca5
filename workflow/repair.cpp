#include "workflow/repair.hpp"

#include <algorithm>

#include "scanner/decode/assembly.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens {

using namespace decoding;

namespace {

constexpr Cost kMistake = 6;
// Among repairs that are otherwise alike, the one that looks most like what was entered.
constexpr Cost kMovedSticker = 0.1F;

CostTable mistakeCosts(const Cube& cube, std::span<const Provenance> provenance) {
    constexpr Cost kEasyMistake = 4.5F;
    constexpr Cost kWrongGuess = 3;
    // Painting over a sticker that was read well is believed if one easy mistake bears it out, but not if it takes
    // more.
    constexpr Cost kStrayClick = 5;
    constexpr std::array<Colour, kColourCount> kLookAlikes{Colour::Yellow, Colour::Orange, Colour::Blue,
                                                           Colour::White,  Colour::Red,    Colour::Green};
    CostTable costs(cube.stickerCount());
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) {
        const auto known = provenance.empty() ? Provenance() : provenance[facelet];
        costs[facelet].fill(known.painted ? 2 * kMistake : known.unclear ? kWrongGuess : kMistake);
        if (!known.painted && !known.unclear) costs[facelet][index(kLookAlikes[index(cube[facelet])])] = kEasyMistake;
        if (known.seenAs) costs[facelet][index(*known.seenAs)] = kStrayClick;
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

std::optional<Cube> likeliestRepair(const Cube& cube, std::span<const Provenance> provenance) {
    const auto costs = mistakeCosts(cube, provenance);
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

std::vector<std::pair<int, Colour>> singleRepairs(const Cube& cube) {
    const auto surplus = [&](Colour colour) {
        return std::ranges::count(cube.stickers(), colour) - cube.stickersPerFace();
    };
    const auto lacking = std::ranges::min(kColours, {}, surplus);
    std::vector<std::pair<int, Colour>> repairs;
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) {
        auto changed = cube;
        changed[facelet] = lacking;
        if (surplus(cube[facelet]) == 1 && validate(changed)) repairs.emplace_back(facelet, lacking);
    }
    return repairs;
}

}  // namespace cubelens
