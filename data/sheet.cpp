#include "data/sheet.hpp"

#include <algorithm>
#include <array>

#include <boost/spirit/home/x3.hpp>

#include "data/text.hpp"

namespace cubelens {
namespace {

using Cells = std::vector<std::string>;

void rejoinBrackets(Cells& cells, char separator) {
    Cells joined;
    std::ptrdiff_t open = 0;
    for (const auto& cell : cells) {
        if (open > 0) {
            joined.back() += separator + cell;
        } else {
            joined.push_back(cell);
        }
        open = std::max<std::ptrdiff_t>(0, open + std::ranges::count(cell, '[') - std::ranges::count(cell, ']'));
    }
    if (open == 0) cells = std::move(joined);
}

}  // namespace

/// Boost.Tokenizer would drop a stray quote, and so read R" as R. Here it stays, for the notation to refuse or to take.
Cells cellsOf(std::string_view line, char separator) {
    namespace x3 = boost::spirit::x3;
    Cells cells(1);
    const auto keep = [&](auto& context) { cells.back() += x3::_attr(context); };
    const auto next = [&](auto& /*context*/) { cells.emplace_back(); };
    const auto quoted =
        *x3::lit(' ') >> '"' >> *((~x3::char_('"'))[keep] | ('"' >> x3::char_('"')[keep])) >> -x3::lit('"');
    x3::parse(line.begin(), line.end(), (-quoted >> *(~x3::char_(separator))[keep]) % x3::lit(separator)[next]);
    for (auto& cell : cells) cell = trimmed(cell);
    rejoinBrackets(cells, separator);
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
}

bool isComment(std::string_view line) {
    constexpr std::array kErrors{"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"};
    return line.starts_with('#') &&
           std::ranges::none_of(kErrors, [&](const char* error) { return line.starts_with(error); });
}

std::vector<SheetRow> parseSheet(std::string_view text) {
    std::vector<std::pair<int, std::string_view>> lines;
    for (int number = 1; !text.empty(); ++number) {
        const auto line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        const auto content = trimmed(line, " \t\r\",;");
        if (!content.empty() && !isComment(content) && !content.starts_with("sep=")) lines.emplace_back(number, line);
    }
    // On a tie the rarer separator wins, since a comma may be part of a number.
    const auto separator = std::ranges::max(std::array{'\t', ';', ','}, {}, [&](char candidate) {
        return std::ranges::count_if(lines,
                                     [&](const auto& line) { return cellsOf(line.second, candidate).size() > 1; });
    });
    std::vector<SheetRow> rows;
    rows.reserve(lines.size());
    for (const auto& [number, line] : lines) rows.push_back({number, cellsOf(line, separator)});
    return rows;
}

}  // namespace cubelens
