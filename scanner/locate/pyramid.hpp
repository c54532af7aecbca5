#pragma once

#include <vector>

#include <opencv2/core/mat.hpp>

#include "scanner/locate/grid.hpp"

namespace cubelens {

/// A picture at several sizes, each half the last. Coordinates are those of the original picture, with a pixel's
/// corner, not its centre, at whole numbers.
class Pyramid {
public:
    struct Level {
        cv::Mat3b picture;
        float scale;  ///< Its pixels to a pixel of the original.
    };

    explicit Pyramid(const cv::Mat3b& picture);

    /// Largest first. The first is the original.
    const std::vector<Level>& levels() const { return levels_; }
    /// The smallest that still has nearly a pixel for each one wanted at this scale.
    const Level& levelFor(float scale) const;
    cv::Size size() const { return levels_.front().picture.size(); }
    bool contains(const cv::Point2f& point) const;
    /// How bright the picture's bright parts are, from 0 to 1.
    float exposure() const { return exposure_; }

    /// The face seen straight on, in RGB from 0 to 1, with `margin` pixels more on each side.
    cv::Mat3f straightened(const Grid& grid, int pixelsPerCell, int margin) const;

private:
    std::vector<Level> levels_;
    float exposure_ = 1;
};

}  // namespace cubelens
