#include "scanner/decode/mishaps.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "solver/puzzle/validity.hpp"

namespace cubelens::decoding {
namespace {

// A mishap befalls about one scan in some hundreds, and its price is also that of choosing among the ways that it can.
constexpr Cost kPeelingCost = 6;
constexpr Cost kPeeledStickerCost = 3.5F;
constexpr Cost kMirroredViewCost = 7.8F;
// Enough for four stickers that have changed places.
constexpr Cost kMostWithPeeling = 27;

/// The cubes in which some of the stickers that this one overrules are as they look, and have only changed places.
std::vector<Assembly> withStickersExchanged(const Assembly& assembly, const CostTable& costs) {
    constexpr std::size_t kMostPeeled = 6;
    constexpr Cost kLeastOverruling = 1;
    if (!assembly.solvable || assembly.lacksFace) return {};
    const auto labels = assembly.labels();
    const auto overruling = [&](int sticker) { return labels[sticker] ? costs[sticker][index(*labels[sticker])] : 0; };
    std::vector<int> overruled(costs.size());
    std::iota(overruled.begin(), overruled.end(), 0);
    std::erase_if(overruled, [&](int sticker) { return overruling(sticker) < kLeastOverruling; });
    std::ranges::sort(overruled, std::greater(), overruling);
    overruled.resize(std::min(overruled.size(), kMostPeeled));

    std::vector<Assembly> found;
    for (unsigned choice = 1; choice < 1U << overruled.size(); ++choice) {
        auto peeled = assembly;
        peeled.solvable = false;
        peeled.oddness += kPeelingCost + kPeeledStickerCost * static_cast<Cost>(std::popcount(choice));
        PerColour<int> gained{};
        for (std::size_t k = 0; k < overruled.size(); ++k) {
            if ((choice >> k & 1) == 0) continue;
            auto& colour = peeled.cube[assembly.facelets[overruled[k]]];
            --gained[index(colour)];
            colour = likeliest(costs[overruled[k]]);
            ++gained[index(colour)];
            peeled.misfit -= overruling(overruled[k]);
        }
        if (gained == PerColour<int>{} && !validate(peeled.cube)) found.push_back(std::move(peeled));
    }
    return found;
}

}  // namespace

Match bestMatch(const Cube& cube, const CostTable& costs, int view) {
    const int cells = cube.stickersPerFace();
    Match best;
    for (const auto& sources : cube.puzzle().gripSources()) {
        Cost cost = 0;
        for (int cell = 0; cell < cells && cost < best.cost; ++cell)
            cost += costs[view * cells + cell][index(cube[sources[cell]])];
        if (cost < best.cost) best = {cost, std::span(sources).first(cells)};
    }
    return best;
}

std::vector<Assembly> assembleWithStickersExchanged(const CostTable& costs, int size, AssemblyLimits limits) {
    constexpr Cost kPair = kPeelingCost + 2 * kPeeledStickerCost;
    std::vector<Assembly> found;
    if (limits.ceiling < kPair) return found;
    // The cubes that they were before are found where no sticker costs more than its share of that.
    auto lenient = costs;
    for (auto& row : lenient) {
        for (auto& cost : row) cost = cost < kImpossible ? std::min(cost, kPair / 2) : cost;
    }
    limits.ceiling = std::min(limits.ceiling, kMostWithPeeling * finenessOf(size));
    for (auto& before : assemble(lenient, size, limits).found) {
        const auto labels = before.labels();
        for (std::size_t sticker = 0; sticker < costs.size(); ++sticker) {
            if (const auto label = labels[sticker])
                before.misfit += costs[sticker][index(*label)] - lenient[sticker][index(*label)];
        }
        std::ranges::move(withStickersExchanged(before, costs), std::back_inserter(found));
    }
    return found;
}

std::vector<Assembly> withViewMirrored(const Assembly& assembly, const CostTable& costs,
                                       std::span<const FaceView> views) {
    const int size = assembly.cube.size();
    const int cells = size * size;
    const auto face = assembly.slip ? std::nullopt : assembly.lackingFace();
    std::vector<Assembly> found;
    // Four stickers would fit by chance, and one camera does not change its ways.
    for (int view = 0; face && size > Puzzle::kSmallest && view < assembly.viewCount(); ++view) {
        for (int turns = 0; turns < 4 && !assembly.uses(view) && !views[view].filmed; ++turns) {
            auto whole = assembly;
            Cost cost = 0;
            for (int cell = 0; cell < cells; ++cell) {
                const int sticker = view * cells + cellBeforeTurning(cell % size * size + cell / size, turns, size);
                whole.facelets[sticker] = *face * cells + cell;
                cost += costs[sticker][index(whole.cube[*face * cells + cell])];
            }
            whole.lacksFace = false;
            whole.mirroredView = view;
            whole.misfit += cost - costOfLeavingOut(costs, view, cells);
            whole.oddness += kMirroredViewCost - kStrayViewCost;
            if (cost < kFits) found.push_back(std::move(whole));
        }
    }
    return found;
}

std::optional<int> viewOfLackingFace(const Assembly& assembly, const CostTable& costs) {
    const int cells = assembly.cube.stickersPerFace();
    const auto centre = assembly.cube.puzzle().fixedCell();
    const auto face = assembly.slip ? std::nullopt : assembly.lackingFace();
    for (int view = 0; face && view < assembly.viewCount(); ++view) {
        if (assembly.uses(view) || bestMatch(assembly.cube, costs, view).cost < kFits) continue;
        if (!centre || likeliest(costs[view * cells + *centre]) == assembly.cube[*face * cells + *centre]) return view;
    }
    return std::nullopt;
}

}  // namespace cubelens::decoding
