#include "solver/notation/move_list.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "data/built_in.hpp"
#include "data/store/files.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/pasted_text.hpp"

namespace cubelens {
namespace {

std::string trimmed(const std::string& cell, const char* padding = " \t\r\"") {
    const auto first = cell.find_first_not_of(padding);
    return first == std::string::npos ? "" : cell.substr(first, cell.find_last_not_of(padding) + 1 - first);
}

std::string simplified(std::string_view name) {
    std::string key;
    for (const unsigned char c : name) {
        if (std::isalnum(c) != 0 || c >= 0x80) key += static_cast<char>(std::tolower(c));
    }
    return key;
}

}  // namespace

Result<MoveList> parseMoveList(std::string_view text, const std::string& origin) {
    if (text.find('\0') != std::string_view::npos) {
        return fail(ErrorCode::UnreadableFile, fmt::format("{} is not UTF-8 text. Save it as \"CSV UTF-8\".", origin));
    }
    std::string whole(text);
    if (whole.find('\n') == std::string::npos) std::ranges::replace(whole, '\r', '\n');
    std::istringstream lines(whole);
    MoveList list;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        const auto where = fmt::format("{}, line {}", origin, ++number);
        if (const auto content = trimmed(plainText(line), " \n\",;"); content.empty() || content.starts_with('#'))
            continue;
        const auto nameEnd = line.starts_with('"') ? line.find('"', 1) : 0;
        const auto split = line.find_first_of(",;\t", nameEnd);
        const auto cell = split == std::string::npos ? "" : trimmed(line.substr(split + 1), " \t\r\",;");
        if (list.empty() && (simplified(cell) == "moves" || simplified(cell) == "algorithm")) continue;
        if (cell.empty())
            return fail(ErrorCode::BadMove, where + " has no moves. Write a name, a comma, and the moves.");
        const auto moves = parseMoves(cell);
        if (!moves) return fail(moves.error().code, where + ": " + moves.error().message);
        list.push_back({trimmed(plainText(line.substr(0, split))), *moves, where});
    }
    return list;
}

Result<MoveList> loadMoveList(const std::filesystem::path& file) {
    return store::readFile(file, kLongestText).and_then([&](const auto& text) {
        return parseMoveList(text, file.string());
    });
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
