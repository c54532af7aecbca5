#include "solver/notation/cube_list.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <sstream>

#include <nlohmann/json.hpp>

#include "data/sheet.hpp"
#include "data/text.hpp"
#include "solver/notation/links.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/puzzle_name.hpp"
#include "solver/notation/row_text.hpp"
#include "solver/notation/sticker_text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

using Document = nlohmann::json;

/// What a cube's column or field is called, the likeliest first.
constexpr std::array kCubeNames{"scramble", "scrambles", "facelets", "cube", "cubes", "state"};

char separatorOf(std::string_view line) {
    return std::ranges::max(std::array{'\t', ';', ','}, {}, [&](char tried) { return cellsOf(line, tried).size(); });
}

std::optional<std::size_t> columnOf(const std::vector<std::string>& cells, std::span<const char* const> names) {
    for (const auto* const name : names) {
        if (const auto cell = std::ranges::find(cells, name); cell != cells.end()) return cell - cells.begin();
    }
    return std::nullopt;
}

/// Two words in a row, since a title may have one, as in "Scramble Set B".
bool hasMoves(const std::string& line) {
    std::istringstream words(withoutComments(line));
    const auto areMoves = [](const auto& a, const auto& b) {
        return parseMoves(a + " " + b, Puzzle::kLargest).has_value();
    };
    const std::vector<std::string> all(std::istream_iterator<std::string>(words), {});
    return std::ranges::adjacent_find(all, areMoves) != all.end();
}

/// csTimer keeps some of its JSON within strings.
Document fieldOf(const Document& object, const std::string& name) {
    const auto found = object.find(name);
    if (found == object.end() || !found->is_string()) return {};
    return Document::parse(found->get_ref<const std::string&>(), nullptr, false);
}

constexpr std::string_view kSession = "session";

/// The fields "session1", "session2" and so on, by their numbers.
std::vector<std::string> sessionsOf(const Document& document) {
    std::vector<std::string> names;
    for (const auto& [name, value] : document.items()) {
        if (name.starts_with(kSession) && name.size() > kSession.size() && name.size() < kSession.size() + 9 &&
            name.find_first_not_of("0123456789", kSession.size()) == std::string::npos)
            names.push_back(name);
    }
    std::ranges::stable_sort(names, {}, &std::string::size);
    return names;
}

const Document* at(const Document& document, const std::string& path) {
    const Document::json_pointer pointer(path);
    return document.is_structured() && document.contains(pointer) ? &document[pointer] : nullptr;
}

std::string textAt(const Document& document, const std::string& path) {
    const auto* const value = at(document, path);
    return value != nullptr && value->is_string() ? value->get<std::string>() : "";
}

}  // namespace

std::optional<CubeList::Entry> CubeList::next() {
    while (found_.empty() && peek(0) != nullptr) {
        line_ = taken_ + 1;
        read(take());
    }
    if (found_.empty()) return std::nullopt;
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

void CubeList::add(Result<std::string> text, const Result<int>& size, std::string where) {
    if (!size) text = fail(size.error());
    found_.push_back(
        {where.empty() ? fmt::format("Line {}", line_) : std::move(where), std::move(text), size.value_or(usualSize_)});
}

void CubeList::read(std::string line) {
    const auto content = trimmed(line, " \t\",;");
    if (content == "{" || (content.starts_with('{') && trimmed(content.substr(1)).starts_with('"'))) {
        readJson(std::move(line));
    } else if (line.size() > kLongestText) {
        add(std::move(line), size_);
    } else if (content.empty() || isComment(content) || content.starts_with("```") || readHeading(line)) {
        return;
    } else if (columns_) {
        readCells(std::move(line));
    } else if (const auto label = labelLength(line, numbered_); label > 0) {
        numbered_ = true;
        add(withoutLabels(line, true), size_);
    } else if (!inReport_ || parseMoves(line, size_.value_or(usualSize_))) {
        add(withRestOfNet(line), size_);
    }
}

bool CubeList::readHeading(const std::string& line) {
    // No move, colour or face is written with these.
    if (line.find_first_of("cCtTpP") == std::string::npos) return false;
    const auto text = lowerCase(withoutComments(line));
    const char separator = separatorOf(text);
    const auto cells = cellsOf(text, separator);
    const auto cube = columnOf(cells, kCubeNames);
    // A row of a table may have such a word as its remark.
    const bool isRow = columns_ && cells.size() > 1 && text.find('\'') != std::string::npos;
    if (cube && !isRow) {
        columns_ = Columns{separator, cells.size(), *cube, columnOf(cells, std::array{"puzzle", "event"})};
        if (cells.size() == 1) columns_.reset();
        return true;
    }
    const auto has = [&](const char* word) { return text.find(word) != std::string::npos; };
    if (text.starts_with("sep=")) return true;
    if (cells.size() != 1 || labelLength(line) > 0 || isLink(cells[0])) return false;
    // A timer's report has statistics between its title and its numbered rows.
    if (has("cstimer") || has("twisty timer") || has("time list")) return inReport_ = true;
    if (!has("scramble") || has("'") || hasMoves(line)) return false;
    numbered_ = numbered_ || has("extra");
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (namesPuzzle(word) && word.find_first_not_of("0123456789-") != std::string::npos) size_ = sizeOfPuzzle(word);
    }
    return true;
}

