#pragma once

#include "samples/renderer/shapes.hpp"

namespace cubelens::render {

/// What a shape's surface is like. Lengths are in cells.
struct Finish {
    /// How the colours lie on a face.
    enum class Layout : std::uint8_t { Mixed, Rows, Chequered };

    std::vector<Rgb> paints;
    Layout layout = Layout::Mixed;
    float scrambled = 1;  ///< The share of the stickers that may have another colour than their face.
    bool stickerless = false;
    Rgb body;
    float gap = 0;  ///< From a cut to a sticker.
    float rim = 0;  ///< Beyond the outer cells.
    /// Half the width of a cut, what is seen in it, and how much of the piece's own colour is mixed with that.
    float seam = 0;
    Rgb inside;
    float seamTint = 0;
    /// Of a piece's corners: on the outside, where two cuts meet, and where they meet on a corner piece.
    float rounding = 0, innerRounding = 0, cornerRounding = 0;
    float stickerRounding = 0;
    float bevel = 0;
    float wear = 0;        ///< How far the stickers' edges are chipped.
    float unevenness = 0;  ///< Between stickers of one colour, and over each.
    float missing = 0;     ///< The share of the stickers that have come off.
    float logos = 0;       ///< The share that bear a mark. A white centre often has one anyway.
    float inlay = 0;       ///< A carbon-fibre cube has a black patch this far inside each piece.
    float gloss = 0;
};

/// A make of puzzle: black, white, tinted, stickerless or carbon-fibre; bright, pastel or faded; new or worn.
Finish puzzleFinish(const Shape& shape, const Dice& dice);
/// A face as a program or a book draws it.
Finish drawnFinish(const Dice& dice);
/// Keys, tiles, panes, notes or a chart. Unless it may be `cubelike`, something tells it from a cube's face.
Finish boardFinish(bool cubelike, const Dice& dice);

}  // namespace cubelens::render
