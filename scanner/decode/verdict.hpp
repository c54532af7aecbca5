#pragma once

#include "scanner/decode/ranking.hpp"
#include "scanner/decode/scan_result.hpp"

namespace cubelens::decoding {

/// The views with these labels, and the confidence that the model alone has in them.
std::vector<FaceReading> readingsOf(std::span<const FaceView> views, const ColourModel& model, const Labels& labels);

/// Says whether the likeliest cube is worth betting on, asks, or says what is wrong.
ScanResult decide(const Ranking& ranking, std::vector<FaceReading> faces);

/// A failure that says which faces are still to be shown.
ScanResult tooFewFaces(std::vector<FaceReading> faces);

}  // namespace cubelens::decoding
