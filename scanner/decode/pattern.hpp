#pragma once

#include "scanner/decode/observations.hpp"

namespace cubelens::decoding {

/// People scan nearly solved cubes far more often than chance would make them. This is near 0 for the faces of a
/// scrambled cube, and negative for faces of few colours.
Cost patternCost(const Labels& labels, int cellsPerFace);

}  // namespace cubelens::decoding
