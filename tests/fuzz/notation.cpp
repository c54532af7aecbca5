#include <sstream>

#include "solver/notation/cube_list.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/net_text.hpp"
#include "solver/puzzle/validity.hpp"
#include "tests/fuzz/fuzz.hpp"

void cubelens::fuzz::parse(std::string_view bytes) {
    const int size = 2 + static_cast<int>(bytes.size() % 3);
    const auto moves = parseMoves(bytes, size);
    // Turning a cube thousands of times would only slow the fuzzer.
    if (moves && moves->size() > 200) return;
    if (moves) require(Cube(size) * parseMoves(toText(*moves), size).value() == Cube(size) * *moves);
    if (const auto cube = parseSolvableCube(bytes, size))
        require(validate(readCube(colourLetters(*cube)).value().cube).has_value());
    if (const auto facelet = faceletNamed(bytes, size)) require(*facelet < kFaceCount * size * size);
    std::ignore = readCube(bytes.substr(0, 400));
    std::ignore = parseFace(bytes, size);
    std::istringstream in{std::string(bytes)};
    CubeList list(
        [&, line = std::string()]() mutable { return std::getline(in, line) ? std::optional(line) : std::nullopt; });
    while (const auto entry = list.next()) require(!entry->where.empty());
}
