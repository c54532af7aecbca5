#pragma once

#include <deque>

#include "solver/notation/scramble_text.hpp"

namespace cubelens {

/// What a file says of a scramble's puzzle, if anything. An error is one that is no cube.
using Naming = std::optional<Result<PuzzleType>>;

/// A cube's place in a file.
struct ListedCube {
    std::string where;         ///< Such as "Line 7".
    Result<std::string> text;  ///< For `readCube`.
    Sizing sizing;
};

/// Adds the cube, or each of them where a relay or a multi-blind attempt has several in one text.
void addCubes(std::deque<ListedCube>& list, const std::string& where, Result<std::string> text, const Naming& puzzle,
              bool timed);

/// The cubes of this program's own lines, of a timer's or a competition's export, or of any JSON that keeps them under
/// such names. None where the text is no JSON.
std::deque<ListedCube> cubesInJson(const std::string& text, const std::string& where, const Naming& puzzle);

}  // namespace cubelens
