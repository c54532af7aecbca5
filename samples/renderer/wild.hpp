#pragma once

#include "samples/renderer/tracer.hpp"

namespace cubelens::render {

/// A picture in BGR, and the truth about it. The canvas's light is gone.
struct WildScene {
    cv::Mat3b picture;
    Canvas truth;
};

/// A small picture of whatever people point a camera at: cubes of any make, in hands, on tables, in shops' photos and
/// in drawings; other puzzles; things in rows and columns; and rooms with nothing in them.
WildScene wildScene(int largestCube, cv::RNG& random);

}  // namespace cubelens::render
