#pragma once

#include <optional>

#include "solver/puzzle/puzzle.hpp"

namespace cubelens::following {

/// Equal for one cube in any grip.
using CubeKey = std::uint64_t;

/// Turns and regrips cubes of one size faster than `Cube` does.
class Turning {
public:
    explicit Turning(int size);

    /// All that a hand can make at once: of a face or, on a big cube, of a block of up to half its layers.
    const Moves& turns() const { return turns_; }
    Cube turned(const Cube& cube, Move turn) const;
    CubeKey keyOf(const Cube& cube) const;
    /// For each facelet of the cube in that grip, the facelet of the cube as it was.
    const std::vector<int>& gripSources(int grip) const { return puzzle_->gripSources()[grip]; }

private:
    const Puzzle* puzzle_;
    Moves turns_;
    std::vector<std::vector<int>> sources_;
};

/// The cubes that a sequence of moves leads through. A position counts the moves that have been made. Cubes and turns
/// are as the cube was first held, since a rotation is nothing that happens to the stickers.
class Plan {
public:
    Plan(const Cube& start, Moves moves, const Turning& turning);

    int length() const { return static_cast<int>(moves_.size()); }
    const Moves& moves() const { return moves_; }
    const Cube& cubeAt(int position) const { return cubes_[position]; }
    CubeKey keyAt(int position) const { return keys_[position]; }

    /// The rotations among the moves before this position, as the one of `grips()` that they come to.
    const Moves& gripAt(int position) const { return *grips_[position]; }
    /// The same turns, as someone names them who has made those rotations.
    Moves asHeldAt(int position, const Moves& turns) const { return inGrip(turns, gripAt(position)); }

    /// The position after the next move that is more than a rotation, if there is one.
    std::optional<int> afterNextTurn(int position) const;
    /// The turns that come next. There are two when their order is free.
    const Moves& wanted(int position) const { return wanted_[position]; }
    /// Whether these turns are a beginning of the wanted ones, such as half of a half turn.
    bool isUnderWay(int position, const Moves& turns) const;

private:
    Moves moves_;
    std::vector<Cube> cubes_;
    std::vector<CubeKey> keys_;
    std::vector<const Moves*> grips_;
    std::vector<Moves> wanted_;
};

}  // namespace cubelens::following
