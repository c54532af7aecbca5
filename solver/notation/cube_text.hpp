#pragma once

#include <string_view>

#include "data/error.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/scramble_text.hpp"
#include "solver/puzzle/net.hpp"

namespace cubelens {

enum class CubeForm : std::uint8_t { Any, Scramble, Stickers };

/// "moves" or "stickers". An empty name is any.
Result<CubeForm> cubeFormNamed(std::string_view name);

struct ReadCube {
    Cube cube;
    Text readAs;  ///< Such as "a 4x4x4 scramble of 44 turns".
};

/// Reads a cube from stickers, pieces, a scramble or a link; docs/commands.md lists the forms. Stickers tell their own
/// size. The cube need not be solvable, unless some stickers are ?, which are then worked out from the rest.
Result<ReadCube> readCube(std::string_view text, const Sizing& sizing = {}, CubeForm form = CubeForm::Any);

/// The same, but refuses a cube that cannot be solved. Where the stickers would be solvable in another program's
/// layout, the message says so.
Result<ReadCube> readSolvableCube(std::string_view text, const Sizing& sizing = {}, CubeForm form = CubeForm::Any);

/// The same, but each ? stays blank.
Result<Net> readNet(std::string_view text, const Sizing& sizing = {}, CubeForm form = CubeForm::Any);

/// The cube alone.
Result<Cube> parseSolvableCube(std::string_view text, std::optional<int> size = {});

/// A scramble that is to be made on this cube, and so must not name another size.
Result<Moves> readMovesFor(const Cube& cube, const std::string& text);

/// Such as "a 4x4x4 scramble of 44 turns".
Text describe(const SizedMoves& scramble);
/// The sentence that tells the user how their text was read.
Text sayReadAs(const Text& readAs);

/// One face, in colour letters.
Result<std::vector<Colour>> parseFace(std::string_view text, int size);

}  // namespace cubelens
