#include "scanner/decode/pattern.hpp"

#include <cmath>

namespace cubelens::decoding {

Cost patternCost(const Labels& labels, int cellsPerFace) {
    constexpr double kNearlySolvedShare = 0.15;
    // Such a face's stickers come from an urn that starts with this much of each colour, and gains one of each drawn.
    constexpr double kUrn = 0.7;
    double odds = 1;
    for (auto face = labels.begin(); face != labels.end(); face += cellsPerFace) {
        PerColour<double> drawn{};
        double total = 0;
        for (const auto& label : std::span(face, cellsPerFace)) {
            if (label) odds *= kColourCount * (kUrn + drawn[index(*label)]++) / (kColourCount * kUrn + total++);
        }
    }
    return static_cast<Cost>(-std::log(1 - kNearlySolvedShare + kNearlySolvedShare * odds));
}

}  // namespace cubelens::decoding
