#include "scanner/decode/schemes.hpp"

#include <algorithm>

#include "solver/puzzle/validity.hpp"

namespace cubelens::decoding {
namespace {

// Against the Western scheme.
constexpr Cost kJapaneseCost = 5;
constexpr Cost kMirroredCost = 5;
constexpr Cost kOtherSchemeCost = 11;

Scheme reflected(Scheme scheme) {
    std::swap(scheme[index(Face::R)], scheme[index(Face::L)]);
    return scheme;
}

}  // namespace

Scheme standardGrip(const Scheme& scheme) {
    const auto rank = [](const Scheme& held) {
        const auto front = held[index(Face::F)];
        return std::tuple(held[index(Face::U)], front != Colour::Green, front);
    };
    Scheme best = scheme;
    for (const auto& sources : Puzzle::of(1).gripSources()) {
        Scheme held{};
        std::ranges::transform(sources, held.begin(), [&](int from) { return scheme[from]; });
        if (rank(held) < rank(best)) best = held;
    }
    return best;
}

const std::vector<Scheme>& allSchemes(bool inEveryGrip) {
    static const auto kLists = [] {
        std::array<std::vector<Scheme>, 2> lists;
        Scheme scheme = kColours;
        for (bool more = true; more; more = std::ranges::next_permutation(scheme).found) {
            if (scheme == standardGrip(scheme)) lists[0].push_back(scheme);
            lists[1].push_back(scheme);
        }
        std::ranges::stable_sort(lists[0], {}, schemeCost);
        return lists;
    }();
    return kLists[inEveryGrip ? 1 : 0];
}

bool isMirroredScheme(const Scheme& scheme) {
    const auto image = standardGrip(reflected(scheme));
    return image == kWesternScheme || image == kJapaneseScheme;
}

bool isUsualScheme(const Scheme& scheme) {
    return isMirroredScheme(scheme) || isMirroredScheme(reflected(scheme));
}

Cost schemeCost(const Scheme& scheme) {
    if (!isUsualScheme(scheme)) return kOtherSchemeCost;
    const bool mirrored = isMirroredScheme(scheme);
    const auto held = standardGrip(mirrored ? reflected(scheme) : scheme);
    return (mirrored ? kMirroredCost : 0) + (held == kJapaneseScheme ? kJapaneseCost : 0);
}

std::vector<int> standardGripSources(const Cube& cube) {
    const auto wanted = standardGrip(schemeOf(cube));
    const auto& puzzle = cube.puzzle();
    for (const auto& sources : puzzle.gripSources()) {
        const auto inPlace = [&](int mark) { return cube[sources[mark]] == wanted[index(puzzle.faceOf(mark))]; };
        if (std::ranges::all_of(puzzle.landmarks(), inPlace)) return sources;
    }
    return puzzle.gripSources().front();
}

}  // namespace cubelens::decoding
