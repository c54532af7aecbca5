#include "cli/face_prompts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/line_editor.hpp"
#include "data/text.hpp"
#include "platform/console/reporter.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/net_text.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::cli {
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
bool askForFace(Cube& cube, Face face) {
    const auto prompt =
        fmt::format("{} ({}): ", name(face), std::ranges::find(kPrompts, face, &Prompt::face)->howToSee);
    while (const auto line = askLine(prompt)) {
        const auto stickers = parseFace(*line, cube.size());
        if (!stickers) {
            notice(stickers.error().message);
            continue;
        }
        for (int cell = 0; cell < cube.stickersPerFace(); ++cell)
            cube[index(face) * cube.stickersPerFace() + cell] = (*stickers)[cell];
        return true;
    }
    return false;
}

std::optional<Face> askWhichFace() {
    while (const auto line = askLine("Which face is wrong: top, front, right, back, left or bottom? ")) {
        const auto* const face = std::ranges::find(kFaces, lowerCase(*line), [](Face known) { return name(known); });
        if (face != kFaces.end()) return *face;
    }
    return std::nullopt;
}

}  // namespace

Result<Cube> askForCube(int size) {
    Cube cube(size);
    notice(
        fmt::format("Hold the cube any way, and come back to that grip before each face. Type each face's {} colours\n"
                    "row by row, as the letters w y r o g b.",
                    cube.stickersPerFace()));
    for (const auto& prompt : kPrompts) {
        if (!askForFace(cube, prompt.face))
            return fail(ErrorCode::BadLength,
                        "The input ended before all six faces were given. Name a cube, or type them all.");
    }
    for (auto checked = validate(cube); !checked; checked = validate(cube)) {
        notice(fmt::format("\n{}\n\n{}", netText(cube), checked.error().message));
        auto face = mistypedFace(cube);
        if (face) notice(fmt::format("The slip seems to be on the {}.", name(*face)));
        if (!face) face = askWhichFace();
        const auto before = cube;
        if (!face || !askForFace(cube, *face)) return fail(checked.error());
        // The guess was wrong, so the user chooses.
        if (cube != before) continue;
        face = askWhichFace();
        if (!face || !askForFace(cube, *face)) return fail(checked.error());
    }
    return cube;
}

}  // namespace cubelens::cli
