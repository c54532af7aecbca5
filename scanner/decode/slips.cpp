#include "scanner/decode/slips.hpp"

#include <algorithm>
#include <mutex>

#include "scanner/decode/mishaps.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::decoding {
namespace {

// About one scan in a hundred has a slip, and there are some 90 to choose from.
constexpr Cost kSlipCost = 9;
// That photos were not given in the order in which they were taken. It is low, so that this is always asked about.
constexpr Cost kDisorderCost = 1.5F;
// A slip is believed only of pictures that fit this well with it, in a scheme and with joints that may be unusual.
constexpr Cost kMostWithSlip = 16;

using Views = std::vector<int>;

/// None where the first views cannot have come before the others.
std::optional<Cost> costOfOrder(std::span<const FaceView> views, const Views& earlier, const Views& later) {
    Cost cost = 0;
    for (const int first : earlier) {
        for (const int second : later) {
            const auto& a = views[first];
            const auto& b = views[second];
            const bool isKnown = a.filmed && b.filmed && a.source == b.source;
            if (a.moment > 0 && (a.moment == b.moment || (isKnown && a.moment > b.moment))) return std::nullopt;
            if (!isKnown && first > second) cost = kDisorderCost;
        }
    }
    return cost;
}

/// Each single layer, and each block of outer ones, up to the middle.
Moves layerTurns(Face face, int size, int firstDepth, int lastDepth) {
    Moves turns;
    for (int depth = firstDepth; depth <= lastDepth; ++depth) {
        for (std::uint8_t quarters = 1; quarters < 4; ++quarters) {
            turns.push_back({face, quarters, Move::Kind::Layer, static_cast<std::uint8_t>(depth)});
            if (depth > 1 && 2 * depth <= size) turns.push_back(blockTurn(face, quarters, depth));
        }
    }
    return turns;
}

/// The parts of a cube within which a slip may lie: each half, and each middle layer.
std::vector<std::pair<Move, Moves>> looseParts(int size) {
    std::vector<std::pair<Move, Moves>> parts;
    for (const auto face : kFaces) {
        parts.emplace_back(blockTurn(face, 1, size / 2), layerTurns(face, size, 1, size / 2));
        if (size % 2 == 0 || face > opposite(face)) continue;
        const auto middle = layerTurns(face, size, size / 2 + 1, size / 2 + 1);
        parts.emplace_back(middle.front(), middle);
    }
    return parts;
}

/// Takes the stickers of these views to their `places`.
void moveOn(Assembly& assembly, const Views& views, const std::vector<int>& places) {
    const int cells = assembly.cube.stickersPerFace();
    for (const int view : views) {
        for (auto& facelet : std::span(assembly.facelets).subspan(view * cells, cells)) facelet = places[facelet];
    }
}

/// The views that lie as they do in `placed`, with each choice of them taken before the turn.
void addSlips(const Assembly& placed, Move turn, const std::vector<int>& places, std::span<const FaceView> views,
              std::vector<Assembly>& slips) {
    const int cells = placed.cube.stickersPerFace();
    // The four sides come first, and then the face itself, if that turns.
    Views touched;
    for (const bool side : {true, false}) {
        for (int view = 0; view < placed.viewCount(); ++view) {
            const auto face = placed.uses(view)
                                  ? std::optional(placed.cube.puzzle().faceOf(placed.facelets[view * cells]))
                                  : std::nullopt;
            const bool isFace = face == turn.face && layers(turn, placed.cube.size()).first == 0;
            if (side ? face && index(*face) % 3 != index(turn.face) % 3 : isFace) touched.push_back(view);
        }
    }
    constexpr unsigned kSides = 0b1111;
    for (unsigned choice = 0; choice < 1U << touched.size(); ++choice) {
        if ((choice & kSides) == 0 || (choice & kSides) == kSides) continue;
        Views earlier;
        Views later;
        for (std::size_t k = 0; k < touched.size(); ++k)
            ((choice >> k & 1) != 0 ? earlier : later).push_back(touched[k]);
        const auto order = costOfOrder(views, earlier, later);
        if (!order) continue;
        auto& slipped = slips.emplace_back(placed);
        moveOn(slipped, earlier, places);
        slipped.oddness += *order;
        slipped.slip = Slip{{turn}, std::ranges::max(earlier), std::ranges::min(later)};
    }
}

/// Every turn that may be a slip, with its `stickerSources`.
const auto& slipsOn(int size) {
    static std::array<std::vector<std::pair<Move, std::vector<int>>>, Puzzle::kLargest + 1> slips;
    static std::array<std::once_flag, slips.size()> listed;
    std::call_once(listed.at(size), [size] {
        for (const auto& [part, within] : looseParts(size)) {
            for (const auto turn : within) slips[size].emplace_back(turn, stickerSources(turn, size));
        }
    });
    return slips[size];
}

/// Holds the views that an assembly leaves out against its cube as turns would change it.
class SpareViews {
public:
    SpareViews(const Assembly& assembly, const CostTable& costs, std::span<const FaceView> views)
        : assembly_(assembly), costs_(costs), views_(views) {
        for (int view = 0; view < assembly.viewCount(); ++view) {
            asItIs_.push_back(bestMatch(assembly.cube, costs, view).cost);
            if (assembly.uses(view)) used_.push_back(view);
            if (!assembly.uses(view) && asItIs_.back() > kFits) strange_.push_back(view);
        }
    }

