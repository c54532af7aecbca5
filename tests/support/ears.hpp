#pragma once

#include <regex>

#include "solver/puzzle/cube.hpp"

namespace cubelens::test {

/// The words that a person knows. They are written out here, so that a wrong translation is not understood.
struct Tongue {
    const char* code;
    const char *stop, *turn, *whole, *wide, *inner, *twice, *tilt, *hold;
    /// By face. A way is that of the face's clockwise turn.
    std::array<const char*, kFaceCount> sides, names, ways;
    std::array<const char*, kColourCount> colours;
};

inline const std::array<Tongue, 3> kTongues{
    {{"en",
      "[.!] ?",
      "Turn ",
      "whole cube",
      "the (\\d) \\w+ layers",
      "layer (\\d) from",
      "twice",
      "[Tt]ilt",
      "Hold the cube (with|so)",
      {"top layer", "right side", "front side", "bottom layer", "left side", "back side"},
      {"top", "right", "front", "bottom", "left", "back"},
      {"to the left", "away from you", " clockwise", "to the right", "towards you", "anticlockwise"},
      {"white", "red", "green", "yellow", "orange", "blue"}},
     {"es",
      "[.!] ?",
      "Gira ",
      "todo el cubo",
      "las (\\d) capas",
      "capa (\\d) desde",
      "dos veces",
      "[Ii]nclina",
      "Sujeta el cubo",
      {"capa de arriba", "cara derecha", "cara de delante", "capa de abajo", "cara izquierda", "cara de atrás"},
      {"arriba", "derecha", "delante", "abajo", "izquierda", "detrás"},
      {"hacia la izquierda", "hacia fuera", "sentido horario", "hacia la derecha", "hacia ti", "antihorario"},
      {"blanco", "rojo", "verde", "amarillo", "naranja", "azul"}},
     {"zh_CN",
      "(。|！) ?",
      "把",
      "整个魔方",
      "面的 (\\d) 层",
      "第 (\\d) 层",
      "两下",
      "倾斜",
      "拿好魔方",
      {"顶层", "右面", "前面", "底层", "左面", "后面"},
      {"上", "右", "前", "下", "左", "后"},
      {"向左", "向外", "顺时针", "向右", "向自己", "逆时针"},
      {"白色", "红色", "绿色", "黄色", "橙色", "蓝色"}}}};

/// The places in the list of those words that the text has, as they come in it.
std::vector<int> inOrder(const std::string& text, const auto& words) {
    std::vector<int> found;
    for (std::size_t at = 0; at < text.size(); ++at) {
        for (int number = 0; number < std::ssize(words); ++number) {
            if (std::string_view(text).substr(at).starts_with(words[number])) found.push_back(number);
        }
    }
    return found;
}

/// By two centres, or by the three colours of a corner.
inline std::optional<Moves> gripNamed(const std::string& sentence, const Tongue& tongue, const Cube& cube) {
    const int cells = cube.stickersPerFace();
    const auto colours = inOrder(sentence, tongue.colours);
    const auto places = colours.size() == 2 ? std::vector{cells / 2, 2 * cells + cells / 2}
                                            : std::vector{cells - 1, 2 * cells + cube.size() - 1, cells};
    for (const auto& grip : grips()) {
        const auto colourAt = [held = cube * grip](int facelet) { return index(held[facelet]); };
        if (!grip.empty() && std::ranges::equal(places, colours, {}, colourAt)) return grip;
    }
    return std::nullopt;
}

/// What a sentence makes a person do with the cube as they hold it. With no moves, it is to tilt it.
inline std::optional<Moves> understood(const std::string& sentence, const Tongue& tongue, const Cube& cube) {
    std::smatch match;
    const auto has = [&](const char* pattern) { return std::regex_search(sentence, match, std::regex(pattern)); };
    if (has(tongue.tilt)) return Moves();
    if (has(tongue.hold)) return gripNamed(sentence, tongue, cube);
    if (!has(tongue.turn)) return std::nullopt;
    const std::string rest = match.suffix();
    const auto ways = inOrder(rest, tongue.ways);
    const auto sides = inOrder(rest, tongue.sides);
    if (ways.empty() && !has(tongue.twice)) return std::nullopt;
    Move move;
    if (has(tongue.whole)) {
        move = {kFaces[ways.at(0) % 3], 1, Move::Kind::Rotation};
    } else if (const bool isWide = has(tongue.wide); isWide || has(tongue.inner)) {
        move = {kFaces[inOrder(rest, tongue.names).at(0)], 1, isWide ? Move::Kind::Wide : Move::Kind::Layer,
                static_cast<std::uint8_t>(std::stoi(match[1]))};
    } else if (sides.empty()) {
        return std::nullopt;
    } else {
        move.face = kFaces[sides.front()];
    }
    move.quarters = has(tongue.twice) ? 2 : ways.at(0) == index(move.face) ? 1 : 3;
    return Moves{move};
}

inline std::vector<std::string> sentencesOf(const std::string& words, const Tongue& tongue) {
    const std::regex stop(tongue.stop);
    return {std::sregex_token_iterator(words.begin(), words.end(), stop, -1), {}};
}

}  // namespace cubelens::test
