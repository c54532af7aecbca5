#pragma once

#include <vector>

#include "solver/tables/coordinates.hpp"
#include "solver/tables/symmetry.hpp"

namespace cubelens::coordinate {

/// A value up to symmetry: its class, and the symmetry that leads from it to the class's representative.
class Reduced {
public:
    Reduced() = default;
    Reduced(int group, int symmetry) : packed_(group * Symmetries::kCount + symmetry) {}

    unsigned group() const { return packed_ / Symmetries::kCount; }
    unsigned symmetry() const { return packed_ % Symmetries::kCount; }

private:
    std::uint16_t packed_;
};

/// Sorts a coordinate's values into classes. Fills `reduced[value]`, and gives a representative of each class. The
/// solved cube's class is 0.
std::vector<Pieces> reduce(const Coordinate& coordinate, std::span<Reduced> reduced);

}  // namespace cubelens::coordinate
