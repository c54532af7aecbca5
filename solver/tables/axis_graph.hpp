#pragma once

#include "solver/tables/axis_index.hpp"
#include "solver/tables/breadth_first.hpp"

namespace cubelens {

/// How the 18 face turns join the entries of `AxisIndex`, for building tables. A turn takes a row onto one other, and
/// acts on the flips as a linear map and a mask.
class AxisGraph {
public:
    /// No cube is further from the goal of phase one.
    static constexpr int kFarthest = 12;

    struct Link {
        int row;
        unsigned mask;
        /// Our flip `f` becomes `flips[f] ^ mask`.
        const std::uint16_t *flips, *undo;
    };

    AxisGraph();

    Link link(int row, int turn) const;
    /// What the turn makes of each order of the middle layer's edges.
    std::array<std::uint8_t, coordinate::kSliceOrders> orders(int row, int turn) const;

    void search(int deepest, const DepthRecorder& record) const;
    /// The same with the flips left out, so that the rows are the classes of twists and the columns the slices.
    void searchWithoutFlips(const DepthRecorder& record) const;
    /// The same with the twists left out, so that the rows are the slices.
    void searchWithoutTwists(const DepthRecorder& record) const;
    /// Every entry's distance from the goal, at a byte each.
    std::vector<std::uint8_t> distances() const;

private:
    /// A turn, and then a symmetry.
    struct Action {
        std::array<std::uint16_t, coordinate::kFlips> flips, undo;
        struct {
            std::uint16_t slice, mask;
        } ofSlice[coordinate::kSlices];
        std::array<std::uint16_t, coordinate::kSlices> undoSlice;
    };

    std::vector<Action> actions_;
    std::vector<coordinate::Reduced> classMoves_;
    std::vector<packed::Lanes> sortedSlices_;
};

}  // namespace cubelens
