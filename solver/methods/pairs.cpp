#include "solver/methods/pairs.hpp"

#include <algorithm>

#include "solver/notation/move_text.hpp"
#include "solver/puzzle/face_turns.hpp"

namespace cubelens::method {
namespace {

// Where a pair's corner and edge are, and how each is turned.
constexpr int kPlaces = 24;
constexpr int kStates = kPlaces * kPlaces;
constexpr int kPairs = 4;

struct Trigger {
    Moves moves;
    unsigned disturbs = 0;  ///< A bit for each pair.
    std::array<std::uint8_t, kPlaces> corner{}, edge{};

    explicit Trigger(Moves turns) : moves(std::move(turns)) {
        const Position end{effectOf(moves)};
        for (int pair = 0; pair < kPairs; ++pair) disturbs |= end.hasPair(pair) ? 0 : 1U << pair;
        for (int k = 0; k < kPlaces; ++k) {
            corner[3 * end.cube.corner[k / 3] + k % 3] = k / 3 * 3 + (k + end.cube.twist[k / 3]) % 3;
            edge[2 * end.cube.edge[k / 2] + k % 2] = k / 2 * 2 + (k + end.cube.flip[k / 2]) % 2;
        }
    }

    int after(int state) const { return corner[state / kPlaces] * kPlaces + edge[state % kPlaces]; }
};

int stateOf(const Pieces& cube, int pair) {
    const auto corner = std::ranges::find(cube.corner, kFirstBottomCorner + pair) - cube.corner.begin();
    const auto edge = std::ranges::find(cube.edge, kFirstMiddleEdge + pair) - cube.edge.begin();
    return static_cast<int>((3 * corner + cube.twist[corner]) * kPlaces + 2 * edge + cube.flip[edge]);
}

class PairTables {
public:
    static const PairTables& get() {
        static const PairTables kTables;
        return kTables;
    }

    void collect(int pair, unsigned open, int state, Moves& path, std::size_t most, std::vector<Moves>& found) const {
        const auto& costs = costs_[pair][open];
        if (costs[state] == 0) found.push_back(merged(path));
        for (const auto& trigger : triggers_) {
            if (costs[state] == 0 || found.size() >= most) return;
            if ((trigger.disturbs & ~open) != 0 ||
                costs[trigger.after(state)] + std::ssize(trigger.moves) != costs[state])
                continue;
            path.insert(path.end(), trigger.moves.begin(), trigger.moves.end());
            collect(pair, open, trigger.after(state), path, most, found);
            path.resize(path.size() - trigger.moves.size());
        }
    }

private:
    PairTables() {
        for (int quarters = 1; quarters < 4; ++quarters) triggers_.emplace_back(topTurn(quarters));
        for (const char* text :
             {"R U R'", "R U' R'", "R U2 R'", "F' U F", "F' U' F", "F' U2 F", "R' F R F'", "F R' F' R"}) {
            for (int side = 0; side < 4; ++side)
                triggers_.emplace_back(FaceTurnWriter().rewrite(spin(side) + parseMoves(text).value()));
        }
        for (int pair = 0; pair < kPairs; ++pair) {
            for (unsigned open = 0; open < 1U << kPairs; ++open) {
                if ((open >> pair & 1) != 0) fill(costs_[pair][open], pair, open);
            }
        }
    }

    /// Every trigger's inverse is a trigger too, so the costs spread outwards from the solved pair.
    void fill(std::array<std::uint8_t, kStates>& costs, int pair, unsigned open) const {
        constexpr int kDearest = 20;
        costs.fill(UINT8_MAX);
        costs[stateOf({}, pair)] = 0;
        for (int cost = 0; cost < kDearest; ++cost) {
            for (int state = 0; state < kStates; ++state) {
                if (costs[state] != cost) continue;
                for (const auto& trigger : triggers_) {
                    auto& next = costs[trigger.after(state)];
                    if ((trigger.disturbs & ~open) == 0) next = std::min<int>(next, cost + std::ssize(trigger.moves));
                }
            }
        }
    }

    std::vector<Trigger> triggers_;
    /// By the pair, and the set of pairs that may be disturbed.
    std::array<std::array<std::array<std::uint8_t, kStates>, 1 << kPairs>, kPairs> costs_{};
};

}  // namespace

std::vector<Moves> pairSolutions(const Position& position, int pair, std::size_t most) {
    unsigned open = 1U << pair;
    for (int other = 0; other < kPairs; ++other) open |= position.hasPair(other) ? 0 : 1U << other;
    std::vector<Moves> found;
    Moves path;
    PairTables::get().collect(pair, open, stateOf(position.cube, pair), path, most, found);
    return found;
}

}  // namespace cubelens::method
