#include "workflow/repair.hpp"

#include <algorithm>
#include <bitset>

#include "scanner/decode/assembly.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens {

using namespace decoding;

namespace {

constexpr Cost kMistake = 6;
// That a face was entered in another's place, or the wrong way up.
constexpr Cost kMovedFace = 1.5F;
// By which a repair must beat all others, to be no guess.
constexpr Cost kMargin = 0.9F;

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

struct Repair {
    Cube cube;
    Cost cost;
    bool solvable;
};

/// The assembly in the grip in which the fewest faces have been moved or turned.
Repair asEntered(const Cube& cube, const Assembly& assembly) {
    std::vector<Repair> ways;
    for (const auto& sources : cube.puzzle().gripSources()) {
        auto& way = ways.emplace_back(Repair{cube, assembly.cost(), assembly.solvable});
        std::bitset<kFaceCount> moved;
        for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) {
            way.cube[facelet] = assembly.cube[sources[facelet]];
            if (assembly.facelets[facelet] != sources[facelet] && way.cube[facelet] != cube[facelet])
                moved.set(index(cube.puzzle().faceOf(facelet)));
        }
        way.cost += kMovedFace * static_cast<Cost>(moved.count());
    }
    return std::ranges::min(ways, {}, &Repair::cost);
}

}  // namespace

std::optional<Cube> likeliestRepair(const Cube& cube, std::span<const Provenance> provenance) {
    const auto costs = mistakeCosts(cube, provenance);
    std::vector<Repair> repairs;
    for (const bool inLayout : {true, false}) {
        for (const auto& assembly : assemble(costs, cube.size(), {kMistake, 5 * kMistake, inLayout}).found) {
            if (!assembly.lacksFace) repairs.push_back(asEntered(cube, assembly));
        }
    }
    if (repairs.empty()) return std::nullopt;
    const auto best = std::ranges::min(repairs, {}, &Repair::cost);
    const auto isRival = [&](const Repair& other) {
        return other.cost < best.cost + kMargin && !isSameCube(other.cube, best.cube);
    };
    return best.solvable && std::ranges::none_of(repairs, isRival) ? std::optional(best.cube) : std::nullopt;
}

}  // namespace cubelens
