#pragma once

#include <optional>
#include <string>
#include <vector>

#include <opencv2/core/mat.hpp>

#include "calibration/hsv_range.hpp"
#include "solver/puzzle/face.hpp"

namespace cubelens {

/// What was measured of one sticker.
struct Sample {
    Rgb rgb;
    /// The covariance of the colour over the sticker: large under a glint, a logo or a finger's edge.
    cv::Matx33f spread;
    cv::Point2f point;  ///< In pixels of the original picture.
    bool seen = true;
    /// The user's word, which is final.
    std::optional<Colour> corrected;
};

/// Where a view lay on the cube during one run: a photo, or frames through which the cube was followed. The faces'
/// names mean nothing beyond the run, but tell how its views join.
struct Placing {
    int run = 0;
    Face face = Face::F;
    int turns = 0;  ///< Clockwise quarters that bring the view the way up that the face has in the net.

    bool operator==(const Placing&) const = default;
};

/// One face as one picture shows it, at whatever quarter turn.
struct FaceView {
    std::string source;
    int size = 3;
    std::vector<Sample> samples;  ///< Row by row.
    float quality = 1;            ///< From 0 to 1, to choose between views of one face.
    cv::Mat3b crop;               ///< The face seen straight on, in BGR. A colour sensor's view has none.
    std::vector<Placing> placings;
    /// The last frame that showed it, counted from 1 through the scan. 0 is not known.
    int moment = 0;
    /// It is of a camera or a video, so that its moment tells when. Photos may be given in any order.
    bool filmed = false;
};

}  // namespace cubelens
