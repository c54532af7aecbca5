#pragma once

#include "solver/tables/ranks.hpp"
#include "solver/tables/reduced_coordinate.hpp"

namespace cubelens {

/// Numbers cubes by their twists, their flips and the places of the middle layer's edges.
/// The twists are reduced by symmetry, which leaves a quarter more entries than reducing the edges would, but needs
/// no table beyond the first-level cache.
class AxisIndex {
public:
    static constexpr int kTwistClasses = 168;
    static constexpr int kRows = kTwistClasses * coordinate::kSlices;
    static constexpr std::size_t kEntries = std::size_t{kRows} * coordinate::kFlips;

    struct Spot {
        unsigned entry;     ///< Row × kFlips + flip. 0 is the goal of phase one.
        unsigned symmetry;  ///< Through which the cube is seen.
        unsigned order;     ///< Of the middle layer's edges.
    };

    static const AxisIndex& get();

    template <class Ops>
    Spot locate(const packed::Cube& cube) const {
        return spotOf<Ops>(cube.edges, classOf<Ops>(cube.corners));
    }

    /// The first half of `locate`.
    template <class Ops>
    coordinate::Reduced classOf(packed::Lanes corners) const {
        return twistClasses_[rank::twist<Ops>(corners)];
    }

    /// The second half.
    template <class Ops>
    Spot spotOf(packed::Lanes edges, coordinate::Reduced twist) const {
        const auto& frame = frames_[twist.symmetry()];
        const auto seen = packed::edgeProduct<Ops>(packed::edgeProduct<Ops>(frame.before, edges), frame.after);
        const auto slots = rank::sliceSlots<Ops>(seen);
        const unsigned row = twist.group() * coordinate::kSlices + rank::kTables.choice[slots];
        return {row * coordinate::kFlips + rank::flip<Ops>(seen), twist.symmetry(), rank::order<Ops>(seen, slots)};
    }

    const std::vector<Pieces>& representatives() const { return representatives_; }

private:
    /// Edges are seen through a symmetry by putting them between these.
    struct Frame {
        packed::Lanes before, after;
    };

    AxisIndex();

    std::array<Frame, Symmetries::kCount> frames_{};
    std::array<coordinate::Reduced, coordinate::kTwists> twistClasses_{};
    std::vector<Pieces> representatives_;
};

}  // namespace cubelens
