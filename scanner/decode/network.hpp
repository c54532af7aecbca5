#pragma once

#include <opencv2/core/mat.hpp>

namespace cubelens::naming {

/// Takes a row of inputs for each sticker, and gives a row of six scores: the logarithms of the colours' chances, but
/// for a constant. It is a transformer encoder, which scripts/train_namer.py defines and trains.
cv::Mat1f runNetwork(const cv::Mat1f& inputs);

}  // namespace cubelens::naming
