#pragma once

#include <vector>

#include "calibration/profile.hpp"

namespace cubelens {

/// The profile with the range and reference of each colour fitted to that colour's samples. A colour with fewer
/// than two samples stays as it is. The result counts as measured when no colour did.
Profile learnt(Profile profile, const PerColour<std::vector<Rgb>>& samples);

}  // namespace cubelens
