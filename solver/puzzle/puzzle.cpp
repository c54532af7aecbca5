#include "solver/puzzle/puzzle.hpp"

#include <algorithm>

#include "solver/puzzle/pieces.hpp"

namespace cubelens {
namespace {

/// The 3x3x3's slots, at the ends and in the middle of each row of a cube of this size.
std::vector<Slot> stretched(const auto& slots, int size) {
    std::vector<Slot> result;
    for (const auto& slot : slots) {
        auto& facelets = result.emplace_back();
        for (const int at : slot) facelets.push_back(faceletOnSize(at, size));
    }
    return result;
}

}  // namespace

const Puzzle& Puzzle::of(int size) {
    // Each is made when it is first asked for, so that a solve starts no slower for the big ones.
    constexpr auto kMakers = []<int... Sizes>(std::integer_sequence<int, Sizes...>) {
        return std::array<const Puzzle& (*)(), kLargest>{[]() -> const Puzzle& {
            static const Puzzle kPuzzle(Sizes + 1);
            return kPuzzle;
        }...};
    }(std::make_integer_sequence<int, kLargest>());
    return kMakers.at(size - 1)();
}

Puzzle::Puzzle(int size) : size_(size) {
    using enum Orbit::Kind;
    for (const auto& grip : grips()) gripSources_.push_back(stickerSources(grip, size));
    for (int turn = 0; turn < size / 2 * kFaceTurnCount; ++turn) {
        const auto move = faceTurn(turn % kFaceTurnCount);
        blockSources_.push_back(stickerSources(blockTurn(move.face, move.quarters, turn / kFaceTurnCount + 1), size));
    }
    if (size > 1) orbits_.push_back({Corners, stretched(kCornerFacelets, size)});
    if (const auto cell = fixedCell()) {
        if (size > 1) orbits_.push_back({MiddleEdges, stretched(kEdgeFacelets, size)});
        orbits_.push_back({FixedCentres});
        for (const auto face : kFaces) {
            landmarks_.push_back(index(face) * size * size + *cell);
            orbits_.back().places.push_back({landmarks_.back()});
        }
    } else {
        landmarks_ = corners().places[kAnchorCorner];
    }
    // The top face's last row lies along the front face's first.
    const int front = index(Face::F) * size * size;
    for (int column = 1; column < size / 2; ++column) {
        addOrbitOf(Wings, {(size - 1) * size + column, front + column});
        for (int row = 1; row < (size + 1) / 2; ++row) addOrbitOf(Centres, {row * size + column});
    }
}

/// The 24 grips take a wing or a centre to each place of its orbit once.
void Puzzle::addOrbitOf(Orbit::Kind kind, const Slot& slot) {
    orbits_.push_back({kind});
    for (const auto& sources : gripSources_) {
        for (auto& facelet : orbits_.back().places.emplace_back(slot)) facelet = sources[facelet];
    }
}

std::span<const int> Puzzle::blockSources(Move move) const {
    if (move != blockTurn(move.face, move.quarters, move.depth) || 2 * move.depth > size_) return {};
    return blockSources_[(move.depth - 1) * kFaceTurnCount + numberOf(move)];
}

const Orbit* Puzzle::find(Orbit::Kind kind) const {
    const auto orbit = std::ranges::find(orbits_, kind, &Orbit::kind);
    return orbit == orbits_.end() ? nullptr : &*orbit;
}

}  // namespace cubelens
