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

}  // namespace cubelens::cli
