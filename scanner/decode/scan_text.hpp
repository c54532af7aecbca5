#pragma once

#include "scanner/decode/scan_result.hpp"
#include "solver/methods/solution_text.hpp"

namespace cubelens {

/// Draws a face's stickers as one line of text.
using FaceDrawer = std::function<std::string(std::span<const Colour>)>;

/// A line for each face, with its source.
std::string describe(std::span<const FaceReading> faces, const FaceDrawer& drawFace);

/// A scan for the terminal: the cube with its doubts and rivals, or else the faces that were read. Without a drawer of
/// nets, the cube is one line of letters.
std::string describe(const ScanResult& result, const NetDrawer& drawNet, const FaceDrawer& drawFace);

std::string sayLeftOut(const Error& input);
/// Why a picture gave no face.
Error withoutCube(const std::string& source, bool otherPuzzle = false);

}  // namespace cubelens
