#pragma once

#include <optional>

#include "data/error.hpp"

namespace cubelens {

/// What a puzzle's name says of the scrambles under it.
struct PuzzleType {
    enum class Style : std::uint8_t {
        Plain,
        Blocks,   ///< 2L, and L with a raised 2, are two layers.
        Several,  ///< One attempt has a scramble on each line.
    };

    std::optional<int> size;  ///< Unset, it may be any.
    Style style = Style::Plain;
};

/// The cube that a link, a timer or a competition calls 4x4x4, 4x4 BLD, 4 or 444wca. Any name that is not known to be a
/// cube's is refused.
Result<PuzzleType> puzzleNamed(std::string_view name);

/// The same for a title, where one of its words is a puzzle's name.
std::optional<Result<PuzzleType>> puzzleIn(std::string_view title);

/// The same for a cell or a field that has no heading to say what it is.
std::optional<Result<PuzzleType>> puzzleAlone(std::string_view cell);

/// Whether a column or a field that is called so names the puzzle.
bool isPuzzleHeading(std::string_view heading);

}  // namespace cubelens
