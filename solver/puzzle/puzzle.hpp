#pragma once

#include <optional>
#include <vector>

#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// The facelets of one place for a piece: one, two or three.
using Slot = std::vector<int>;

/// The places between which turns can move a piece.
struct Orbit {
    enum class Kind : std::uint8_t { Corners, MiddleEdges, FixedCentres, Wings, Centres };

    Kind kind;
    /// Corners and middle edges are in the order of `Pieces`, and fixed centres in that of the faces. A wing cannot be
    /// flipped in its place, so its first sticker always lies on a slot's first facelet.
    std::vector<Slot> places;

    int sides() const { return static_cast<int>(places.front().size()); }
};

/// All that follows from a cube's size.
class Puzzle {
public:
    static constexpr int kSmallest = 2, kLargest = 17;
    /// The largest that is read from pictures.
    static constexpr int kLargestRead = 9;
    /// From this size up a cube has wings, and centres that move.
    static constexpr int kSmallestBig = 4;

    /// Also of size 1, whose facelets are the six faces.
    static const Puzzle& of(int size);

    int size() const { return size_; }
    int stickerCount() const { return kFaceCount * size_ * size_; }
    /// Each facelet is in one slot of one orbit.
    const std::vector<Orbit>& orbits() const { return orbits_; }
    /// The first orbit of this kind, or null.
    const Orbit* find(Orbit::Kind kind) const;
    const Orbit& corners() const { return orbits_.front(); }
    Face faceOf(int facelet) const { return kFaces[facelet / (size_ * size_)]; }

    /// The cell of each face that no face turn moves, on a cube of odd size.
    std::optional<int> fixedCell() const { return size_ % 2 == 1 ? std::optional(size_ * size_ / 2) : std::nullopt; }
    /// The facelets that tell how the cube is held: the fixed centres, or else the bottom-back-left corner.
    const std::vector<int>& landmarks() const { return landmarks_; }
    /// For each of `grips()`, the facelet from which it brings each sticker.
    const std::vector<std::vector<int>>& gripSources() const { return gripSources_; }
    /// The same for a turn of an outer block that is at most half of the cube. It is empty for any other move.
    std::span<const int> blockSources(Move move) const;

private:
    explicit Puzzle(int size);
    void addOrbitOf(Orbit::Kind kind, const Slot& slot);

    int size_;
    std::vector<std::vector<int>> gripSources_, blockSources_;
    std::vector<Orbit> orbits_;
    std::vector<int> landmarks_;
};

}  // namespace cubelens
