#include "data/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <memory>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <utf8proc.h>

namespace cubelens {
namespace {

constexpr int kCompatible = UTF8PROC_COMPAT | UTF8PROC_COMPOSE | UTF8PROC_IGNORE;

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string folded(std::string_view text, int options, utf8proc_custom_func before = nullptr) {
    // Folding takes a fifth of the time of a batch, and does nothing to the usual characters but for their case.
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '`'; })) {
        std::string same(text);
        for (char& c : same) c += (options & UTF8PROC_CASEFOLD) != 0 && c >= 'A' && c <= 'Z' ? 'a' - 'A' : 0;
        return same;
    }
    utf8proc_uint8_t* result = nullptr;
    const auto length =
        utf8proc_map_custom(bytesOf(text), std::ssize(text), &result, utf8proc_option_t(options), before, nullptr);
    const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
    return length < 0 ? std::string(text) : std::string(result, result + length);
}

/// What people type for a prime and the like, which Unicode's folding keeps apart. The first three rows are its
/// confusables (UTS #39, version 15) of those characters, with the macron and the long dash added.
utf8proc_int32_t asInNotation(utf8proc_int32_t code, void* /*unused*/) {
    constexpr auto kAlike = std::to_array<std::pair<std::u32string_view, char>>(
        {{U"`\u00B4\u02B9\u02BB\u02BC\u02BD\u02BE\u02C8\u02C9\u02CA\u02CB\u02F4\u0374\u0384\u055A\u055D\u05D9\u05F3"
          U"\u07F4"
          U"\u07F5\u144A\u16CC\u1FBD\u1FBF\u1FEF\u1FFD\u1FFE\u2018\u2019\u201B\u2032\u2035\uA78C\uFF40\U00016F51"
          U"\U00016F52",
          '\''},
         {U"\u02BA\u02DD\u02EE\u02F6\u05F2\u05F4\u1CD3\u201C\u201D\u201F\u2033\u2036\u3003", '"'},
         {U"\u02D7\u06D4\u2010\u2011\u2012\u2013\u2014\u2043\u2212\u2796\u2CBA\uFE58", '-'},
         {U"\t\v\f", ' '},
         {U"\r\u2028\u2029", '\n'},
         {U"×", '*'},
         {U"、", ','},
         {U"«»„", '"'},
         {U"·•→", '.'}});
    for (const auto& [forms, plain] : kAlike) {
        if (forms.find(static_cast<char32_t>(code)) != std::u32string_view::npos) return plain;
    }
    return code;
}

}  // namespace

std::string trimmed(std::string_view text, std::string_view padding) {
    const auto first = text.find_first_not_of(padding);
    return first == std::string_view::npos
               ? ""
               : std::string(text.substr(first, text.find_last_not_of(padding) + 1 - first));
}

Result<void> checkEncoding(std::string_view text, ErrorCode code) {
    if (text.find("\uFFFD") == std::string_view::npos && text.find('\0') == std::string_view::npos) return {};
    return fail(code,
                say("Some of this text is not UTF-8. Save the file as UTF-8, which a spreadsheet calls CSV UTF-8."));
}

std::string lowerCase(std::string_view text) {
    return folded(text, UTF8PROC_CASEFOLD);
}

std::string simplified(std::string_view name) {
    std::string key;
    for (const unsigned char c : lowerCase(name)) {
        if (std::isalnum(c) != 0 || c >= 0x80) key += static_cast<char>(c);
    }
    return key;
}

std::string normalised(std::string_view pasted) {
    return folded(pasted, kCompatible);
}

std::string plainText(std::string_view pasted) {
    // Folding would make amounts of these, and on big cubes they count layers.
    constexpr auto kRaised = std::to_array<std::pair<const char*, const char*>>(
        {{"²", "^2"}, {"³", "^3"}, {"&sup2;", "^2"}, {"&sup3;", "^3"}, {"₂", "^2"}, {"₃", "^3"}});
    std::string text(pasted);
    for (const auto& [form, plain] : kRaised) boost::replace_all(text, form, plain);
    return folded(text, kCompatible, asInNotation);
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> words;
    for (auto at = text.find_first_not_of(separators); at != std::string_view::npos;
         at = text.find_first_not_of(separators, at)) {
        words.emplace_back(text.substr(at, text.find_first_of(separators, at) - at));
        at += words.back().size();
    }
    return words;
}

std::string printable(std::string_view text, std::string_view kept) {
    std::string shown;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        // In UTF-8 the second set of controls, U+0080 to U+009F, follows this byte.
        const bool inSecondSet = shown.ends_with('\xC2') && byte >= 0x80 && byte < 0xA0;
        if (inSecondSet) shown.pop_back();
        if (inSecondSet || ((byte < 0x20 || byte == 0x7F) && kept.find(c) == std::string_view::npos)) {
            shown += fmt::format("\\u{:04x}", byte);
        } else {
            shown += c;
        }
    }
    return shown;
}

std::string quotedCharacter(std::string_view text, std::size_t at) {
    text.remove_prefix(at);
    utf8proc_int32_t code = 0;
    const auto bytes = utf8proc_iterate(bytesOf(text), std::ssize(text), &code);
    if (bytes < 0 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC)
        return fmt::format("byte 0x{:02X}", static_cast<unsigned char>(text[0]));
    return fmt::format("\"{}\"", text.substr(0, bytes));
}

}  // namespace cubelens
