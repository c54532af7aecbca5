#pragma once

#include "samples/renderer/chance.hpp"

namespace cubelens::render {

/// What lies behind a cube, in linear RGB: a wall, a table, a cloth, or a heap of things, in or out of focus.
cv::Mat3f backdrop(cv::Size size, const Dice& dice);

/// Clouds of any scale, stretched any way, with a mean of 0 and a spread of about 1.
cv::Mat1f someClouds(cv::Size size, float finest, const Dice& dice);

}  // namespace cubelens::render
