#include "scanner/decode/piece_search.hpp"

#include <algorithm>
#include <numeric>

#include "scanner/decode/matching.hpp"

namespace cubelens::decoding {
namespace {

// More rivals than can ever be offered.
constexpr std::size_t kMostFillings = 48;
constexpr long kStepsToMatch = 100;

/// The corners or the edges, which are independent but for their parity.
template <std::size_t Sides, std::size_t Count>
class OrbitSearch {
public:
    struct Arrangement {
        std::array<std::uint8_t, Count> pieces, turns;
        Cost cost;
    };
    /// By whether the permutation is odd. The cost includes that of a wrong total turn.
    using Arrangements = std::array<std::vector<Arrangement>, 2>;

    OrbitSearch(const FaceletCosts& costs, const std::array<std::array<int, Sides>, Count>& slots) {
        CostMatrix cheapestTurn{};
        for (std::size_t slot = 0; slot < Count; ++slot) {
            cheapestTurn[slot].fill(Sides * kImpossible);
            for (std::size_t k = 0; k < Count * Sides; ++k) {
                const Cost cost = pieceCost(costs, slots[slot], slots[k / Sides], k % Sides);
                options_[slot][k] = {cost, static_cast<std::uint8_t>(k / Sides), static_cast<std::uint8_t>(k % Sides)};
                cheapestTurn[slot][k / Sides] = std::min(cheapestTurn[slot][k / Sides], cost);
            }
        }
        matching_ = cheapestMatching(cheapestTurn, Count);
    }

    Cost bound() const { return matching_.cost; }

    /// Those that cost at most `slack` more than the bound, cheapest first.
    Arrangements within(Cost slack, long& budget) {
        for (std::size_t slot = 0; slot < Count; ++slot) {
            for (auto& option : options_[slot])
                option.cost -= matching_.rowPrice[slot] + matching_.columnPrice[option.piece];
            std::ranges::sort(options_[slot], {}, &Option::cost);
        }
        // The surest slots go first, which leaves the doubtful ones few pieces to choose from.
        std::iota(order_.begin(), order_.end(), 0);
        std::ranges::sort(order_, {}, [&](int slot) {
            return std::ranges::count_if(options_[slot], [&](const Option& option) { return option.cost < slack / 2; });
        });
        slack_.fill(slack);
        extend(0, 0, 0, budget);
        for (const int odd : {0, 1}) trim(odd);
        return found_;
    }

    static Cost faultOf(const Arrangement& arrangement) {
        return std::reduce(arrangement.turns.begin(), arrangement.turns.end(), 0U) % Sides == 0 ? 0 : kFaultCost;
    }

private:
    struct Option {
        Cost cost;
        std::uint8_t piece, turn;
    };

    void extend(std::size_t depth, unsigned used, Cost excess, long& budget) {
        if (--budget < 0) return;
        if (depth == Count) {
            keep(excess + faultOf(current_));
            return;
        }
        const int slot = order_[depth];
        for (const auto& option : options_[slot]) {
            if (excess + option.cost > std::max(slack_[0], slack_[1])) break;
            if ((used >> option.piece & 1) != 0) continue;
            current_.pieces[slot] = option.piece;
            current_.turns[slot] = option.turn;
            extend(depth + 1, used | 1U << option.piece, excess + option.cost, budget);
        }
    }

    void keep(Cost excess) {
        const int odd = isOdd(current_.pieces) ? 1 : 0;
        if (excess > slack_[odd]) return;
        current_.cost = bound() + excess;
        found_[odd].push_back(current_);
        if (found_[odd].size() == 2 * kMostFillings) trim(odd);
    }

    void trim(int odd) {
        std::ranges::sort(found_[odd], {}, &Arrangement::cost);
        if (found_[odd].size() <= kMostFillings) return;
        found_[odd].resize(kMostFillings);
        slack_[odd] = found_[odd].back().cost - bound() - 1e-3F;
    }

    std::array<std::array<Option, Count * Sides>, Count> options_{};
    Matching matching_;
    std::array<int, Count> order_{};
    std::array<Cost, 2> slack_{};
    Arrangement current_{};
    Arrangements found_;
};

using Corners = OrbitSearch<3, kCornerCount>;
using Edges = OrbitSearch<2, kEdgeCount>;

void combine(const std::vector<Corners::Arrangement>& corners, const std::vector<Edges::Arrangement>& edges,
             Cost swapCost, Cost limit, std::vector<Filling>& fillings) {
    for (const auto& c : corners) {
        for (const auto& e : edges) {
            const Cost total = c.cost + e.cost + swapCost;
            if (total > limit) break;
            const Cost faults = Corners::faultOf(c) + Edges::faultOf(e) + swapCost;
            fillings.push_back({{c.pieces, c.turns, e.pieces, e.turns}, total - faults, faults});
        }
    }
}

}  // namespace

Cost leastOfPieces(const FaceletCosts& costs, int size, long& budget) {
    budget -= kStepsToMatch;
    const bool hasEdges = Puzzle::of(size).find(Orbit::Kind::MiddleEdges) != nullptr;
    return Corners(costs, kCornerFacelets).bound() + (hasEdges ? Edges(costs, kEdgeFacelets).bound() : 0);
}

std::vector<Filling> fillSlots(const FaceletCosts& costs, int size, Cost limit, Cost window, long& budget) {
    budget -= kStepsToMatch;
    Corners corners(costs, kCornerFacelets);
    if (corners.bound() > limit) return {};
    std::optional<Edges> edges;
    if (Puzzle::of(size).find(Orbit::Kind::MiddleEdges) != nullptr) edges.emplace(costs, kEdgeFacelets);
    const Cost bound = corners.bound() + (edges ? edges->bound() : 0);
    if (bound > limit) return {};
    // The cheapest matching is a filling, at worst with a fault or two.
    const Cost slack = std::min(limit - bound, window + kFaultCost);

    const auto cornerLists = corners.within(slack, budget);
    const auto edgeLists = edges ? edges->within(slack, budget) : Edges::Arrangements{{{{Pieces().edge, {}, 0}}, {}}};
    std::vector<Filling> fillings;
    for (const int cornersOdd : {0, 1}) {
        for (const int edgesOdd : {0, 1}) {
            const Cost swapCost = edges && cornersOdd != edgesOdd ? kFaultCost : 0;
            combine(cornerLists[cornersOdd], edgeLists[edgesOdd], swapCost, limit, fillings);
        }
    }
    const auto total = [](const Filling& filling) { return filling.misfit + filling.faults; };
    std::ranges::sort(fillings, {}, total);
    while (fillings.size() > kMostFillings ||
           (!fillings.empty() && total(fillings.back()) > total(fillings.front()) + window)) {
        fillings.pop_back();
    }
    return fillings;
}

}  // namespace cubelens::decoding
