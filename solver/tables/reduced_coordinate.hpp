#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/tables/coordinates.hpp"
#include "solver/tables/symmetry.hpp"

namespace cubelens::coordinate {

/// A value up to symmetry: its class, and the symmetry that leads from it to the class's representative.
class Reduced {
public:
    Reduced() = default;
    Reduced(int group, int symmetry) : packed_(group * Symmetries::kCount + symmetry) {}

    int group() const { return static_cast<int>(packed_ / Symmetries::kCount); }
    int symmetry() const { return static_cast<int>(packed_ % Symmetries::kCount); }

private:
    std::uint32_t packed_;
};

/// Sorts a coordinate's values into classes. Fills `reduced[value]`, and `moves[class * turns.size() + k]` with
/// where the face turn `turns[k]` takes the class's representative. The solved cube's class is 0.
void reduce(const Coordinate& coordinate, std::span<const std::uint8_t> turns, std::span<Reduced> reduced,
            std::span<Reduced> moves);

/// Fills `table[value * 16 + symmetry]` with the value as seen through that symmetry.
void fillSymmetryTable(const Coordinate& coordinate, std::span<std::uint16_t> table);

}  // namespace cubelens::coordinate