    std::vector<Assembly> explain() {
        if (strange_.empty()) return {};
        const auto& turns = slipsOn(assembly_.cube.size());
        for (const auto& [turn, sources] : turns) consider({turn}, permuted(assembly_.cube, sources));
        if (!found_.empty()) return std::move(found_);
        for (const auto& [first, firstSources] : turns) {
            const auto halfWay = permuted(assembly_.cube, firstSources);
            for (const auto& [second, sources] : turns) consider({first, second}, permuted(halfWay, sources));
        }
        return std::move(found_);
    }

private:
    void consider(const Moves& turns, const Cube& other) {
        const int cells = other.stickersPerFace();
        std::vector<std::pair<int, Match>> matches;
        for (const int view : strange_) {
            const auto match = bestMatch(other, costs_, view);
            if (match.cost < std::min(kFits, asItIs_[view] - kFits)) matches.emplace_back(view, match);
        }
        if (matches.empty()) return;
        auto both = assembly_;
        both.oddness += kSlipCost * static_cast<Cost>(turns.size());
        Views spare;
        for (const auto& [view, match] : matches) {
            spare.push_back(view);
            std::ranges::copy(match.facelets, both.facelets.begin() + view * cells);
            both.misfit += match.cost - costOfLeavingOut(costs_, view, cells);
            // The cube as it is would gain this much from the view too, as a poor repeat of a face.
            both.oddness += std::max(0.0F, costOfLeavingOut(costs_, view, cells) - asItIs_[view]);
        }
        Views changed;
        std::ranges::copy_if(used_, std::back_inserter(changed),
                             [&](int view) { return bestMatch(other, costs_, view).cost > asItIs_[view] + kFits; });
        if (changed.empty()) return;
        add(both, other, turns, used_, costOfOrder(views_, changed, spare), {turns, changed.back(), spare.front()});
        add(both, assembly_.cube, inverse(turns), spare, costOfOrder(views_, spare, changed),
            {inverse(turns), spare.back(), changed.front()});
    }

    void add(Assembly assembly, const Cube& later, const Moves& turns, const Views& earlier, std::optional<Cost> order,
             Slip slip) {
        if (!order) return;
        assembly.cube = later;
        moveOn(assembly, earlier, stickerSources(inverse(turns), later.size()));
        assembly.oddness += *order;
        if (assembly.lacksFace && !assembly.lackingFace()) {
            assembly.lacksFace = false;
            assembly.oddness -= kStrayViewCost;
        }
        assembly.slip = std::move(slip);
        holdInStandardGrip(assembly);
        found_.push_back(std::move(assembly));
    }

    const Assembly& assembly_;
    const CostTable& costs_;
    std::span<const FaceView> views_;
    std::vector<Cost> asItIs_;  ///< What each view costs as a face of the assembly's cube.
    Views used_, strange_;
    std::vector<Assembly> found_;
};

}  // namespace

std::vector<Assembly> assembleWithSlip(const CostTable& costs, std::span<const FaceView> views, AssemblyLimits limits) {
    const int size = views.front().size;
    limits.ceiling = std::min(limits.ceiling - kSlipCost, kMostWithSlip * finenessOf(size));
    std::vector<Assembly> found;
    if (views.size() < kFaceCount || limits.ceiling < 0) return found;
    for (const auto& [part, within] : looseParts(size)) {
        // Clang 15 and older let no lambda capture a structured binding.
        const auto& turns = within;
        std::vector<std::vector<int>> places;
        places.reserve(turns.size());
        for (const auto turn : turns) places.push_back(stickerSources(inverse(turn), size));
        limits.loose = Looseness{part, [&](const Assembly& placed) {
                                     std::vector<Assembly> slips;
                                     for (std::size_t k = 0; k < turns.size(); ++k)
                                         addSlips(placed, turns[k], places[k], views, slips);
                                     return slips;
                                 }};
        for (auto& slipped : assemble(costs, size, limits).found) {
            if (!slipped.solvable) continue;
            limits.ceiling = std::min(limits.ceiling, slipped.cost() + limits.window);
            slipped.oddness += kSlipCost;
            found.push_back(std::move(slipped));
        }
    }
    return found;
}

std::vector<Assembly> withSlipToSpareViews(const Assembly& assembly, const CostTable& costs,
                                           std::span<const FaceView> views) {
    return assembly.solvable && !assembly.slip ? SpareViews(assembly, costs, views).explain() : std::vector<Assembly>();
}

}  // namespace cubelens::decoding
