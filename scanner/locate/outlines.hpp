#pragma once

#include <optional>
#include <span>

#include "scanner/locate/finder_network.hpp"

namespace cubelens::finding {

/// Where fingers lie over a face, and where its stickers are gone.
struct Cover {
    cv::Matx33f fromPicture;
    cv::Mat1f chances;

    bool hides(const cv::Point2f& point) const;
};

/// A face, as the network sees it from close by.
struct Outline {
    Quad corners;
    Chances chances{};
    Bend bend;
    Cover cover;

    /// Its cells, if it is a face of this size.
    Grid grid(int size) const;
    /// The mean side, in pixels.
    float side() const;
};

/// What a first look at the whole picture gives.
struct Survey {
    std::vector<Quad> places;  ///< Where a face may be, likeliest first.
    bool otherPuzzle = false;
};

constexpr int kLongestSurvey = 384;

/// Shows the network the picture at each of these lengths, in pixels. Beyond `kLongestSurvey` it sees only the middle.
Survey surveyed(const Pyramid& pyramid, std::span<const int> lengths);

/// Looks at the place straight on, and again at the face that is seen there, until `agreeing` looks have left it where
/// it is. Gives their mean, or nothing when no face holds still.
std::optional<Outline> lookedAt(const Pyramid& pyramid, Quad place, int agreeing);

/// How far the corners of one lie from those of the other, in its sides, at the quarter turn where that is least.
float gapBetween(const Quad& face, const Quad& other);

}  // namespace cubelens::finding
