#include "scanner/decode/assembly.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "scanner/decode/orbit_search.hpp"
#include "scanner/decode/piece_search.hpp"
#include "scanner/decode/schemes.hpp"

namespace cubelens::decoding {
namespace {

// Steps of search before giving up on proof, about a fifth of a second.
constexpr long kBudget = 1'500'000;
constexpr std::size_t kMostAssemblies = 64;
// That the cube was followed wrongly from one face to another. It is paid once, however many joints that breaks.
constexpr Cost kBrokenJointCost = 10;

// Costs that differ by less are as good as equal.
constexpr Cost kAlike = 0.5F;

/// Each face placed completes as many pieces as it can.
constexpr std::array kPlacingOrder{Face::U, Face::R, Face::F, Face::L, Face::B, Face::D};

struct Placement {
    int view = kUnseen;
    int turns = 0;
};

struct Layout {
    const Scheme* scheme;
    std::array<Placement, kFaceCount> faces;
    Cost oddness, bound;
    bool joined = true;
};

template <class Slots>
std::vector<typename Slots::value_type> completedBy(int depth, const Slots& slots, int size, const auto& isLoose) {
    const auto depthOf = [&](int facelet) {
        return std::ranges::find(kPlacingOrder, Puzzle::of(size).faceOf(facelet)) - kPlacingOrder.begin();
    };
    std::vector<typename Slots::value_type> completed;
    for (const auto& slot : slots) {
        if (depthOf(std::ranges::max(slot, {}, depthOf)) == depth && !isLoose(slot[0])) completed.push_back(slot);
    }
    return completed;
}

template <std::size_t Sides, std::size_t Count>
Cost cheapestPieces(const FaceletCosts& costs, const std::vector<std::array<int, Sides>>& slots,
                    const std::array<std::array<int, Sides>, Count>& pieces) {
    Cost total = 0;
    for (const auto& slot : slots) {
        Cost least = Sides * kImpossible;
        for (std::size_t turn = 0; turn < Sides; ++turn) {
            for (const auto& piece : pieces) least = std::min(least, pieceCost(costs, slot, piece, turn));
        }
        total += least;
    }
    return total;
}

class Assembler {
public:
    Assembler(const CostTable& costs, int size, const AssemblyLimits& limits)
        : table_(costs),
          size_(size),
          centre_(Puzzle::of(size).fixedCell()),
          cells_(size * size),
          views_(static_cast<int>(costs.size()) / cells_),
          limits_(limits) {
        if (limits.loose) looseSources_ = stickerSources(limits.loose->layers, size);
        const auto loose = [&](int facelet) { return isLoose(facelet); };
        const auto looseIn3x3x3 = [&](int facelet) { return isLoose(faceletOnSize(facelet, size)); };
        for (int depth = 0; depth < kFaceCount; ++depth) {
            cornersAt_[depth] = completedBy(depth, kCornerFacelets, 3, looseIn3x3x3);
            if (Puzzle::of(size).find(Orbit::Kind::MiddleEdges) != nullptr)
                edgesAt_[depth] = completedBy(depth, kEdgeFacelets, 3, looseIn3x3x3);
            for (const auto& orbit : Puzzle::of(size).orbits()) {
                if (orbit.kind == Orbit::Kind::Wings)
                    std::ranges::copy(completedBy(depth, orbit.places, size, loose),
                                      std::back_inserter(wingsAt_[depth]));
            }
        }
        for (int view = 0; view < views_; ++view) turnCounts_.push_back(limits.inLayout ? 1 : distinctTurns(view));
        if (views_ >= kFaceCount) gapCost_ = kStrayViewCost + static_cast<Cost>(cells_) * kAnyColour;
    }

    /// Iterative deepening: looks ever further, until it has looked a window beyond the cheapest.
    Assemblies run() {
        constexpr Cost kStride = 7;
        Cost searched = -1;
        while (searched < limit() && budget_ > 0) {
            reach_ = std::min(limit(), searched < 0 ? limits_.window + kAlike : searched + kStride);
            layouts_.clear();
            searched_ = searched;
            for (const auto& scheme : allSchemes(limits_.inLayout && centre_)) {
                if (limits_.stop.stop_requested()) return {{}, false};
                if (limits_.loose && !isUsualScheme(scheme)) break;
                const Cost oddness = schemeCost(scheme);
                current_ = {&scheme, {}, oddness, oddness};
                grips_[0] = limits_.joints.unconstrained();
                place(0, oddness);
            }
            std::ranges::stable_sort(layouts_, {}, &Layout::bound);
            for (const auto& layout : layouts_) fill(layout);
            searched = reach_;
        }
        Assemblies result{{}, budget_ > 0};
        for (auto& [cube, assembly] : found_) {
            if (assembly.cost() <= limit()) result.found.push_back(std::move(assembly));
        }
        std::ranges::stable_sort(result.found, {}, &Assembly::cost);
        if (result.found.size() > kMostAssemblies) result.found.resize(kMostAssemblies);
        return result;
    }

private:
    Cost limit() const { return std::min(limits_.ceiling, cheapest_ + limits_.window); }

