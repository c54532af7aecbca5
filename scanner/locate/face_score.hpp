#pragma once

#include "scanner/locate/cells.hpp"

namespace cubelens {

/// A face of a cube, found in a picture.
struct Sighting {
    Grid grid;
    float score = 0;  ///< From 0 to 1: how much it looks like a face.
    float reach = 0;  ///< Half the width of its stickers, in cells.

    /// The score, made comparable between sizes.
    float merit() const;
    /// Clear enough to stand alone. A fainter one is worth trying only where other faces vouch for it.
    bool isConvincing() const;
};

/// A face of this merit needs no second opinion.
constexpr float kClearScore = 0.7F;

Sighting scored(const Pyramid& pyramid, const Grid& grid, const std::vector<Cell>& cells);

/// Plausible, and large enough to read.
bool isUsable(const Grid& grid);

/// The best of some rounds of aligning the grid to its stickers' edges.
Sighting refined(const Pyramid& pyramid, Grid grid, int rounds);

/// Lowers the score of a lattice that goes on where a face ends, as a keyboard, a chessboard or a colour chart does:
/// in one more row of clear cells, or all round in fainter ones of the same colours. Sides that are `joined` to
/// another face, in the order of `kOutward`, are not looked at.
Sighting verified(const Pyramid& pyramid, Sighting face, const std::array<bool, 4>& joined = {});

}  // namespace cubelens
