#include "solver/course/picture.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include "solver/puzzle/pieces.hpp"

namespace cubelens::course {
namespace {

/// The same for every sticker of a 3x3x3's piece.
Vector cubeletOf(int facelet) {
    auto place = stickerPosition(facelet, 3);
    for (auto& along : place) along = std::clamp(along, -2, 2);
    return place;
}

}  // namespace

Picture::Picture(std::string_view text, View seenFrom, int cubeSize)
    : view(seenFrom), size(cubeSize), drawnAt(cubeSize) {
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) {
        const auto equals = std::min(word.find('='), word.size());
        for (const char face : word[0] == 'S' ? std::string("FRBL") : word.substr(0, 1)) {
            for (const char cell : word.substr(1, equals - 1))
                marks.push_back({static_cast<int>(kFaceLetters.find(face)) * size * size +
                                     std::stoi(std::string{cell}, nullptr, 36),
                                 equals < word.size() ? word.back() : face});
        }
    }
}

Picture Picture::before(std::string_view text) const {
    auto picture = *this;
    picture.background = Picture(text, view, size).marks;
    return picture;
}

std::string Picture::signs(bool withBackground) const {
    std::string own(Cube(size).stickerCount(), '.');
    for (const auto& [facelet, sign] : withBackground ? background : std::vector<Mark>()) own[facelet] = sign;
    for (const auto& [facelet, sign] : marks) own[facelet] = sign;
    if (drawnAt == size) return own;
    // All the inner layers stand for the 3x3x3's middle one.
    const auto band = [this](int place) { return place == 0 ? 0 : place == drawnAt - 1 ? 2 : 1; };
    std::string stretched;
    for (int at = 0; at < kFaceCount * drawnAt * drawnAt; ++at)
        stretched += own[at / (drawnAt * drawnAt) * 9 + band(at / drawnAt % drawnAt) * 3 + band(at % drawnAt)];
    return stretched;
}

bool Picture::fits(std::span<const Colour> stickers) const {
    const auto hasColourOf = [&](int facelet, int face) {
        return stickers[facelet] == stickers[9 * kFaceLetters.find(static_cast<char>(face)) + 4];
    };
    return std::ranges::all_of(marks, [&](const Mark& mark) {
        if (std::isupper(mark.sign) != 0) return hasColourOf(mark.facelet, mark.sign);
        if (std::isdigit(mark.sign) != 0)
            return stickers[mark.facelet] == stickers[std::ranges::find(marks, mark.sign, &Mark::sign)->facelet];
        return std::ranges::any_of(marks, [&](const Mark& other) {
            return std::islower(other.sign) != 0 && !hasColourOf(other.facelet, std::toupper(other.sign)) &&
                   cubeletOf(other.facelet) == cubeletOf(mark.facelet);
        });
    });
}

}  // namespace cubelens::course