    bool isLoose(int facelet) const { return !looseSources_.empty() && looseSources_[facelet] != facelet; }

    /// A face that clearly looks the same after a quarter or a half turn need not be tried so turned.
    int distinctTurns(int view) const {
        constexpr Cost kClear = 4;
        for (const int turns : {1, 2}) {
            bool same = true;
            for (int cell = 0; cell < cells_; ++cell) {
                const auto& own = table_[view * cells_ + cell];
                const auto& other = table_[view * cells_ + cellBeforeTurning(cell, turns, size_)];
                for (int colour = 0; colour < kColourCount; ++colour) {
                    same = same && std::abs(std::min(own[colour], kClear) - std::min(other[colour], kClear)) < kAlike;
                }
            }
            if (same) return turns;
        }
        return 4;
    }

    int stickerAt(const Placement& placement, int cell) const {
        return placement.view == kUnseen ? kUnseen
                                         : placement.view * cells_ + cellBeforeTurning(cell, placement.turns, size_);
    }

    void lay(int face, const Placement& placement, const Scheme& scheme) {
        for (int cell = 0; cell < 9; ++cell) {
            const int sticker = stickerAt(placement, faceletOnSize(cell, size_));
            for (int home = 0; home < kFaceCount; ++home) {
                facelets_[9 * face + cell][home] = sticker == kUnseen ? 0 : table_[sticker][index(scheme[home])];
            }
        }
    }

    Cost centreCost(int face, int view, const Scheme& scheme) const {
        return centre_ && !isLoose(cells_ * face + *centre_) ? table_[cells_ * view + *centre_][index(scheme[face])]
                                                             : 0;
    }

    bool isFree(int depth, int view) const {
        const int face = index(kPlacingOrder[depth]);
        if (limits_.inLayout) return view == face;
        if (limits_.loose && view == kUnseen) return false;
        // Without fixed centres nothing holds a cube in one grip, so its first view is put on top.
        const int top = current_.faces[index(Face::U)].view;
        if (!centre_ && (depth == 0 ? view == kUnseen : view != kUnseen && view < top)) return false;
        return std::none_of(kPlacingOrder.begin(), kPlacingOrder.begin() + depth,
                            [&](Face placed) { return current_.faces[index(placed)].view == view; });
    }

    bool joins(int depth) {
        const auto face = kPlacingOrder[depth];
        const auto [view, turns] = current_.faces[index(face)];
        grips_[depth + 1] = grips_[depth];
        // One view of the face that turned may stand for it both before and after.
        if (limits_.loose && limits_.loose->layers.face == face && isLoose(cells_ * index(face))) return true;
        return view == kUnseen || limits_.joints.place(view, face, turns, turnCounts_[view], grips_[depth + 1]);
    }

    /// A wing may show any two colours that are not opposite, either way round.
    Cost cheapestWings(int depth) const {
        const auto costsAt = [&](int facelet) {
            const int sticker = stickerAt(current_.faces[facelet / cells_], facelet % cells_);
            return sticker == kUnseen ? PerColour<Cost>() : table_[sticker];
        };
        const auto& scheme = *current_.scheme;
        Cost total = 0;
        for (const auto& slot : wingsAt_[depth]) {
            const auto onAxes = [&](const PerColour<Cost>& costs) {
                std::array<Cost, 3> least{};
                for (int axis = 0; axis < 3; ++axis)
                    least[axis] = std::min(costs[index(scheme[axis])], costs[index(scheme[axis + 3])]);
                return least;
            };
            const auto one = onAxes(costsAt(slot[0]));
            const auto other = onAxes(costsAt(slot[1]));
            total += std::min({one[0] + std::min(other[1], other[2]), one[1] + std::min(other[0], other[2]),
                               one[2] + std::min(other[0], other[1])});
        }
        return total;
    }

