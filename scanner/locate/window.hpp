#pragma once

#include "scanner/locate/pyramid.hpp"

/// What the finder's network is shown, in its training and at work. A change here needs a new training.
namespace cubelens::finding {

/// The corners of a face, clockwise.
using Quad = std::array<cv::Point2f, 4>;

/// In pixels: the side of a close look at one face, that of the face in it, and that of a patch, about each of which
/// the network speaks.
constexpr int kWindow = 96, kFaceInWindow = 64, kStride = 8;

/// A patch's class is one of these two, or the size of the cube that it lies on.
constexpr int kNothing = 0, kOtherPuzzle = 1;
constexpr int kLargestSeen = 9;
constexpr int kClasses = kLargestSeen + 1;

inline cv::Point2f middleOfPatch(cv::Point patch) {
    return (cv::Point2f(patch) + cv::Point2f(0.5F, 0.5F)) * kStride;
}

/// Clockwise, and far enough from a triangle that a window can lie around it.
bool isConvex(const Quad& quad);

/// The homography from a close look at this face to the picture.
cv::Matx33f windowAround(const Quad& face);

/// The picture through a homography, in BGR. What lies beyond the picture is dark grey.
cv::Mat3b windowOn(const Pyramid& pyramid, const cv::Matx33f& toPicture, cv::Size size);

}  // namespace cubelens::finding
