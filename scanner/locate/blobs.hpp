#pragma once

#include <vector>

#include "scanner/locate/pyramid.hpp"

namespace cubelens {

/// A compact patch of flat colour, which may be a sticker.
struct Blob {
    cv::Point2f centre;
    /// Maps a unit square, at some angle, onto the patch.
    cv::Matx22f shape;
    float side;  ///< Of a square with the same area.
};

/// The levels that are worth searching, smallest first.
std::vector<Pyramid::Level> searchedLevels(const Pyramid& pyramid);

/// Adds the blobs of one level that are not known yet. Several thresholds of flatness are tried: the faint seams of
/// a stickerless cube need a low one, and noise a high one.
void addBlobs(const Pyramid::Level& level, float exposure, std::vector<Blob>& blobs);

}  // namespace cubelens