    /// `bound` gives each completed slot its cheapest piece, whether or not another slot has that piece too.
    void place(int depth, Cost bound) {
        if (depth == kFaceCount) {
            current_.bound = bound;
            if (bound > searched_) layouts_.push_back(current_);
            return;
        }
        const int face = index(kPlacingOrder[depth]);
        const bool joined = current_.joined;
        for (int view = kUnseen; view < views_; ++view) {
            const Cost placed = bound + (view == kUnseen ? gapCost_ : centreCost(face, view, *current_.scheme));
            if (placed > reach_ || !isFree(depth, view)) continue;
            const int turnCount = view == kUnseen || (!centre_ && depth == 0) ? 1 : turnCounts_[view];
            for (int turns = 0; turns < turnCount && --budget_ > 0; ++turns) {
                current_.faces[face] = {view, turns};
                lay(face, current_.faces[face], *current_.scheme);
                current_.joined = joined && joins(depth);
                Cost next = placed + (current_.joined == joined ? 0 : kBrokenJointCost) +
                            cheapestPieces(facelets_, edgesAt_[depth], kEdgeFacelets);
                if (next <= reach_) next += cheapestWings(depth);
                if (next <= reach_) next += cheapestPieces(facelets_, cornersAt_[depth], kCornerFacelets);
                if (next <= reach_) place(depth + 1, next);
            }
        }
    }

    void fill(const Layout& layout) {
        // The search for layouts must leave something with which to finish the best of them.
        if (layout.bound > limit() || limits_.stop.stop_requested() || budget_ < -kBudget / 4) return;
        Assembly assembly{Cube(size_), std::vector(table_.size(), kUnseen), true, 0,
                          layout.oddness + (layout.joined ? 0 : kBrokenJointCost)};
        for (int face = 0; face < kFaceCount; ++face) {
            const auto& placement = layout.faces[face];
            assembly.lacksFace = assembly.lacksFace || placement.view == kUnseen;
            for (int cell = 0; cell < cells_ && placement.view != kUnseen; ++cell)
                assembly.facelets[stickerAt(placement, cell)] = face * cells_ + cell;
        }
        if (assembly.lacksFace && gapCost_ > 0) {
            assembly.oddness += kStrayViewCost;
            assembly.misfit += gapCost_ - kStrayViewCost;
        }
        if (!limits_.loose) return fill(std::move(assembly), *layout.scheme);
        if (!fitsWhereFixed(assembly, *layout.scheme)) return;
        for (auto& variation : limits_.loose->variations(assembly)) fill(std::move(variation), *layout.scheme);
    }

    /// Whether real pieces fit outside the loose layers, whatever lies within.
    bool fitsWhereFixed(Assembly assembly, const Scheme& scheme) {
        for (auto& facelet : assembly.facelets) facelet = facelet == kUnseen || isLoose(facelet) ? kUnseen : facelet;
        const auto costs = lay(assembly, scheme);
        const Cost spent = assembly.cost() + leastOfPieces(facelets_, size_, budget_);
        return spent <= limit() && fillOtherOrbits(costs, scheme, spent, 0);
    }

    /// Gives the costs by facelet, and adds those of the fixed centres to the misfit.
    CostTable lay(Assembly& assembly, const Scheme& scheme) {
        CostTable costs(kFaceCount * cells_);
        for (std::size_t sticker = 0; sticker < table_.size(); ++sticker) {
            if (const int facelet = assembly.facelets[sticker]; facelet != kUnseen)
                std::ranges::transform(costs[facelet], table_[sticker], costs[facelet].begin(), std::plus());
        }
        for (int facelet = 0; facelet < std::ssize(facelets_); ++facelet) {
            for (int home = 0; home < kFaceCount; ++home)
                facelets_[facelet][home] = costs[faceletOnSize(facelet, size_)][index(scheme[home])];
        }
        for (int face = 0; face < kFaceCount && centre_; ++face)
            assembly.misfit += costs[face * cells_ + *centre_][index(scheme[face])];
        return costs;
    }

    void fill(Assembly assembly, const Scheme& scheme) {
        const auto costs = lay(assembly, scheme);
        // Two views that show one sticker may disagree on it.
        Cost least = assembly.oddness;
        for (const auto& row : costs) least += std::ranges::min(row);
        if (least > limit()) return;
        long budget = budget_ + kBudget / 4;
        const auto fillings = fillSlots(facelets_, size_, limit() - assembly.cost(), limits_.window, budget);
        budget_ = budget - kBudget / 4;
        if (fillings.empty()) return;
        const auto others = fillOtherOrbits(
            costs, scheme, assembly.cost() + fillings.front().misfit + fillings.front().faults, limits_.window);
        if (!others) return;
        const auto withPieces = [&](const Filling& filling) {
            auto whole = assembly;
            whole.cube = toCube(filling.pieces, size_, scheme);
            whole.solvable = filling.faults == 0;
            whole.misfit += filling.misfit;
            whole.oddness += filling.faults;
            for (const auto& orbit : *others) paint(whole, orbit.front(), 0);
            return whole;
        };
        for (const auto& filling : fillings) keep(withPieces(filling));
        // Orbits are independent, so a rival that differs in two is far less likely than one that differs in either.
        for (const auto& orbit : *others) {
            for (const auto& rival : std::span(orbit).subspan(1)) {
                auto whole = withPieces(fillings.front());
                paint(whole, rival, orbit.front().misfit);
                keep(std::move(whole));
            }
        }
    }

