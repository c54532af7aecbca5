#include "solver/notation/move_list.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "data/built_in.hpp"
#include "data/sheet.hpp"
#include "data/text.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {
namespace {

/// The column whose heading is one of these.
std::optional<std::size_t> columnOf(const SheetRow& row, std::initializer_list<std::string_view> headings) {
    const auto cell = std::ranges::find_first_of(row.cells, headings, {},
                                                 [](const std::string& text) { return simplified(plainText(text)); });
    return cell == row.cells.end() ? std::nullopt : std::optional<std::size_t>(cell - row.cells.begin());
}

}  // namespace

Result<MoveList> parseMoveList(std::string_view text, const std::string& origin) {
    auto rows = parseSheet(text);
    const auto movesColumn = [](const SheetRow& row) {
        return row.cells.size() > 1 ? columnOf(row, {"moves", "algorithm", "alg"}) : std::nullopt;
    };
    std::size_t ofName = 0;
    std::size_t ofMoves = 1;
    std::size_t width = 2;
    // What stands above the headings is a title. Without headings, a title is a lone cell that has no moves.
    if (const auto header = std::ranges::find_if(rows, [&](const auto& row) { return movesColumn(row).has_value(); });
        header != rows.end()) {
        ofMoves = *movesColumn(*header);
        ofName = columnOf(*header, {"name", "case", "pattern"}).value_or(ofMoves == 0 ? 1 : 0);
        width = header->cells.size();
        rows.erase(rows.begin(), header + 1);
    } else if (rows.size() > 1 && rows[0].cells.size() == 1 && !parseMoves(rows[0].cells[0])) {
        rows.erase(rows.begin());
    }

    MoveList list;
    for (auto& row : rows) {
        if (movesColumn(row)) continue;
        const auto where = fmt::format("{}, line {}", origin, row.line);
        if (row.cells.size() > width)
            return fail(ErrorCode::BadMove,
                        fmt::format("{} has {} cells, but the file has {} columns. Put a cell that holds a comma in "
                                    "quotes, or head the columns \"name\" and \"moves\".",
                                    where, row.cells.size(), width));
        row.cells.resize(width);
        if (row.cells[ofMoves].empty())
            return fail(ErrorCode::BadMove, where + " has no moves. Write a name, a comma, and the moves.");
        const auto moves = checkEncoding(row.cells[ofName], ErrorCode::BadMove).and_then([&] {
            return parseMoves(row.cells[ofMoves]);
        });
        if (!moves) return fail(moves.error().code, where + ": " + moves.error().message);
        list.push_back({trimmed(normalised(row.cells[ofName])), *moves, where});
    }
    return list;
}

MoveList builtInMoveList(const std::string& fileName) {
    return parseMoveList(std::ranges::find(builtInFiles(), fileName, &BuiltInFile::path)->text, fileName).value();
}

Result<NamedMoves> findPattern(const MoveList& patterns, std::string_view name) {
    std::vector<std::string> names;
    for (const auto& pattern : patterns) {
        if (simplified(pattern.name) == simplified(name)) return pattern;
        names.push_back(pattern.name);
    }
    return fail(ErrorCode::BadUsage,
                fmt::format("There is no pattern \"{}\". Choose from: {}.", name, fmt::join(names, ", ")));
}

}  // namespace cubelens
