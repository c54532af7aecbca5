#pragma once

#include "data/error.hpp"
#include "solver/puzzle/move.hpp"

namespace cubelens {

/// A row of olls.csv, plls.csv or patterns.csv.
struct NamedMoves {
    std::string name;
    Moves moves;
    std::string where;  ///< Such as "olls.csv, line 7", for messages.
};

using MoveList = std::vector<NamedMoves>;

/// Rows of a name and moves, or of any columns under headings. A title is skipped.
Result<MoveList> parseMoveList(std::string_view text, const std::string& origin);

/// One of the three files, as built in.
MoveList builtInMoveList(const std::string& fileName);

/// The row of this name, whatever its letter case and punctuation.
Result<NamedMoves> findPattern(const MoveList& patterns, std::string_view name);

}  // namespace cubelens