void CubeList::readCells(std::string line) {
    constexpr int kMostLinesInCell = 100;
    for (int more = 0; more < kMostLinesInCell && std::ranges::count(line, '"') % 2 == 1 && peek(0) != nullptr; ++more)
        line += "\n" + take();
    const auto columns = columns_.value();
    auto cells = cellsOf(line, columns.separator);
    // Twisty Timer has commas between its headings, and semicolons between its cells.
    if (line.find("\";\"") != std::string::npos) cells = cellsOf(line, ';');
    if (cells.size() > columns.count) {
        add(fail(ErrorCode::BadMove, fmt::format("It has {} cells, but the file has {} columns. Put a cell that holds "
                                                 "a comma in quotes.",
                                                 cells.size(), columns.count)),
            size_);
        return;
    }
    cells.resize(columns.count);
    const auto puzzle = columns.puzzle ? cells[*columns.puzzle] : "";
    add(cells[columns.cube], puzzle.empty() ? size_ : sizeOfPuzzle(puzzle));
}

void CubeList::readJson(std::string text) {
    if (!Document::accept(text) && trimmed(text).back() != '}') {
        while (text.size() <= kLongestDocument && peek(0) != nullptr) text += take();
    }
    if (text.size() > kLongestDocument) {
        add(fail(ErrorCode::TooLarge, "The JSON is over 16 MB long. Export fewer sessions."), size_);
        return;
    }
    const auto document = Document::parse(text, nullptr, false);
    // In this program's own lines the stickers also tell the size.
    for (const auto* const name : {"/facelets", "/scramble", "/cube"}) {
        if (textAt(document, name).empty()) continue;
        add(textAt(document, name), size_);
        return;
    }
    const auto* const properties = at(document, "/properties");
    const auto sessions = properties != nullptr ? fieldOf(*properties, "sessionData") : Document();
    const auto names = sessionsOf(document);
    for (const auto& name : names) {
        const auto number = name.substr(kSession.size());
        const auto kind =
            textAt(sessions, fmt::format("/{}/opt/scrType", number)) + textAt(sessions, fmt::format("/{}/scr", number));
        const auto within = fieldOf(document, name);
        int count = 0;
        for (const auto& solve : within.is_array() ? within : document[name]) {
            add(textAt(solve, "/1"), namesPuzzle(kind) ? sizeOfPuzzle(kind) : size_,
                fmt::format("Session {}, solve {}", number, ++count));
        }
    }
    if (names.empty())
        add(fail(ErrorCode::BadMove, "This JSON is damaged, or is not csTimer's. Export the times again, or as CSV."),
            size_);
}

std::string CubeList::withRestOfNet(const std::string& line) {
    const auto plain = plainText(line);
    const auto letters = stickerLetters(plain);
    const auto size = letters.size();
    const bool mayBeginNet = size >= Puzzle::kSmallest && size <= Puzzle::kLargest &&
                             plain.find_first_not_of(" ,;") >= size &&
                             std::ranges::all_of(letters, [](unsigned char c) { return std::isalpha(c) != 0; });
    auto net = line;
    // Blank lines or rules may stand between its rows.
    for (std::size_t ahead = 0; mayBeginNet && ahead < 6 * size && peek(ahead) != nullptr; ++ahead) {
        net += "\n" + *peek(ahead);
        if (!isNet(plainText(net))) continue;
        for (std::size_t row = 0; row <= ahead; ++row) take();
        return net;
    }
    return line;
}

}  // namespace cubelens
