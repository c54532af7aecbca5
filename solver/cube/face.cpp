#include "solver/cube/face.hpp"

namespace cubelens {

std::string_view name(Face face) {
    constexpr std::array<std::string_view, kFaceCount> kNames{"top", "right", "front", "bottom", "left", "back"};
    return kNames[index(face)];
}

std::string_view name(Colour colour) {
    constexpr std::array<std::string_view, kColourCount> kNames{"white", "red", "green", "yellow", "orange", "blue"};
    return kNames[index(colour)];
}

std::optional<Colour> colourOfLetter(char upperCase) {
    const auto at = kColourLetters.find(upperCase);
    if (at == std::string_view::npos) return std::nullopt;
    return kColours[at];
}

}  // namespace cubelens
