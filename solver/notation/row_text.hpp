#pragma once

#include "data/error.hpp"

/// What timers, scramble sheets and spreadsheets put around a cube on its line.
namespace cubelens {

/// The bytes of the row's number and time, as in "3. (12.34) ", at its start. E2 is a move, unless it is `amongRows`
/// that have numbers.
std::size_t labelLength(std::string_view row, bool amongRows = false);

/// With spaces in place of that label, and without the date that csTimer may add.
std::string withoutLabels(std::string row, bool amongRows = false);

/// Whether a time such as 12.34 stands anywhere in it.
bool hasTime(std::string_view row);

/// The cell that holds the cube, in a row that has no headings. Fails where several could.
Result<std::string> cellWithCube(std::string_view row);

}  // namespace cubelens
