#include "data/text.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include <iconv.h>

#include "data/store/files.hpp"

namespace cubelens {
namespace {

constexpr int kEnd = std::istream::traits_type::eof();

std::optional<std::string> converted(std::string bytes, const char* encoding) {
    const iconv_t converter = ::iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(3 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    ::iconv(converter, &from, &left, &to, &room);
    ::iconv_close(converter);
    text.resize(text.size() - room);
    return left == 0 ? std::optional(text) : std::nullopt;
}

}  // namespace

std::string trimmed(std::string_view text, std::string_view padding) {
    const auto first = text.find_first_not_of(padding);
    return first == std::string_view::npos
               ? ""
               : std::string(text.substr(first, text.find_last_not_of(padding) + 1 - first));
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (auto& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::string formDecoded(std::string_view value) {
    std::string text;
    for (std::size_t at = 0; at < value.size(); ++at) {
        unsigned code = 0;
        const char* digits = value.data() + at + 1;
        if (value[at] == '%' && at + 2 < value.size() &&
            std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
            text += static_cast<char>(code);
            at += 2;
        } else {
            text += value[at] == '+' ? ' ' : value[at];
        }
    }
    return text;
}

void LineReader::detectEncoding() {
    encoding_ = Encoding::Bytes;
    const int first = in_.get();
    if (first == kEnd) return;
    pending_ = {static_cast<char>(first)};
    // Without a mark, the zero half of an ASCII letter gives UTF-16 away.
    const int second = in_.peek();
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) encoding_ = Encoding::LittleEndian;
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) encoding_ = Encoding::BigEndian;
}

int LineReader::nextUnit() {
    const int first = pending_.empty() ? in_.get() : static_cast<unsigned char>(std::exchange(pending_, {})[0]);
    if (encoding_ == Encoding::Bytes || first == kEnd) return first;
    const int second = in_.get();
    if (second == kEnd) return kEnd;
    return encoding_ == Encoding::LittleEndian ? first | second << 8 : first << 8 | second;
}

std::optional<std::string> LineReader::next() {
    if (encoding_ == Encoding::Unknown) detectEncoding();
    int unit = nextUnit();
    if (afterReturn_ && unit == '\n') unit = nextUnit();
    if (unit == kEnd) return std::nullopt;

    std::string bytes;
    for (; unit != kEnd && unit != '\n' && unit != '\r'; unit = nextUnit()) {
        if (bytes.size() > 2 * longest_ + 8) continue;
        bytes += static_cast<char>(unit);
        if (encoding_ != Encoding::Bytes) bytes += static_cast<char>(unit >> 8);
    }
    afterReturn_ = unit == '\r';
    ++number_;

    if (encoding_ == Encoding::Bytes && std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; }))
        return bytes;
    auto line = converted(bytes, encoding_ == Encoding::Bytes ? "UTF-8" : "UTF-16LE");
    if (!line && encoding_ == Encoding::Bytes) line = converted(bytes, "WINDOWS-1252");
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    if (line && line->starts_with(kMark)) line->erase(0, kMark.size());
    return line.value_or(bytes);
}

std::string asUtf8(const std::string& bytes) {
    std::istringstream in(bytes);
    LineReader lines(in, bytes.size());
    std::string text;
    while (const auto line = lines.next()) text += *line + '\n';
    return text;
}

Result<std::string> readText(const std::filesystem::path& file, std::uintmax_t limit) {
    return store::readFile(file, limit).map(asUtf8);
}

}  // namespace cubelens
