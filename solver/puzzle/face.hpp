#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace cubelens {

/// In the order of Kociemba's facelet layout. Opposite faces are three apart.
enum class Face : std::uint8_t { U, R, F, D, L, B };

/// In the order of the faces that wear them on a Western cube held white up and green front.
enum class Colour : std::uint8_t { White, Red, Green, Yellow, Orange, Blue };

constexpr int kFaceCount = 6;
constexpr int kColourCount = 6;
constexpr std::string_view kFaceLetters = "URFDLB";
constexpr std::string_view kColourLetters = "WRGYOB";
constexpr std::array kFaces{Face::U, Face::R, Face::F, Face::D, Face::L, Face::B};
constexpr std::array kColours{Colour::White, Colour::Red, Colour::Green, Colour::Yellow, Colour::Orange, Colour::Blue};

constexpr int index(Face face) {
    return static_cast<int>(face);
}
constexpr int index(Colour colour) {
    return static_cast<int>(colour);
}
constexpr char letter(Face face) {
    return kFaceLetters[index(face)];
}
constexpr char letter(Colour colour) {
    return kColourLetters[index(colour)];
}
constexpr Face opposite(Face face) {
    return kFaces[(index(face) + 3) % kFaceCount];
}

/// "top", "right", "front", "bottom", "left" or "back".
std::string_view name(Face face);
std::string_view name(Colour colour);
std::optional<Colour> colourOfLetter(char upperCase);

/// The colour of each face when the cube is solved.
using Scheme = std::array<Colour, kFaceCount>;
constexpr Scheme kWesternScheme = kColours;
constexpr Scheme kJapaneseScheme{Colour::White, Colour::Red,    Colour::Green,
                                 Colour::Blue,  Colour::Orange, Colour::Yellow};

/// A point or direction in the cube's space: x to the right, y up, z to the front.
using Vector = std::array<int, 3>;

/// A face's directions, as one looks at it in the unfolded net.
struct FaceAxes {
    Vector outward, right, down;
};

constexpr std::array<FaceAxes, kFaceCount> kFaceAxes{{
    {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
    {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
    {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}},
}};

/// Where a face lies in the unfolded net, which is four faces wide and three high.
struct NetPlace {
    int column, row;
};

constexpr std::array<NetPlace, kFaceCount> kNetPlaces{{{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {3, 1}}};

/// The faces as one reads the net.
constexpr std::array kNetOrder{Face::U, Face::L, Face::F, Face::R, Face::B, Face::D};

/// The cell that lands on `cell` when a face of size × size cells is turned clockwise by `turns` quarters.
constexpr int cellBeforeTurning(int cell, int turns, int size) {
    for (int turn = 0; turn < turns; ++turn) cell = (size - 1 - cell % size) * size + cell / size;
    return cell;
}

}  // namespace cubelens
