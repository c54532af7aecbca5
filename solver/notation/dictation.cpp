#include "solver/notation/dictation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "data/text.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/net_text.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens {
namespace {

struct Prompt {
    Face face;
    const char* howToSee;
};

constexpr std::array kPrompts{
    Prompt{Face::U, "tip the top towards you"},    Prompt{Face::F, "as you hold it"},
    Prompt{Face::R, "turn the right side to you"}, Prompt{Face::B, "turn the cube round, top still up"},
    Prompt{Face::L, "turn the left side to you"},  Prompt{Face::D, "tip the bottom towards you"}};

/// False at the end of the input.
bool askForFace(Cube& cube, Face face, const Typist& typist) {
    const auto prompt =
        fmt::format("{} ({}): ", name(face), std::ranges::find(kPrompts, face, &Prompt::face)->howToSee);
    while (const auto line = typist.ask(prompt)) {
        const auto stickers = parseFace(*line, cube.size());
        if (!stickers) {
            typist.tell(stickers.error().message);
            continue;
        }
        for (int cell = 0; cell < cube.stickersPerFace(); ++cell)
            cube[index(face) * cube.stickersPerFace() + cell] = (*stickers)[cell];
        return true;
    }
    return false;
}

std::optional<Face> askWhichFace(const Typist& typist) {
    while (const auto line = typist.ask("Which face is wrong: top, front, right, back, left or bottom? ")) {
        const auto face = std::ranges::find(kFaces, lowerCase(*line), [](Face known) { return name(known); });
        if (face != kFaces.end()) return *face;
    }
    return std::nullopt;
}

}  // namespace

Result<Cube> askForCube(int size, const Typist& typist) {
    Cube cube(size);
    typist.tell(
        fmt::format("Hold the cube any way, and come back to that grip before each face. Type each face's {} colours\n"
                    "row by row, as the letters w y r o g b.",
                    cube.stickersPerFace()));
    for (const auto& prompt : kPrompts) {
        if (!askForFace(cube, prompt.face, typist))
            return fail(ErrorCode::BadLength,
                        "The input ended before all six faces were given. Name a cube, or type them all.");
    }
    for (auto checked = validate(cube); !checked; checked = validate(cube)) {
        typist.tell(fmt::format("\n{}\n\n{}", netText(cube), checked.error().message));
        auto face = mistypedFace(cube);
        if (face) typist.tell(fmt::format("The slip seems to be on the {}.", name(*face)));
        if (!face) face = askWhichFace(typist);
        const auto before = cube;
        if (!face || !askForFace(cube, *face, typist)) return fail(checked.error());
        // The guess was wrong, so the user chooses.
        if (cube != before) continue;
        face = askWhichFace(typist);
        if (!face || !askForFace(cube, *face, typist)) return fail(checked.error());
    }
    return cube;
}

}  // namespace cubelens
