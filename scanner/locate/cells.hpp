#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "scanner/locate/pyramid.hpp"

namespace cubelens {

/// Right, down, left and up.
inline const std::array<cv::Point, 4> kOutward{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The middle of a cell, in cells from the face's top left corner.
inline cv::Point2f middleOf(int cell, int size) {
    return cv::Point2f(cv::Point(cell % size, cell / size)) + cv::Point2f(0.5F, 0.5F);
}

/// From 0 at `from` to 1 at `to`, and level beyond them.
inline float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// Added to a brightness, which runs from 0 to 1, so that black has one to divide by.
constexpr float kDarkest = 0.01F;

/// How far from its expected place a sticker's edge may lie, in cells, in each round of a fit.
inline constexpr std::array<float, 3> kEdgeTolerances{0.3F, 0.15F, 0.1F};

/// What the pixels say about one cell of a grid.
struct Cell {
    /// The first edge on the way out from the middle.
    struct Edge {
        float reach = 0;     ///< From the middle, in cells.
        float evidence = 0;  ///< From 0 to 1: how clearly it stands out from the cell's own texture.
        bool visible = true;
    };

    cv::Vec3f colour;
    float flatness = 0;  ///< From 0 to 1.
    bool visible = true;
    std::array<Edge, 4> edges;  ///< Right, bottom, left, top.
};

/// Row by row.
std::vector<Cell> measureCells(const Pyramid& pyramid, const Grid& grid);

/// Half the width of the stickers, in cells.
float stickerReach(const std::vector<Cell>& cells);

/// From 0 to 1: how much a cell looks like a sticker of that half width, in the middle of the cell.
float stickerLikeness(const Cell& cell, float reach);

/// The grid moved so that the cells' edges lie evenly about their middles. That of a big cube is bent too.
Grid alignedToEdges(const Grid& grid, const std::vector<Cell>& cells);

}  // namespace cubelens
