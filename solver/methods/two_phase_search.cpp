#include "solver/methods/two_phase_search.hpp"

#include <algorithm>

namespace cubelens {
namespace {

/// The turns worth trying after a turn of one face, as positions in the phase's list of turns.
struct Followers {
    std::array<std::uint8_t, kFaceTurnCount> turns{};
    std::size_t count = 0;
};

/// By the face turned last, with one more row for the first turn. A face never follows itself, and opposite faces,
/// which commute, come in one order only.
constexpr std::array<Followers, kFaceCount + 1> followersAmong(std::span<const std::uint8_t> turns) {
    std::array<Followers, kFaceCount + 1> table{};
    for (int last = 0; last <= kFaceCount; ++last) {
        for (std::size_t k = 0; k < turns.size(); ++k) {
            const int face = turns[k] / 3;
            if (last == kFaceCount || (face != last && face != last - 3)) table[last].turns[table[last].count++] = k;
        }
    }
    return table;
}

constexpr auto kPhaseOneFollowers = followersAmong(kAllTurns);
constexpr auto kPhaseTwoFollowers = followersAmong(kPhaseTwoTurns);

// Leaving phase two's group and coming back to it takes at least this many turns.
constexpr int kShortestDetour = 5;

}  // namespace

TwoPhaseSearch::TwoPhaseSearch(const TwoPhaseTables& tables, const Pieces& cube)
    : tables_(&tables), symmetries_(&Symmetries::get()) {
    cubes_[0] = cube;
    root_ = tables.one.nodeOf(cube);
    distance_ = tables.one.distance(root_);
}

inline std::span<const std::uint8_t> TwoPhaseSearch::turnsAt(int depth, bool phaseTwo) const {
    const int last = depth == 0 ? kFaceCount : path_[depth - 1] / 3;
    const auto& followers = (phaseTwo ? kPhaseTwoFollowers : kPhaseOneFollowers)[last];
    return {followers.turns.data(), followers.count};
}

inline bool TwoPhaseSearch::tick() {
    constexpr unsigned kNodesBetweenChecks = 1024;
    if (++nodes_ % kNodesBetweenChecks == 0 && client_->shouldStop()) stopped_ = true;
    return !stopped_;
}

bool TwoPhaseSearch::run(int phaseOneLength, Client& client) {
    client_ = &client;
    stopped_ = false;
    knownCubes_ = 1;
    if (distance_ <= phaseOneLength) phaseOne(root_, distance_, 0, phaseOneLength);
    return !stopped_;
}

void TwoPhaseSearch::phaseOne(const AxisNode& node, int distance, int depth, int left) {
    if (left == 0) {
        startPhaseTwo(depth);
        return;
    }
    if ((distance == 0 && left < kShortestDetour) || !tick()) return;

    // The search waits on memory, so every child's entry is asked for before any is read.
    const auto turns = turnsAt(depth, false);
    std::array<AxisNode, kFaceTurnCount> children;
    for (std::size_t k = 0; k < turns.size(); ++k) {
        children[k] = tables_->one.after(node, turns[k], *symmetries_);
        tables_->one.prefetch(children[k]);
    }
    for (std::size_t k = 0; k < turns.size() && !stopped_; ++k) {
        const int next = tables_->one.distance(children[k], distance);
        if (next >= left) continue;
        path_[depth] = turns[k];
        knownCubes_ = std::min(knownCubes_, depth + 1);
        phaseOne(children[k], next, depth + 1, left - 1);
    }
}

void TwoPhaseSearch::startPhaseTwo(int depth) {
    const auto& turnPieces = faceTurnPieces();
    for (; knownCubes_ <= depth; ++knownCubes_) {
        cubes_[knownCubes_] = cubes_[knownCubes_ - 1] * turnPieces[path_[knownCubes_ - 1]];
    }
    const auto& cube = cubes_[depth];
    const PhaseTwoNode node{coordinate::kCornerOrder.of(cube), coordinate::kEdgeOrder.of(cube),
                            coordinate::kSliceOrder.of(cube)};
    const auto& [one, corners, edges, sliceMoves] = *tables_;
    const int longest = std::min(client_->longestPhaseTwo(depth), kLongestPath - depth);
    const int shortest = std::max(corners.distance(node.corners, edges.split[node.edges], node.slice),
                                  edges.distance(node.edges, corners.split[node.corners], node.slice));
    for (int length = shortest; length <= longest; ++length) {
        if (!phaseTwo(node, depth, length)) continue;
        client_->found(std::span(path_).first(depth + length));
        stopped_ = client_->shouldStop();
        return;
    }
}

bool TwoPhaseSearch::phaseTwo(const PhaseTwoNode& node, int depth, int left) {
    if (left == 0) return true;
    if (!tick()) return false;

    const auto& [one, corners, edges, sliceMoves] = *tables_;
    const auto turns = turnsAt(depth, true);
    std::array<PhaseTwoNode, kPhaseTwoTurns.size()> children;
    std::array<int, kPhaseTwoTurns.size()> bounds;
    for (std::size_t k = 0; k < turns.size(); ++k) {
        const auto at = [&](int value) { return value * kPhaseTwoTurns.size() + turns[k]; };
        const PhaseTwoNode child{corners.moves[at(node.corners)], edges.moves[at(node.edges)],
                                 sliceMoves[at(node.slice)]};
        children[k] = child;
        bounds[k] = std::max(corners.distance(child.corners, edges.split[child.edges], child.slice),
                             edges.distance(child.edges, corners.split[child.corners], child.slice));
    }
    for (std::size_t k = 0; k < turns.size(); ++k) {
        if (bounds[k] >= left) continue;
        path_[depth] = kPhaseTwoTurns[turns[k]];
        if (phaseTwo(children[k], depth + 1, left - 1)) return true;
    }
    return false;
}

}  // namespace cubelens
