#include "data/sheet.hpp"

#include <algorithm>
#include <array>

#include "data/text.hpp"

namespace cubelens {

bool isComment(std::string_view line) {
    constexpr std::array kErrors{"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"};
    return line.starts_with('#') &&
           std::ranges::none_of(kErrors, [&](const char* error) { return line.starts_with(error); });
}

std::vector<std::string> cellsOf(std::string_view line, std::string_view separators) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    bool begun = false;
    int depth = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (c == '"' && quoted && line.substr(at).starts_with("\"\"")) {
            cells.back() += line[++at];
        } else if (c == '"' && (quoted || !begun)) {
            quoted = !quoted;
        } else if (!quoted && depth == 0 && separators.find(c) != std::string_view::npos) {
            cells.emplace_back();
            begun = false;
        } else {
            depth = std::max(0, depth + (c == '[' && !quoted ? 1 : 0) - (c == ']' ? 1 : 0));
            begun = begun || c != ' ';
            cells.back() += c;
        }
    }
    for (auto& cell : cells) cell = trimmed(cell);
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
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
    const auto separator =
        std::ranges::max(std::array<std::string_view, 3>{"\t", ";", ","}, {}, [&](std::string_view candidate) {
            return std::ranges::count_if(lines,
                                         [&](const auto& line) { return cellsOf(line.second, candidate).size() > 1; });
        });
    std::vector<SheetRow> rows;
    rows.reserve(lines.size());
    for (const auto& [number, line] : lines) rows.push_back({number, cellsOf(line, separator)});
    return rows;
}

}  // namespace cubelens
