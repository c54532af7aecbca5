#include "solver/notation/cube_list.hpp"

#include <algorithm>
#include <cctype>

#include "data/sheet.hpp"
#include "data/text.hpp"
#include "solver/notation/links.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/row_text.hpp"
#include "solver/notation/sticker_text.hpp"
#include "solver/notation/wrapping.hpp"

namespace cubelens {
namespace {

/// What a cube's column is called, the likeliest first.
constexpr std::array kCubeHeadings{"scramble", "scrambles", "facelets", "cube", "cubes", "state"};

/// Two words in a row, since a title may have one, as in "Scramble Set B".
bool hasMoves(const std::string& line) {
    const auto words = split(withoutComments(line), " \t");
    return std::ranges::adjacent_find(words, [](const auto& a, const auto& b) {
               return readMoves(a + " " + b, {}).has_value();
           }) != words.end();
}

bool opensJson(std::string_view line) {
    const auto content = trimmed(line);
    const auto inside = trimmed(content.substr(content.empty() ? 0 : 1));
    return content.find_first_of("{[") == 0 && (inside.empty() || inside.starts_with('"') || inside.starts_with('{'));
}

/// Stickers that take several lines: as a net, or a face at a time.
struct Spread {
    std::size_t mostLines = 1;  ///< Blank lines, rules and names may stand between the rows.
    std::size_t perFace = 0;    ///< Unknown after a face's name.
};

Spread spreadFrom(const std::string& line) {
    const auto plain = plainText(line);
    const auto text = unwrap(plain);
    const auto letters = text.letters();
    const auto count = letters.size();
    if (!std::ranges::all_of(letters, [](unsigned char c) { return std::isalpha(c) != 0; })) return {};
    if (text.faces.size() == 1 && !readMoves(line, {})) return {kFaceCount * (Puzzle::kLargest + std::size_t{2})};
    if (count >= Puzzle::kSmallest && count <= Puzzle::kLargest && plain.find_first_not_of(" ,;") >= count)
        return {6 * count + 1, count * count};
    const bool isFace = isWholeFace(letters) && text.words().size() == 1;
    return isFace ? Spread{kFaceCount, count} : Spread();
}

}  // namespace

std::optional<ListedCube> CubeList::next() {
    while (found_.empty() && peek(0) != nullptr) {
        line_ = taken_ + 1;
        read(take());
    }
    if (found_.empty()) return std::nullopt;
    begun_ = true;
    auto entry = std::move(found_.front());
    found_.pop_front();
    return entry;
}

const std::string* CubeList::peek(std::size_t ahead) {
    while (ahead_.size() <= ahead) {
        auto line = nextLine_();
        if (!line) return nullptr;
        ahead_.push_back(std::move(*line));
    }
    return &ahead_[ahead];
}

std::string CubeList::take() {
    auto line = std::move(ahead_.front());
    ahead_.pop_front();
    ++taken_;
    return line;
}

void CubeList::add(Result<std::string> text, const Naming& puzzle, bool timed) {
    addCubes(found_, fmt::format("Line {}", line_), std::move(text), puzzle, timed);
}

void CubeList::read(std::string line) {
    const auto content = trimmed(line, " \t\",;");
    if (opensJson(line)) {
        readJson(std::move(line));
    } else if (line.size() > kLongestText) {
        add(std::move(line), titled_);
    } else if (isComment(content)) {
        const bool isTitle = lowerCase(content).find("scramble") != std::string::npos;
        if (auto named = isTitle ? puzzleIn(content) : puzzleAlone(content)) titled_ = std::move(named);
    } else if (content.empty() || content.starts_with("```") || readHeading(line)) {
        return;
    } else if (columns_) {
        readCells(std::move(line));
    } else if (labelLength(line, numbered_) > 0) {
        numbered_ = true;
        add(withoutLabels(line, true), titled_, hasTime(line.substr(0, labelLength(line, true))));
    } else if (!inReport_ || readMoves(line, {})) {
        add(withRestOfStickers(line), titled_);
    }
}

std::optional<CubeList::Columns> CubeList::columnsOf(const std::string& line) {
    const auto text = lowerCase(withoutComments(line));
    const char separator =
        std::ranges::max(std::array{'\t', ';', ','}, {}, [&](char tried) { return cellsOf(text, tried).size(); });
    const auto cells = cellsOf(text, separator);
    for (const auto* const name : kCubeHeadings) {
        if (const auto cell = std::ranges::find(cells, name); cell != cells.end())
            return Columns{separator, cells, static_cast<std::size_t>(cell - cells.begin())};
    }
    return std::nullopt;
}

bool CubeList::isAboveHeadings() {
    constexpr std::size_t kMostTitleLines = 4;
    for (std::size_t ahead = 0; ahead < kMostTitleLines && peek(ahead) != nullptr && !hasMoves(*peek(ahead)); ++ahead) {
        if (columnsOf(*peek(ahead))) return true;
    }
    return false;
}

bool CubeList::readHeading(const std::string& line) {
    // No move, colour or face is written with these, but for the x between two digits.
    const bool mayBeWords = line.find_first_of("aceiknptACIKNPT") != std::string::npos;
    if (!mayBeWords && !puzzleAlone(line)) return false;
    auto columns = columnsOf(line);
    // A row of a table may have such a word as its remark.
    if (columns && (!columns_ || columns->headings.size() == 1 || line.find('\'') == std::string::npos)) {
        columns_ = columns->headings.size() == 1 ? std::nullopt : std::move(columns);
        return true;
    }
    const auto text = lowerCase(trimmed(withoutComments(line), " \t\",;"));
    const auto has = [&](const char* word) { return text.find(word) != std::string::npos; };
    if (text.starts_with("sep=")) return true;
    const bool isRow = columns_ && cellsOf(line, columns_->separator).size() > 1;
    if (isRow || labelLength(line) > 0 || isLink(text) || hasMoves(line) || looksLikeStickers(plainText(line)))
        return false;
    // A timer's report has statistics between its title and its numbered rows.
    if (has("cstimer") || has("twisty timer") || has("time list")) return inReport_ = true;
    auto named = has(":") && !text.ends_with(':') ? std::nullopt : puzzleIn(text);
    const bool isTitle = named || (has("scramble") && !has("'"));
    if (!isTitle && (begun_ || !unwrap(line).faces.empty() || readMoves(line, {}) || !isAboveHeadings())) return false;
    numbered_ = numbered_ || has("extra");
    if (named) titled_ = std::move(named);
    return true;
}

void CubeList::readCells(std::string line) {
    constexpr int kMostLinesInCell = 100;
    const auto& [separator, headings, cube] = columns_.value();
    // csTimer quotes only a cell that holds a separator or a line end. So an odd quotation mark in a whole row is text,
    // unless it opens the last cell.
    const auto isOpen = [&] { return std::ranges::count(line, '"') % 2 == 1; };
    if (isOpen() && std::ranges::count(line, separator) + 1 == std::ssize(headings) &&
        line[line.rfind(separator) + 1] != '"')
        std::erase(line, '"');
    for (int more = 0; more < kMostLinesInCell && isOpen() && peek(0) != nullptr; ++more) line += "\n" + take();
    // Twisty Timer has commas between its headings, and semicolons between its cells.
    auto cells = cellsOf(line, line.find("\";\"") != std::string::npos ? ';' : separator);
    if (cells.size() > headings.size()) {
        add(fail(ErrorCode::BadMove, fmt::format("It has {} cells, but the file has {} columns. Put a cell that holds "
                                                 "a comma in quotes.",
                                                 cells.size(), headings.size())),
            {});
        return;
    }
    cells.resize(headings.size());
    Naming headed;
    Naming beside;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (cells[column].empty() || column == cube || headings[column] == "comment") continue;
        if (isPuzzleHeading(headings[column]) && !(headed && *headed)) headed = puzzleNamed(cells[column]);
        if (!beside) beside = puzzleAlone(cells[column]);
    }
    const bool timed =
        std::ranges::any_of(headings, [](const std::string& heading) { return heading.starts_with("time"); });
    add(cells[cube], headed ? headed : beside ? beside : titled_, timed && !headed && !beside);
}

