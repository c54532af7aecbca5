#include "solver/notation/wrapping.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include <boost/algorithm/string/replace.hpp>

#include "data/text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

constexpr std::string_view kSeparators = " ,;/|\"+-()[]{}<>";

bool isIn(std::string_view characters, char c) {
    return characters.find(c) != std::string_view::npos;
}

/// A letter names a face only before a colon.
std::optional<Face> faceNamed(const std::string& word, bool beforeColon) {
    constexpr std::array<std::string_view, kFaceCount> kOtherNames{"up", "", "", "down"};
    const auto key = lowerCase(word);
    for (const auto face : kFaces) {
        const bool isLetter = beforeColon && key.size() == 1 && std::toupper(key[0]) == letter(face);
        if (isLetter || key == name(face) || key == kOtherNames[index(face)]) return face;
    }
    return std::nullopt;
}

/// Such as "cube:", "char cube[54] =" or "state = Cube(".
void blankHead(std::string& text) {
    const auto sign = text.find_first_of(":=\n");
    if (sign != std::string::npos && text[sign] != '\n') {
        const auto words = split(text.substr(0, sign), kSeparators);
        if (std::ranges::none_of(words, [](const auto& word) { return faceNamed(word, true).has_value(); }))
            text.replace(0, sign + 1, " ");
    }
    const auto call = text.find('(');
    const auto function = trimmed(text.substr(0, call));
    // No sticker has a vowel but O and U.
    if (call != std::string::npos && function.find(' ') == std::string::npos &&
        function.find_first_of("aei") != std::string::npos)
        text.replace(0, call, " ");
}

std::string withoutWrappers(std::string_view given) {
    std::string text(given);
    // Unicode's lines for drawing boxes, U+2500 to U+257F.
    for (auto at = text.find('\xE2'); at != std::string::npos && at + 2 < text.size(); at = text.find('\xE2', at + 1)) {
        if (text[at + 1] == '\x94' || text[at + 1] == '\x95') text.replace(at, 3, 3, ' ');
    }
    // NumPy says what an array holds after it, and Markdown has its stars.
    text = trimmed(withoutQuotes(text.substr(0, text.find("dtype="))), " \n*.");
    blankHead(text);
    constexpr auto kRewritten = std::to_array<std::pair<const char*, const char*>>(
        {{"\\n", "\n"}, {"\\r", " "}, {"\\0", " "}, {"=", ":"}, {":", " : "}});
    for (const auto& [form, plain] : kRewritten) boost::replace_all(text, form, plain);
    return text;
}

}  // namespace

std::string withoutQuotes(std::string text) {
    const auto startsWord = [&](std::size_t at) { return at == 0 || isIn(" \n,:=([{", text[at - 1]); };
    for (auto at = text.find_first_of("'\""); at != std::string::npos; at = text.find_first_of("'\"", at + 1)) {
        const bool hasPrefix = at > 0 && isIn("bfur", text[at - 1]) && startsWord(at - 1) &&
                               std::isalpha(static_cast<unsigned char>(text[at + 1])) != 0;
        if (!hasPrefix && !startsWord(at)) continue;
        const char quote = text[at];
        const auto inside = std::min(text.find_first_not_of(quote, at), text.size());
        const auto close = text.find(quote, inside);
        if (close == std::string::npos) continue;
        std::fill(text.begin() + at - (hasPrefix ? 1 : 0), text.begin() + inside, ' ');
        for (at = close; text[at] == quote; ++at) text[at] = ' ';
        --at;
    }
    return text;
}

bool isWholeFace(std::string_view word) {
    const auto side = std::lround(std::sqrt(lengthOf(word)));
    return side >= 3 && side <= Puzzle::kLargest && side * side == lengthOf(word);
}

int lengthOf(std::string_view word) {
    return static_cast<int>(std::ranges::count_if(word, [](unsigned char c) { return (c & 0xC0) != 0x80; }));
}

std::vector<std::string> Unwrapped::words() const {
    std::vector<std::string> all;
    for (const auto& line : lines) all.insert(all.end(), line.begin(), line.end());
    return all;
}

std::string Unwrapped::letters() const {
    std::string all;
    for (const auto& word : words()) all += word;
    return all;
}

Unwrapped unwrap(std::string_view text) {
    Unwrapped found;
    for (const auto& line : split(withoutWrappers(text), "\n")) {
        auto words = split(line, kSeparators);
        std::erase_if(words, [](const std::string& word) {
            return word.find_first_not_of("0123456789.") == std::string::npos || lowerCase(word) == "face";
        });
        std::vector<std::string> kept;
        for (std::size_t at = 0; at < words.size(); ++at) {
            const bool beforeColon = at + 1 < words.size() && words[at + 1] == ":";
            // A face's letter needs no colon before all of its stickers.
            const bool beforeFace = at + 1 < words.size() && isWholeFace(words[at + 1]);
            const auto colour = std::ranges::find(kColours, lowerCase(words[at]), [](Colour one) { return name(one); });
            if (const auto face = faceNamed(words[at], beforeColon || beforeFace)) {
                found.faces.emplace_back(*face, "");
            } else if (words[at] != ":" && (colour == kColours.end() || !beforeColon)) {
                kept.push_back(colour != kColours.end() ? std::string{letter(*colour)} : words[at]);
                if (!found.faces.empty()) found.faces.back().second += kept.back();
            }
        }
        if (!kept.empty()) found.lines.push_back(std::move(kept));
    }
    return found;
}

}  // namespace cubelens
