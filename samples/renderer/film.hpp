#pragma once

#include <filesystem>

#include "samples/renderer/renderer.hpp"

namespace cubelens::render {

constexpr int kFilmRate = 15;

/// Frames of an unsteady hand that holds each of the first `faces` sides to the camera for a second and a half, in
/// the order front, right, back, left, top, bottom.
std::vector<cv::Mat3b> film(const Cube& cube, const Look& look, const Scene& scene, int faces = kFaceCount);

/// Writes an H.264 video. False when that fails.
bool saveFilm(const std::filesystem::path& file, const std::vector<cv::Mat3b>& frames);

}  // namespace cubelens::render