void CubeList::readJson(std::string text) {
    if (const auto end = trimmed(text, " \t,;").back(); end != '}' && end != ']') {
        while (text.size() <= kLongestDocument && peek(0) != nullptr) text += take();
    }
    if (text.size() > kLongestDocument) {
        add(fail(ErrorCode::TooLarge, "The JSON is over 16 MB long. Export fewer sessions."), {});
        return;
    }
    found_ = cubesInJson(text, fmt::format("Line {}", line_), titled_);
    if (!found_.empty()) return;
    if (looksLikeStickers(plainText(text))) return add(std::move(text), titled_);
    add(fail(ErrorCode::BadMove, "This JSON is damaged, or holds no scramble. Export the times again, or as CSV."), {});
}

std::string CubeList::withRestOfStickers(const std::string& line) {
    const auto [mostLines, perFace] = spreadFrom(line);
    auto text = line;
    for (std::size_t ahead = 0; ahead + 1 < mostLines && peek(ahead) != nullptr; ++ahead) {
        text += "\n" + *peek(ahead);
        const auto plain = plainText(text);
        const auto found = unwrap(plain);
        // A slip of the finger must not leave each line to be read as moves.
        const auto wanted = kFaceCount * (found.faces.size() > 1 ? found.faces.front().second.size() : perFace);
        const bool isLast = found.letters().size() + 1 >= wanted || peek(ahead + 1) == nullptr;
        if ((wanted == 0 || !isLast) && found.faces.size() <= kFaceCount) continue;
        if (!looksLikeStickers(plain)) break;
        for (std::size_t row = 0; row <= ahead; ++row) take();
        return text;
    }
    return line;
}

}  // namespace cubelens
