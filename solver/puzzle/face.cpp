#include "solver/puzzle/face.hpp"

#include "data/language.hpp"

namespace cubelens {

std::string_view name(Face face) {
    constexpr std::array<std::string_view, kFaceCount> kNames{phrase("top"),    phrase("right"), phrase("front"),
                                                              phrase("bottom"), phrase("left"),  phrase("back")};
    return kNames[index(face)];
}

std::string_view name(Colour colour) {
    constexpr std::array<std::string_view, kColourCount> kNames{phrase("white"),  phrase("red"),    phrase("green"),
                                                                phrase("yellow"), phrase("orange"), phrase("blue")};
    return kNames[index(colour)];
}

std::optional<Colour> colourOfLetter(char upperCase) {
    const auto at = kColourLetters.find(upperCase);
    if (at == std::string_view::npos) return std::nullopt;
    return kColours[at];
}

}  // namespace cubelens
