#pragma once

#include <compare>
#include <span>
#include <string>
#include <vector>

#include "solver/puzzle/face.hpp"
#include "solver/puzzle/move.hpp"

namespace cubelens {

class Puzzle;

/// The stickers of a cube of any size: faces in the order U R F D L B, each row by row.
/// Any colouring can be held, solvable or not.
class Cube {
public:
    /// A solved cube.
    explicit Cube(int size = 3, const Scheme& scheme = kWesternScheme);
    /// There must be 6 × size × size stickers.
    Cube(int size, std::vector<Colour> stickers);

    int size() const { return size_; }
    const Puzzle& puzzle() const;
    int stickersPerFace() const { return size_ * size_; }
    int stickerCount() const { return kFaceCount * stickersPerFace(); }
    std::span<const Colour> stickers() const { return stickers_; }
    Colour operator[](int facelet) const { return stickers_[facelet]; }
    Colour& operator[](int facelet) { return stickers_[facelet]; }

    /// The middle sticker of each face, on a cube of odd size.
    Scheme centres() const;
    /// Whether every face is one colour.
    bool isSolved() const;

    /// The move must fit this size.
    Cube& operator*=(Move move);
    Cube& operator*=(const Moves& moves);

    auto operator<=>(const Cube&) const = default;

private:
    int size_;
    std::vector<Colour> stickers_;
};

inline Cube operator*(Cube cube, const Moves& moves) {
    return cube *= moves;
}

/// The centre of a sticker, in half stickers from the centre of the cube.
Vector stickerPosition(int facelet, int size);

/// For each facelet, the facelet whose sticker the move brings there.
std::vector<int> stickerSources(Move move, int size);
std::vector<int> stickerSources(const Moves& moves, int size);

/// The cube with each facelet's sticker taken from its source.
Cube permuted(const Cube& cube, std::span<const int> sources);

/// The rotations that lead to each of the 24 ways to hold a cube. The first is empty.
const std::vector<Moves>& grips();

/// The place in `grips()` of what these rotations come to.
int gripAfter(const Moves& rotations);

/// The same moves, as someone names them who has first made these rotations.
Moves inGrip(Moves moves, const Moves& rotations);
inline Move inGrip(Move move, const Moves& rotations) {
    return inGrip(Moves{move}, rotations).front();
}

/// Whether one is the other in some grip.
bool isSameCube(const Cube& a, const Cube& b);

/// Where a mirror at the cube's side shows a facelet.
int mirroredFacelet(int facelet, int size);

/// The cube as a mirror at its side shows it.
Cube mirrorImage(const Cube& cube);

/// The cube with every sticker of `from[i]` repainted in `to[i]`.
Cube repainted(Cube cube, const Scheme& from, const Scheme& to);

/// The stickers as the letters W R G Y O B.
std::string colourLetters(const Cube& cube);

/// The stickers as the letters of the faces that wear their colours in `scheme`.
std::string faceLetters(const Cube& cube, const Scheme& scheme);

}  // namespace cubelens
