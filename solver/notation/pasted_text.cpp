#include "solver/notation/pasted_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace cubelens {
namespace {

struct Character {
    char32_t code;
    std::size_t bytes;
};

constexpr char32_t kMalformed = 0xFFFD;

Character decodeAt(std::string_view text, std::size_t at) {
    const auto lead = static_cast<unsigned char>(text[at]);
    if (lead < 0x80) return {lead, 1};
    const std::size_t bytes = 2U + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    if (lead < 0xC2 || lead > 0xF4 || at + bytes > text.size()) return {kMalformed, 1};
    char32_t code = lead & (0xFFU >> (bytes + 1));
    for (std::size_t k = 1; k < bytes; ++k) {
        const auto next = static_cast<unsigned char>(text[at + k]);
        if ((next & 0xC0) != 0x80) return {kMalformed, 1};
        code = code << 6 | (next & 0x3FU);
    }
    return {code, bytes};
}

struct Replacement {
    char32_t first, last;
    std::string_view plain;
};

constexpr auto kReplacements = std::to_array<Replacement>({
    {U'\t', U'\t', " "},   {U'\v', U'\f', " "},    {U'\r', U'\r', "\n"},  {U'`', U'`', "'"},     {0x00A0, 0x00A0, " "},
    {0x00AD, 0x00AD, ""},  {0x00B2, 0x00B2, "2"},  {0x00B4, 0x00B4, "'"}, {0x00D7, 0x00D7, "*"}, {0x02B9, 0x02B9, "'"},
    {0x02BB, 0x02BD, "'"}, {0x02C8, 0x02CA, "'"},  {0x2000, 0x200A, " "}, {0x200B, 0x200F, ""},  {0x2018, 0x2019, "'"},
    {0x201B, 0x201B, "'"}, {0x2028, 0x2029, "\n"}, {0x202A, 0x202E, ""},  {0x202F, 0x202F, " "}, {0x2032, 0x2032, "'"},
    {0x2035, 0x2035, "'"}, {0x205F, 0x205F, " "},  {0x2060, 0x2069, ""},  {0x3000, 0x3000, " "}, {0x3001, 0x3001, ","},
    {0xFEFF, 0xFEFF, ""},
});

}  // namespace

std::string plainText(std::string_view pasted) {
    constexpr char32_t kFullWidthOffset = 0xFEE0;
    std::string plain;
    for (std::size_t at = 0; at < pasted.size();) {
        const auto character = decodeAt(pasted, at);
        const auto* const replacement = std::ranges::find_if(
            kReplacements, [&](const auto& row) { return row.first <= character.code && character.code <= row.last; });
        if (replacement != kReplacements.end()) {
            plain += replacement->plain;
        } else if (character.code > kFullWidthOffset + ' ' && character.code <= kFullWidthOffset + '~') {
            plain += static_cast<char>(character.code - kFullWidthOffset);
        } else {
            plain += pasted.substr(at, character.bytes);
        }
        at += character.bytes;
    }
    return plain;
}

std::string quotedCharacter(std::string_view text, std::size_t at) {
    const auto [code, bytes] = decodeAt(text, at);
    const bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
    if (control || code == kMalformed) return fmt::format("byte 0x{:02X}", static_cast<unsigned char>(text[at]));
    return fmt::format("\"{}\"", text.substr(at, bytes));
}

}  // namespace cubelens
