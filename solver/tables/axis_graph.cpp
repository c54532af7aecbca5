#include "solver/tables/axis_graph.hpp"

namespace cubelens {

using namespace coordinate;

namespace {

/// Calls `work` with a function that turns edges and looks at them through a symmetry.
template <class Work>
void withAction(int turn, int symmetry, const Work& work) {
    const auto moving = Symmetries::get().movingEdges(symmetry);
    const auto before = packed::pack(inverse(moving)).edges;
    const auto after = packed::pack(faceTurnPieces()[turn] * moving).edges;
    packed::withFastest([&]<class Ops>(Ops ops) {
        work(ops, [&](packed::Lanes edges) {
            return packed::edgeProduct<Ops>(packed::edgeProduct<Ops>(before, edges), after);
        });
    });
}

}  // namespace

AxisGraph::AxisGraph() : actions_(kFaceTurnCount * Symmetries::kCount) {
    for (const auto& cube : AxisIndex::get().representatives()) {
        for (const auto& turn : faceTurnPieces())
            classMoves_.push_back(AxisIndex::get().classOf<packed::Usual>(packed::pack(cube * turn).corners));
    }
    std::vector<packed::Lanes> flips(kFlips);
    for (int flip = 0; flip < kFlips; ++flip) flips[flip] = packed::pack(kFlip.example(flip)).edges;
    for (int value = 0; value < kSortedSlice.count; ++value)
        sortedSlices_.push_back(packed::pack(kSortedSlice.example(value)).edges);

    for (int number = 0; number < std::ssize(actions_); ++number) {
        auto& action = actions_[number];
        withAction(number / Symmetries::kCount, number % Symmetries::kCount, [&]<class Ops>(Ops, const auto& act) {
            for (int slice = 0; slice < kSlices; ++slice) {
                const auto edges = act(sortedSlices_[slice * kSliceOrders]);
                action.ofSlice[slice] = {rank::kTables.choice[rank::sliceSlots<Ops>(edges)],
                                         static_cast<std::uint16_t>(rank::flip<Ops>(edges))};
                action.undoSlice[action.ofSlice[slice].slice] = slice;
            }
            for (int flip = 0; flip < kFlips; ++flip) {
                action.flips[flip] = rank::flip<Ops>(act(flips[flip])) ^ action.ofSlice[0].mask;
                action.undo[action.flips[flip]] = flip;
            }
        });
    }
}

AxisGraph::Link AxisGraph::link(int row, int turn) const {
    const auto twist = classMoves_[row / kSlices * kFaceTurnCount + turn];
    const auto& action = actions_[turn * Symmetries::kCount + twist.symmetry()];
    const auto [slice, mask] = action.ofSlice[row % kSlices];
    return {static_cast<int>(twist.group() * kSlices + slice), mask, action.flips.data(), action.undo.data()};
}

std::array<std::uint8_t, kSliceOrders> AxisGraph::orders(int row, int turn) const {
    std::array<std::uint8_t, kSliceOrders> orders{};
    withAction(turn, classMoves_[row / kSlices * kFaceTurnCount + turn].symmetry(),
               [&]<class Ops>(Ops, const auto& act) {
                   for (int order = 0; order < kSliceOrders; ++order) {
                       const auto edges = act(sortedSlices_[row % kSlices * kSliceOrders + order]);
                       orders[order] = rank::order<Ops>(edges, rank::sliceSlots<Ops>(edges));
                   }
               });
    return orders;
}

void AxisGraph::search(int deepest, const DepthRecorder& record) const {
    const auto linksOf = [this](int row, std::span<PairSpace::Link> links) {
        for (int turn = 0; turn < kFaceTurnCount; ++turn) {
            const auto next = link(row, turn);
            links[turn] = {next.row, next.mask, next.undo};
        }
    };
    searchBreadthFirst({AxisIndex::kRows, kFlips, kFaceTurnCount, linksOf}, deepest, record);
}

void AxisGraph::searchWithoutFlips(const DepthRecorder& record) const {
    const auto linksOf = [this](int row, std::span<PairSpace::Link> links) {
        for (int turn = 0; turn < kFaceTurnCount; ++turn) {
            const auto twist = classMoves_[row * kFaceTurnCount + turn];
            links[turn] = {static_cast<int>(twist.group()), 0,
                           actions_[turn * Symmetries::kCount + twist.symmetry()].undoSlice.data()};
        }
    };
    searchBreadthFirst({AxisIndex::kTwistClasses, kSlices, kFaceTurnCount, linksOf}, kFarthest, record);
}

void AxisGraph::searchWithoutTwists(const DepthRecorder& record) const {
    const auto linksOf = [this](int slice, std::span<PairSpace::Link> links) {
        for (int turn = 0; turn < kFaceTurnCount; ++turn) {
            const auto next = link(slice, turn);
            links[turn] = {next.row % kSlices, next.mask, next.undo};
        }
    };
    searchBreadthFirst({kSlices, kFlips, kFaceTurnCount, linksOf}, kFarthest, record);
}

std::vector<std::uint8_t> AxisGraph::distances() const {
    std::vector<std::uint8_t> distances(AxisIndex::kEntries, kFarthest);
    search(kFarthest - 1, [&](int row, std::span<const std::uint16_t> flips, int depth) {
        for (const auto flip : flips) distances[row * kFlips + flip] = depth;
    });
    return distances;
}

}  // namespace cubelens
