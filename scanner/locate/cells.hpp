#pragma once

#include <array>
#include <vector>

#include "scanner/locate/pyramid.hpp"

namespace cubelens {

/// Right, down, left and up.
inline const std::array<cv::Point, 4> kOutward{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// From 1 for no error, falling steeply around the tolerance.
inline float closeness(float error, float tolerance) {
    const float square = error * error / (tolerance * tolerance);
    return 1 / (1 + square * square);
}

/// What the pixels say about one cell of a grid.
struct Cell {
    /// The first edge on the way out from the middle.
    struct Side {
        float reach = 0;     ///< From the middle, in cells.
        float evidence = 0;  ///< From 0 to 1: how clearly it stands out from the cell's own texture.
        bool visible = true;
    };

    cv::Vec3f colour;
    float flatness = 0;  ///< From 0 to 1.
    bool visible = true;
    std::array<Side, 4> sides;  ///< Right, bottom, left, top.
};

/// Row by row.
std::vector<Cell> measureCells(const Pyramid& pyramid, const Grid& grid);

/// How bright white is on these cells, from 0 to 1: far less than the picture's exposure, against a window.
float exposureOn(const std::vector<Cell>& cells, const Pyramid& pyramid);

/// Half the width of the stickers, in cells.
float stickerReach(const std::vector<Cell>& cells);

/// From 0 to 1: how much a cell looks like a sticker of that half width, in the middle of the cell.
float stickerLikeness(const Cell& cell, float reach);

/// The grid moved so that the cells' edges lie evenly about their middles.
Grid alignedToEdges(const Grid& grid, const std::vector<Cell>& cells);

}  // namespace cubelens
