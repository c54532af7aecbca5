#pragma once

#include "scanner/locate/face_score.hpp"

namespace cubelens {

/// Three cells by three of a big cube pass for a 3x3x3. This adds a row and a column at a time, for as long as the
/// stickers go on and the face is smaller than `largest`. It gives the face at each new size.
std::vector<Sighting> grown(const Pyramid& pyramid, const Sighting& part, int largest);

/// Whether there is one more line of stickers on some side, as on a colour chart. It looks harder than `verified`,
/// since a bent grid says little of where such a line would be.
bool goesOn(const Pyramid& pyramid, const Sighting& face);

}  // namespace cubelens
