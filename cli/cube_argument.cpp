#include "cli/cube_argument.hpp"

#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "platform/store/text_file.hpp"

namespace cubelens::cli {

std::string textOf(const std::vector<std::string>& arguments) {
    if (arguments != std::vector<std::string>{"-"}) return fmt::format("{}", fmt::join(arguments, " "));
    // One byte past the limit is enough for the parser to refuse it.
    std::string text(kLongestText + 1, '\0');
    std::cin.read(text.data(), std::ssize(text));
    text.resize(std::cin.gcount());
    return text.size() > kLongestText ? text : asUtf8(text);
}

void tellReadAs(const std::string& readAs, const Reporter& reporter, const std::string& where) {
    if (!reporter.json && !readAs.empty()) notice((where.empty() ? "" : where + ": ") + sayReadAs(readAs));
}

void declareSize(Options& declare, int& size) {
    declare.number("--size", {Puzzle::kSmallest, Puzzle::kLargest}, size, "Layers of the cube (default 3)");
}

void CubeFlags::declare(Options& options, int largest) {
    options_ = options;
    options.number(
        "--size", {Puzzle::kSmallest, largest}, [this](auto size) { size_ = size; },
        "Layers of the cube (default: what its file or its scramble shows, or else 3)");
    options.text("--as", form_, "Read the cube as moves or as stickers, whatever it looks like");
}

Result<ReadCube> CubeFlags::read(decltype(readCube) reader, std::string_view text, Sizing sizing) const {
    sizing.size = size_;
    auto found = cubeFormNamed(form_).and_then([&](CubeForm form) { return reader(text, sizing, form); });
    if (found && size_ && found->cube.size() != size_)
        options_.value().noteUnused({"--size"},
                                    fmt::format("to a cube that is written as a {0}x{0}x{0}", found->cube.size()));
    return found;
}

Result<ReadCube> CubeFlags::solvable(std::string_view text, Sizing sizing) const {
    return read(readSolvableCube, text, sizing);
}

Result<Net> CubeFlags::target(std::string_view text, const Cube& cube) const {
    auto found =
        cubeFormNamed(form_).and_then([&](CubeForm form) { return readNet(text, {size_, cube.size()}, form); });
    if (!found) return fail(found.error().code, "In --to: " + found.error().message);
    return found;
}

Result<CubeFlags::Turned> CubeFlags::turned(const std::vector<std::string>& from, const std::vector<std::string>& moves,
                                            bool solvable) const {
    if (from.empty()) {
        options_.value().noteUnused({"--as"}, "without --from");
        return readScramble(textOf(moves), {size_}).map([](const SizedMoves& scramble) {
            return Turned{Cube(scramble.size), scramble.moves, describe(scramble)};
        });
    }
    const auto start = read(solvable ? readSolvableCube : readCube, textOf(from), {});
    if (!start) return fail(start.error());
    return readMovesFor(start->cube, textOf(moves)).map([&](const Moves& turns) {
        return Turned{start->cube, turns, start->readAs};
    });
}

}  // namespace cubelens::cli