    static void paint(Assembly& assembly, const OrbitFilling& filling, Cost replaced) {
        for (const auto& [facelet, colour] : filling.stickers) assembly.cube[facelet] = colour;
        assembly.misfit += filling.misfit - replaced;
    }

    /// The wings and centres of a big cube, from the `costs` of its facelets. None when they cost too much beside what
    /// is `spent`.
    std::optional<std::vector<std::vector<OrbitFilling>>> fillOtherOrbits(const CostTable& costs, const Scheme& scheme,
                                                                          Cost spent, Cost window) {
        constexpr long kStepsToMatch = 300;
        std::vector<std::vector<OrbitFilling>> orbits;
        if (size_ < Puzzle::kSmallestBig) return orbits;
        const Cube solved(size_, scheme);
        Cost room = limit() - spent;
        for (const auto& orbit : solved.puzzle().orbits()) {
            if (orbit.kind != Orbit::Kind::Wings && orbit.kind != Orbit::Kind::Centres) continue;
            budget_ -= kStepsToMatch;
            room -= orbits.emplace_back(fillOrbit(orbit, solved, costs, window)).front().misfit;
            if (room < 0) return std::nullopt;
        }
        return orbits;
    }

    void keep(Assembly assembly) {
        if (!centre_ && !limits_.inLayout) holdInStandardGrip(assembly);
        cheapest_ = std::min(cheapest_, assembly.cost());
        const auto [known, fresh] = found_.try_emplace(assembly.cube, assembly);
        if (!fresh && assembly.cost() < known->second.cost()) known->second = std::move(assembly);
    }

    const CostTable& table_;
    int size_;
    std::optional<int> centre_;
    int cells_, views_;
    AssemblyLimits limits_;
    std::array<std::vector<std::array<int, 3>>, kFaceCount> cornersAt_;
    std::array<std::vector<std::array<int, 2>>, kFaceCount> edgesAt_;
    std::array<std::vector<Slot>, kFaceCount> wingsAt_;
    std::vector<int> turnCounts_, looseSources_;
    Cost gapCost_ = 0;

    long budget_ = kBudget;
    Cost searched_ = -1, reach_ = 0;  ///< This pass collects the layouts whose bounds lie between these.
    Cost cheapest_ = kImpossible;
    Layout current_{};
    std::array<std::vector<Joints::Grips>, kFaceCount + 1> grips_;  ///< Before each face is placed.

    FaceletCosts facelets_{};
    std::vector<Layout> layouts_;
    std::map<Cube, Assembly> found_;
};

}  // namespace

std::optional<int> Assembly::lackingFace() const {
    const int cells = cube.stickersPerFace();
    for (int face = 0; face < kFaceCount; ++face) {
        int shown = 0;
        for (int cell = 0; cell < cells; ++cell) shown += shows(face * cells + cell) ? 1 : 0;
        if (2 * shown <= cells) return face;
    }
    return std::nullopt;
}

Labels Assembly::labels() const {
    Labels labels(facelets.size());
    for (std::size_t sticker = 0; sticker < facelets.size(); ++sticker) {
        if (facelets[sticker] != kUnseen) labels[sticker] = cube[facelets[sticker]];
    }
    return labels;
}

void holdInStandardGrip(Assembly& assembly) {
    auto& cube = assembly.cube;
    const auto sources = standardGripSources(cube);
    cube = permuted(cube, sources);
    std::vector<int> places(sources.size());
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) places[sources[facelet]] = facelet;
    for (auto& facelet : assembly.facelets) facelet = facelet == kUnseen ? kUnseen : places[facelet];
    if (!assembly.slip) return;
    for (auto& turn : assembly.slip->turns)
        turn.face = cube.puzzle().faceOf(places[index(turn.face) * cube.stickersPerFace()]);
}

Cost costOfLeavingOut(const CostTable& costs, int view, int cells) {
    Cost cost = 0;
    for (const auto& row : std::span(costs).subspan(view * cells, cells)) {
        const auto chance = [](float sum, Cost one) { return sum + std::exp(-one) / kColourCount; };
        cost -= std::log(std::accumulate(row.begin(), row.end(), 0.0F, chance));
    }
    return cost;
}

Assemblies assemble(const CostTable& costs, int size, const AssemblyLimits& limits) {
    return Assembler(costs, size, limits).run();
}

}  // namespace cubelens::decoding
