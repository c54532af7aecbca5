#pragma once

#include "scanner/locate/cells.hpp"
#include "scanner/locate/outlines.hpp"

namespace cubelens {

/// A face of a cube, found in a picture.
struct Sighting {
    Grid grid;
    float score = 0;    ///< From 0 to 1: how well its cells are shaped like stickers.
    float reach = 0;    ///< Half the width of its stickers, in cells.
    float weakest = 0;  ///< The same as the score, for its poorest cell but the centre.
    /// That it is a face of this size, by the network and by the edges. One that is only followed is taken as sure.
    float chance = 1;
    finding::Cover cover;

    /// Clear enough to stand alone. A fainter one is worth trying only where other faces vouch for it.
    bool isConvincing() const { return chance >= 0.5F; }
};

/// How much the line of cells beyond one side is like the face's own, from 0 to about 1. A chessboard, a keyboard or a
/// colour chart goes on where a face would end. The sides are in the order of `kOutward`.
float likenessBeyond(const Pyramid& pyramid, const Sighting& face, int side);

/// The face at about this grid, moved onto its stickers' edges where that brings it no further than part of a cell.
Sighting settled(const Pyramid& pyramid, const Grid& grid);

}  // namespace cubelens
