#include "solver/puzzle/cube.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

int dot(const Vector& a, const Vector& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

int faceletAt(const Vector& position, int size) {
    int face = 0;
    while (dot(position, kFaceAxes[face].outward) != size) ++face;
    const int row = (dot(position, kFaceAxes[face].down) + size - 1) / 2;
    const int column = (dot(position, kFaceAxes[face].right) + size - 1) / 2;
    return (face * size + row) * size + column;
}

Vector turnedClockwise(const Vector& position, const FaceAxes& axes) {
    const int height = dot(position, axes.outward);
    const int across = dot(position, axes.right);
    const int along = dot(position, axes.down);
    Vector turned{};
    for (int k = 0; k < 3; ++k) turned[k] = height * axes.outward[k] + across * axes.down[k] - along * axes.right[k];
    return turned;
}

}  // namespace

Cube::Cube(int size, const Scheme& scheme) : size_(size) {
    for (const auto colour : scheme) stickers_.insert(stickers_.end(), stickersPerFace(), colour);
}

Cube::Cube(int size, std::vector<Colour> stickers) : size_(size), stickers_(std::move(stickers)) {
    assert(std::ssize(stickers_) == stickerCount());
}

const Puzzle& Cube::puzzle() const {
    return Puzzle::of(size_);
}

Scheme Cube::centres() const {
    Scheme scheme{};
    for (int face = 0; face < kFaceCount; ++face) {
        scheme[face] = stickers_[face * stickersPerFace() + stickersPerFace() / 2];
    }
    return scheme;
}

bool Cube::isSolved() const {
    for (int facelet = 0; facelet < stickerCount(); ++facelet) {
        if (stickers_[facelet] != stickers_[facelet - facelet % stickersPerFace()]) return false;
    }
    return true;
}

Cube& Cube::operator*=(Move move) {
    const auto known = size_ <= Puzzle::kLargest ? puzzle().blockSources(move) : std::span<const int>();
    return *this = known.empty() ? permuted(*this, stickerSources(move, size_)) : permuted(*this, known);
}

Cube& Cube::operator*=(const Moves& moves) {
    for (const auto move : moves) *this *= move;
    return *this;
}

Cube permuted(const Cube& cube, std::span<const int> sources) {
    auto after = cube;
    std::ranges::transform(sources, &after[0], [from = cube.stickers()](int source) { return from[source]; });
    return after;
}

Vector stickerPosition(int facelet, int size) {
    const auto& axes = kFaceAxes[facelet / (size * size)];
    const int down = 2 * (facelet / size % size) + 1 - size;
    const int right = 2 * (facelet % size) + 1 - size;
    Vector position{};
    for (int k = 0; k < 3; ++k) position[k] = size * axes.outward[k] + right * axes.right[k] + down * axes.down[k];
    return position;
}

std::vector<int> stickerSources(Move move, int size) {
    assert(fits(move, size));
    const auto& axes = kFaceAxes[index(move.face)];
    const auto [first, last] = layers(move, size);
    const int count = kFaceCount * size * size;
    std::vector<int> sources(count);
    std::iota(sources.begin(), sources.end(), 0);
    for (int facelet = 0; facelet < count; ++facelet) {
        auto position = stickerPosition(facelet, size);
        const int layer = std::min(size - 1, (size - dot(position, axes.outward)) / 2);
        if (layer < first || layer > last) continue;
        for (int quarter = 0; quarter < move.quarters; ++quarter) position = turnedClockwise(position, axes);
        sources[faceletAt(position, size)] = facelet;
    }
    return sources;
}

std::vector<int> stickerSources(const Moves& moves, int size) {
    std::vector<int> sources(kFaceCount * size * size);
    std::iota(sources.begin(), sources.end(), 0);
    for (const auto move : moves) {
        auto next = stickerSources(move, size);
        for (auto& source : next) source = sources[source];
        sources = next;
    }
    return sources;
}

const std::vector<Moves>& grips() {
    static const auto kGrips = [] {
        const auto rotation = [](Face face, std::uint8_t quarters) {
            return Move{face, quarters, Move::Kind::Rotation};
        };
        std::vector<Moves> all;
        for (const auto& tip :
             {Moves{}, Moves{rotation(Face::R, 1)}, Moves{rotation(Face::R, 2)}, Moves{rotation(Face::R, 3)},
              Moves{rotation(Face::F, 1)}, Moves{rotation(Face::F, 3)}}) {
            for (std::uint8_t spin = 0; spin < 4; ++spin) {
                all.push_back(tip);
                if (spin > 0) all.back().push_back(rotation(Face::U, spin));
            }
        }
        return all;
    }();
    return kGrips;
}

int gripAfter(const Moves& rotations) {
    const auto held = [](const Moves& grip) { return Cube(1) * grip; };
    return static_cast<int>(std::ranges::find(grips(), held(rotations), held) - grips().begin());
}

Moves inGrip(Moves moves, const Moves& rotations) {
    const auto back = Cube(1) * inverse(rotations);
    for (auto& move : moves) {
        move.face = kFaces[index(back[index(move.face)])];
        const bool hasLetter = move.kind == Move::Kind::Slice
                                   ? move.face == Face::L || move.face == Face::D || move.face == Face::F
                                   : move.kind != Move::Kind::Rotation || index(move.face) < index(Face::D);
        if (!hasLetter) move = inverse(Move{opposite(move.face), move.quarters, move.kind, move.depth});
    }
    return moves;
}

bool isSameCube(const Cube& a, const Cube& b) {
    return a.size() == b.size() && std::ranges::any_of(a.puzzle().gripSources(), [&](const auto& sources) {
               return std::ranges::equal(sources, b.stickers(), {}, [&](int facelet) { return a[facelet]; });
           });
}

int mirroredFacelet(int facelet, int size) {
    auto position = stickerPosition(facelet, size);
    position[0] = -position[0];
    return faceletAt(position, size);
}

Cube mirrorImage(const Cube& cube) {
    Cube image = cube;
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) {
        image[mirroredFacelet(facelet, cube.size())] = cube[facelet];
    }
    return image;
}

Cube repainted(Cube cube, const Scheme& from, const Scheme& to) {
    Scheme paint = kColours;
    for (int face = 0; face < kFaceCount; ++face) paint[index(from[face])] = to[face];
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) cube[facelet] = paint[index(cube[facelet])];
    return cube;
}

std::string colourLetters(const Cube& cube) {
    std::string letters;
    for (const auto colour : cube.stickers()) letters += letter(colour);
    return letters;
}

std::string faceLetters(const Cube& cube, const Scheme& scheme) {
    const auto western = repainted(cube, scheme, kWesternScheme);
    std::string letters;
    for (const auto colour : western.stickers()) letters += kFaceLetters[index(colour)];
    return letters;
}

}  // namespace cubelens
