#include "workflow/ending.hpp"

#include <algorithm>

#include "solver/methods/aims.hpp"

namespace cubelens {

bool Ending::suits(int size) const {
    if (isWhole()) return !net && (size == 3 || !marksCentres());
    if (marksCentres() || size > 3) return false;
    if (!net) return size == 3 && std::ranges::count(goalNames(), name) > 0;
    return std::ssize(*net) == kFaceCount * size * size && (!isPractice() || filledIn(*net));
}

void Ending::aim(SolveOptions& options) const {
    if (net) aimAt(options, *net);
    if (!net && !isWhole()) options.goalName = name;
}

Twists byFace(const Twists& twists, const Scheme& centres) {
    Twists placed;
    for (int face = 0; face < kFaceCount; ++face) placed[face] = twists[index(centres[face])];
    return placed;
}

Twists byColour(const Twists& twists, const Scheme& centres) {
    Twists sorted;
    for (int face = 0; face < kFaceCount; ++face) sorted[index(centres[face])] = twists[face];
    return sorted;
}

}  // namespace cubelens
