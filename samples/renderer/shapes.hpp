#pragma once

#include <vector>

#include "samples/renderer/chance.hpp"

namespace cubelens::render {

/// A convex solid about two units wide, which planes cut into pieces.
struct Shape {
    struct Axis {
        cv::Vec3f way;
        std::vector<float> cuts;  ///< Rising. The first and the last are the solid's own faces.
    };

    std::vector<Axis> axes;
    float cell = 1;       ///< About the width of a sticker.
    int size = 0;         ///< Of a cube. Anything else has 0.
    float outerRows = 1;  ///< Their width, in inner ones.
    float pillow = 0;     ///< How far the corners are drawn in, as a share of their distance from the centre.
    float teeth = 0;      ///< The depth, in cells, of a gear cube's zigzag cuts.
    bool metal = false;   ///< All of one colour, as a mirror cube is.
};

Shape cubeShape(int size, const Dice& dice);
/// A twisty puzzle that is no cube: a cuboid, a mirror or gear cube, a Skewb, a Pyraminx, a Megaminx and their kin.
Shape otherPuzzleShape(const Dice& dice);
/// A flat thing in rows and columns, such as a keyboard, a window or a colour chart. Its front faces -z.
Shape boardShape(int columns, int rows, float aspect);

}  // namespace cubelens::render
