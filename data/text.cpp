#include "data/text.hpp"

#include <array>
#include <cstdlib>
#include <memory>

#include <fmt/format.h>
#include <utf8proc.h>

namespace cubelens {
namespace {

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string folded(std::string_view text, int options, utf8proc_custom_func before = nullptr) {
    utf8proc_uint8_t* result = nullptr;
    const auto length =
        utf8proc_map_custom(bytesOf(text), std::ssize(text), &result, utf8proc_option_t(options), before, nullptr);
    const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
    return length < 0 ? std::string(text) : std::string(result, result + length);
}

/// What people type for a prime and the like, which Unicode itself keeps apart.
utf8proc_int32_t asInNotation(utf8proc_int32_t code, void* /*unused*/) {
    constexpr std::array<std::pair<std::u32string_view, char>, 5> kAlike{{{U"`´ʹʻʼʽʾˈˉˊ‘’‛′‵｀΄᾽᾿ꞌ\u1FFD\u05F3", '\''},
                                                                          {U"\t\v\f", ' '},
                                                                          {U"\r\u2028\u2029", '\n'},
                                                                          {U"×", '*'},
                                                                          {U"、", ','}}};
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

std::string lowerCase(std::string_view text) {
    return folded(text, UTF8PROC_CASEFOLD);
}

std::string plainText(std::string_view pasted) {
    return folded(pasted, UTF8PROC_COMPAT | UTF8PROC_COMPOSE | UTF8PROC_IGNORE, asInNotation);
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
