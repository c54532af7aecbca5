#include "solver/tables/symmetry.hpp"

#include <algorithm>

namespace cubelens {
namespace {

constexpr std::array<std::uint8_t, kEdgeCount> kEdgeImage{2, 1, 0, 3, 6, 5, 4, 7, 9, 8, 11, 10};

/// Left and right change places.
Pieces reflected(const Pieces& pieces) {
    constexpr std::array<std::uint8_t, kCornerCount> kCornerImage{1, 0, 3, 2, 5, 4, 7, 6};

    constexpr std::array<std::uint8_t, 3> kTwistImage{0, 2, 1};
    Pieces image;
    for (int slot = 0; slot < kCornerCount; ++slot) {
        image.corner[kCornerImage[slot]] = kCornerImage[pieces.corner[slot]];
        image.twist[kCornerImage[slot]] = kTwistImage[pieces.twist[slot]];
    }
    for (int slot = 0; slot < kEdgeCount; ++slot) {
        image.edge[kEdgeImage[slot]] = kEdgeImage[pieces.edge[slot]];
        image.flip[kEdgeImage[slot]] = pieces.flip[slot];
    }
    return image;
}

}  // namespace

int faceTurnNumber(const Pieces& pieces) {
    return static_cast<int>(std::ranges::find(faceTurnPieces(), pieces) - faceTurnPieces().begin());
}

const Symmetries& Symmetries::get() {
    static const Symmetries kSymmetries;
    return kSymmetries;
}

Symmetries::Symmetries() {
    const auto spin = piecesOf({Face::U, 1, Move::Kind::Rotation});
    const auto upsideDown = piecesOf({Face::F, 2, Move::Kind::Rotation});
    for (int k = 1; k < kCount / 2; ++k) {
        rotations_[k] = k == 4 ? upsideDown : rotations_[k - 1] * spin;
        undoings_[k] = cubelens::inverse(rotations_[k]);
    }
    for (int symmetry = 0; symmetry < kCount; ++symmetry) {
        for (int number = 0; number < kFaceTurnCount; ++number) {
            turns_[symmetry][number] = faceTurnNumber(apply(faceTurnPieces()[number], symmetry));
        }
    }
    // What a symmetry does to the face turns identifies it.
    for (int first = 0; first < kCount; ++first) {
        for (int second = 0; second < kCount; ++second) {
            auto both = turns_[first];
            for (auto& number : both) number = turns_[second][number];
            if (both == turns_[0]) inverses_[first] = second;
        }
    }
}

Pieces Symmetries::movingEdges(int symmetry) const {
    return rotations_[symmetry / 2] * (symmetry % 2 == 0 ? Pieces() : Pieces{.edge = kEdgeImage});
}

Pieces Symmetries::apply(const Pieces& pieces, int symmetry) const {
    const auto turned = undoings_[symmetry / 2] * pieces * rotations_[symmetry / 2];
    return symmetry % 2 == 0 ? turned : reflected(turned);
}

}  // namespace cubelens
