#pragma once

#include <array>
#include <cstdint>

#include "solver/puzzle/pieces.hpp"

namespace cubelens {

/// The 16 ways to look at a cube, turned or in a mirror, that keep its top-bottom axis. Number 0 changes nothing.
class Symmetries {
public:
    static constexpr int kCount = 16;

    static const Symmetries& get();

    /// The cube as seen through a symmetry. It is exactly as far from solved.
    Pieces apply(const Pieces& pieces, int symmetry) const;
    /// For edges even a mirror is a move of the pieces: `apply` puts a cube's edges between the inverse of this and
    /// this.
    Pieces movingEdges(int symmetry) const;

    /// The face turn, by number, as seen through a symmetry.
    int turn(int symmetry, int number) const { return turns_[symmetry][number]; }
    int inverse(int symmetry) const { return inverses_[symmetry]; }

private:
    Symmetries();

    std::array<Pieces, kCount / 2> rotations_, undoings_;
    std::array<std::array<std::uint8_t, kFaceTurnCount>, kCount> turns_{};
    std::array<std::uint8_t, kCount> inverses_{};
};

/// The number of the face turn that has these pieces.
int faceTurnNumber(const Pieces& pieces);

}  // namespace cubelens
