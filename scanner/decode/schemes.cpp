#include "scanner/decode/schemes.hpp"

#include <algorithm>
#include <numeric>

#include "solver/puzzle/validity.hpp"

namespace cubelens::decoding {
namespace {

// Against the Western scheme.
constexpr Cost kJapaneseCost = 5;
constexpr Cost kMirroredCost = 5;
constexpr Cost kOtherSchemeCost = 11;

/// For each grip, where each facelet's sticker comes from.
std::vector<std::vector<int>> gripSources(int size) {
    std::vector<std::vector<int>> all;
    for (const auto& grip : grips()) {
        auto& sources = all.emplace_back(kFaceCount * size * size);
        std::iota(sources.begin(), sources.end(), 0);
        for (const auto move : grip) {
            const auto before = sources;
            std::ranges::transform(stickerSources(move, size), sources.begin(), [&](int from) { return before[from]; });
        }
    }
    return all;
}

const std::vector<std::vector<int>>& gripsOfSize(int size) {
    static const std::array kSources{gripSources(1), gripSources(2), gripSources(3)};
    return kSources[size - 1];
}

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
    for (const auto& sources : gripsOfSize(1)) {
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
    // The stickers that fix the grip: two centres, or two of the anchor corner's.
    const auto& anchor = kCornerFacelets[kAnchorCorner];
    const auto marks = cube.size() == 3 ? std::array{4, 22} : std::array{anchor[0], anchor[1]};
    for (const auto& sources : gripsOfSize(cube.size())) {
        const auto inPlace = [&](int mark) {
            return cube[sources[faceletOnSize(mark, cube.size())]] == wanted[faceOf(mark)];
        };
        if (std::ranges::all_of(marks, inPlace)) return sources;
    }
    return gripsOfSize(cube.size()).front();
}

}  // namespace cubelens::decoding
