#pragma once

#include <string>
#include <vector>

namespace cubelens {

/// A row of a CSV file.
struct SheetRow {
    int line;  ///< From 1.
    std::vector<std::string> cells;
};

/// A line that starts with #, unless that is a spreadsheet's error, such as #NAME? or #N/A.
bool isComment(std::string_view line);

/// One line's cells, as `parseSheet` gives them.
std::vector<std::string> cellsOf(std::string_view line, char separator);

/// The rows of a text whose cells lie apart by commas, semicolons or tabs, whichever most of its lines have. Blank
/// rows, # comments and a spreadsheet's "sep=" line are left out. Cells are trimmed and unquoted, and the empty ones at
/// the end of a row go. A separator in square brackets, as in the commutator [R, U], stays in its cell.
std::vector<SheetRow> parseSheet(std::string_view text);

}  // namespace cubelens
