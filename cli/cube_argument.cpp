#include "cli/cube_argument.hpp"

#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "platform/store/text_file.hpp"
#include "solver/notation/cube_text.hpp"

namespace cubelens::cli {

std::string textOf(const std::vector<std::string>& arguments) {
    if (arguments != std::vector<std::string>{"-"}) return fmt::format("{}", fmt::join(arguments, " "));
    // One byte past the limit is enough for the parser to refuse it.
    std::string text(kLongestText + 1, '\0');
    std::cin.read(text.data(), std::ssize(text));
    text.resize(std::cin.gcount());
    return text.size() > kLongestText ? text : asUtf8(text);
}

void declareSize(Options& declare, int& size, int largest) {
    declare.number("--size", {Puzzle::kSmallest, largest}, size, "Layers of the cube (default 3)");
}

void CubeFlags::declare(Options& options, int largest) {
    options_ = options;
    declareSize(options, size_, largest);
    options.text("--as", form_, "Read the cube as moves or as stickers, whatever it looks like");
}

Result<Cube> CubeFlags::solvable(std::string_view text, int size) const {
    return noting(cubeFormNamed(form_).and_then([&](CubeForm form) { return parseSolvableCube(text, size, form); }));
}

Result<Cube> CubeFlags::any(const std::vector<std::string>& arguments) const {
    return noting(
        cubeFormNamed(form_).and_then([&](CubeForm form) { return parseCube(textOf(arguments), size_, form); }));
}

void CubeFlags::noteUnused(const std::string& when) const {
    options_.value().noteUnused({"--as"}, when);
}

Result<Cube> CubeFlags::noting(Result<Cube> cube) const {
    if (cube && cube->size() != size_)
        options_.value().noteUnused({"--size"},
                                    fmt::format("to a cube that is written as a {0}x{0}x{0}", cube->size()));
    return cube;
}

}  // namespace cubelens::cli
