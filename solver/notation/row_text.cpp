#include "solver/notation/row_text.hpp"

#include <algorithm>

#include <boost/spirit/home/x3.hpp>

#include "data/sheet.hpp"
#include "data/text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/sticker_text.hpp"

namespace cubelens {
namespace {

namespace x3 = boost::spirit::x3;

/// How many bytes at the start of the text fit, or 0.
std::size_t matched(std::string_view text, const auto& grammar) {
    auto at = text.begin();
    return x3::parse(at, text.end(), grammar) ? at - text.begin() : 0;
}

/// Such as 12.34, 1:02.34+, (DNF(15.02)) or 12.34=3.10+9.24[a comment].
std::size_t resultLength(std::string_view text) {
    const auto digits = +x3::char_('0', '9');
    const auto time = digits >> +(x3::char_(":.,") >> digits);
    const auto unfinished = (x3::lit("DNF") | "DNS") >> -('(' >> time >> ')');
    const auto phases = -('=' >> time % '+');
    const auto remark = -('[' >> *~x3::char_(']') >> ']');
    return matched(text, -x3::lit('(') >> (unfinished | (time >> -x3::lit('+'))) >> phases >> remark >> -x3::lit(')') >>
                             remark >> (+x3::char_(" \t") | x3::eoi));
}

/// Cube Explorer writes an amount after every move, so there E1 is one.
bool hasAmountsOfOne(std::string_view moves) {
    return matched(moves, x3::seek[x3::char_("A-Za-z") >> x3::char_("13")]) > 0;
}

std::size_t numberLength(std::string_view row, bool amongRows) {
    const auto digits = +x3::char_('0', '9');
    const auto blanks = *x3::char_(" \t");
    const auto word = x3::no_case[x3::lit("scramble") | "extra"] >> blanks >> -x3::lit('#');
    if (const auto length = matched(row, ((-(word | 'E') >> digits >> x3::char_(".:)")) | (word >> ':')) >> blanks))
        return length;
    // One letter after the word names a set, as in the title "Scramble B".
    const auto turn =
        -digits >> x3::char_("URFDLB") >> -x3::lit('w') >> *x3::char_("123'") >> (+x3::char_(" \t") | x3::eoi);
    if (const auto length = matched(row, word >> &(turn >> turn))) return length;
    if (const auto length = matched(row, 'E' >> digits >> +x3::char_(" \t,;"))) {
        const bool isFirst = row[1] == '1' && length < row.size() && !hasAmountsOfOne(row.substr(length));
        return amongRows || isFirst ? length : 0;
    }
    // In "3 (R U)" and "3 x (R U)" the number is no label.
    const auto length = matched(row, -word >> digits >> +x3::char_(" \t") >> -x3::lit("- "));
    const auto rest = row.substr(length);
    return rest.find_first_of("(x*") != 0 || resultLength(rest) > 0 ? length : 0;
}

/// A number, a time or a date.
bool isRecord(const std::string& cell) {
    const auto figures = -x3::lit('+') >> x3::char_('0', '9') >> *x3::char_("0-9.,:/+ TZ-");
    return cell.empty() || cell == "OK" || resultLength(cell) == cell.size() || matched(cell, figures) == cell.size();
}

/// At some size.
bool solves(const std::string& solution, const std::string& scramble) {
    const auto text = scramble + " " + solution;
    for (int size = Puzzle::kSmallest; size <= Puzzle::kLargest; ++size) {
        const auto both = parseMoves(text, size);
        if (both && (Cube(size) * *both).isSolved()) return true;
    }
    return false;
}

}  // namespace

std::size_t labelLength(std::string_view row, bool amongRows) {
    const auto indent = std::min(row.find_first_not_of(" \t\n"), row.size());
    row.remove_prefix(indent);
    const auto number = resultLength(row) > 0 ? 0 : numberLength(row, amongRows);
    const auto label = number + resultLength(row.substr(number));
    return label > 0 ? indent + label : 0;
}

std::string withoutLabels(std::string row, bool amongRows) {
    const auto length = labelLength(row, amongRows);
    row.replace(0, length, length, ' ');
    const auto at = std::min(row.rfind('@'), row.size());
    const auto date = '@' >> x3::repeat(4)[x3::char_('0', '9')] >> '-' >> *x3::char_("0-9: \n-") >> x3::eoi;
    row.resize(row.size() - matched(std::string_view(row).substr(at), date));
    return row;
}

bool hasTime(std::string_view row) {
    const auto digit = x3::char_('0', '9');
    return matched(row, x3::seek[digit >> x3::char_(".,") >> digit >> digit]) > 0;
}

Result<std::string> cellWithCube(std::string_view row) {
    const auto bare = trimmed(withoutComments(std::string(row)));
    for (const char separator : {'\t', ';', ','}) {
        if (bare.find(separator) == std::string::npos) continue;
        auto cells = cellsOf(bare, separator);
        if (cells.size() < 2) continue;
        const bool hasRecords = std::erase_if(cells, isRecord) > 0;
        if (cells.size() == 1 ||
            (cells.size() == 2 && parseStickers(cells[0]) && readMoves(cells[1], {}) && !looksLikeStickers(cells[1])))
            return cells[0];
        // People put a space after a comma between moves, and programs put none between columns.
        const bool isProse = !hasRecords && bare.find(std::string{separator, ' '}) != std::string::npos;
        const auto hasSeveral = [](const std::string& cell) { return cell.find(' ') != std::string::npos; };
        if (isProse || std::ranges::count_if(cells, hasSeveral) == 0 || looksLikeStickers(plainText(bare))) break;
        if (cells.size() == 2 && solves(cells[1], cells[0])) return cells[0];
        if (std::ranges::count_if(cells, hasSeveral) == 1 && !looksLikeStickers(plainText(cells[0]))) break;
        return fail(ErrorCode::BadMove, say("This row has several columns that could be the cube. Head one of them "
                                            "\"scramble\" in a batch, or put only spaces between moves."));
    }
    return trimmed(row, " \t\r\n\",;");
}

}  // namespace cubelens
