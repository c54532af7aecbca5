#include "solver/tables/phase_one_tables.hpp"

#include "solver/tables/axis_graph.hpp"

namespace cubelens {

using coordinate::kFlips;

namespace {

/// Adds to a row's entries what the turns of one face do.
void markTurns(const AxisGraph& graph, const std::uint8_t* distances, int row, int face, std::uint32_t* out) {
    std::array<std::array<std::uint8_t, kFlips>, 3> after;
    for (int k = 0; k < 3; ++k) {
        const auto [next, mask, flips, undo] = graph.link(row, 3 * face + k);
        const auto* const there = &distances[next * kFlips];
#pragma GCC unroll 8
        for (int flip = 0; flip < kFlips; ++flip) after[k][flip] = there[flips[flip] ^ mask];
    }
    const auto* const here = &distances[row * kFlips];
    for (int flip = 0; flip < kFlips; ++flip) {
        const auto nearest = std::min(std::min(here[flip], after[0][flip]), std::min(after[1][flip], after[2][flip]));
        const unsigned nearer = (after[0][flip] == nearest ? 1 : 0) | (after[1][flip] == nearest ? 2 : 0) |
                                (after[2][flip] == nearest ? 4 : 0);
        out[flip] |= nearer << 3 * face | (nearest < here[flip] ? 1U : 0U) << (kFaceTurnCount + face);
    }
}

}  // namespace

void PhaseOneTable::build(const ProgressReport& /*progress*/) {
    AxisGraph().search(kFar - 1, [&](int row, std::span<const std::uint16_t> flips, int depth) {
        auto* const bytes = &codes[row * (kFlips / 4)];
        const int code = depth % 3 + 1;
        for (const auto flip : flips) bytes[flip / 4] |= code << flip % 4 * 2;
    });
}

void LargePhaseOneTable::build(const ProgressReport& progress) {
    const AxisGraph graph;
    const auto distances = graph.distances();
    inParallel(AxisIndex::kRows, [&](int first, int last) {
        if (first % 1024 == 0) progress(0.4 + 0.6 * first / AxisIndex::kRows);
        for (int row = first; row < last; ++row) {
            auto* const out = &entries[row * kFlips];
            for (int flip = 0; flip < kFlips; ++flip) out[flip] = distances[row * kFlips + flip] << 24;
            for (int face = 0; face < kFaceCount; ++face) markTurns(graph, distances.data(), row, face, out);
        }
    });
}

}  // namespace cubelens
