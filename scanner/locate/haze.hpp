#pragma once

#include <opencv2/core/mat.hpp>

namespace cubelens {

/// Takes from a straightened face the veil that a window behind it spreads through the lens, or a screen mirrors in it.
/// The black plastic between the stickers shows the veil alone, so it is measured there, and subtracted as light. A
/// face with no black plastic is left as it is, and so is one with little veil that is not `backlit`. `reach` is half
/// the width of the stickers, in cells.
void removeHaze(cv::Mat3f& face, int size, float reach, bool backlit);

}  // namespace cubelens
