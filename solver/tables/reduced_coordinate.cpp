#include "solver/tables/reduced_coordinate.hpp"

namespace cubelens::coordinate {

void reduce(const Coordinate& coordinate, std::span<const std::uint8_t> turns, std::span<Reduced> reduced,
            std::span<Reduced> moves) {
    const auto& symmetries = Symmetries::get();
    std::vector<Pieces> representatives;
    std::vector<bool> sorted(coordinate.count);
    for (int value = 0; value < coordinate.count; ++value) {
        if (sorted[value]) continue;
        const auto pieces = coordinate.example(value);
        for (int symmetry = 0; symmetry < Symmetries::kCount; ++symmetry) {
            const int image = coordinate.of(symmetries.apply(pieces, symmetry));
            if (sorted[image]) continue;
            sorted[image] = true;
            reduced[image] = {static_cast<int>(representatives.size()), symmetries.inverse(symmetry)};
        }
        representatives.push_back(pieces);
    }
    const auto& turnPieces = faceTurnPieces();
    auto entry = moves.begin();
    for (const auto& pieces : representatives) {
        for (const auto turn : turns) *entry++ = reduced[coordinate.of(pieces * turnPieces[turn])];
    }
}

void fillSymmetryTable(const Coordinate& coordinate, std::span<std::uint16_t> table) {
    const auto& symmetries = Symmetries::get();
    auto entry = table.begin();
    for (int value = 0; value < coordinate.count; ++value) {
        const auto pieces = coordinate.example(value);
        for (int symmetry = 0; symmetry < Symmetries::kCount; ++symmetry) {
            *entry++ = coordinate.of(symmetries.apply(pieces, symmetry));
        }
    }
}

}  // namespace cubelens::coordinate
