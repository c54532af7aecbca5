#pragma once

#include "solver/notation/puzzle_name.hpp"
#include "solver/puzzle/move.hpp"

/// Which cube a scramble is for.
namespace cubelens {

/// What is known of that, beside the moves themselves.
struct Sizing {
    std::optional<int> size;  ///< The user's word.
    /// Of the cube that is at hand. It is taken unless the moves were plainly made for another.
    int usual = 3;
    /// By its file, which overrules the rest.
    std::optional<PuzzleType> named;
    /// It is one of a timer's times. Those were made by a program, for a puzzle that the file may not name rightly.
    bool timed = false;
};

struct SizedMoves {
    int size;
    Moves moves;
};

/// Without a name or the user's word, the size is that for which competitions make such scrambles, or else the usual.
/// Moves that belie their file, or that are plainly for another puzzle, are refused.
Result<SizedMoves> readScramble(std::string text, Sizing sizing);

/// Whether each of several lines is a whole scramble.
bool holdsSeveralScrambles(std::string_view text);

/// The moves, followed by a comment that names their size where they do not show it themselves.
std::string scrambleText(const Moves& moves, int size);

}  // namespace cubelens
