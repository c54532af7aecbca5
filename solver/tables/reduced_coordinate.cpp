#include "solver/tables/reduced_coordinate.hpp"

namespace cubelens::coordinate {

std::vector<Pieces> reduce(const Coordinate& coordinate, std::span<Reduced> reduced) {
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
    return representatives;
}

}  // namespace cubelens::coordinate
