#include "solver/notation/cube_text.hpp"

#include <algorithm>
#include <cctype>

#include "data/text.hpp"
#include "solver/notation/links.hpp"
#include "solver/notation/row_text.hpp"
#include "solver/notation/sticker_text.hpp"

namespace cubelens {
namespace {

struct Reading {
    TypedCube typed;
    std::string stickerText;  ///< Empty if it was given as moves.
};

/// What to add to a message that finds fault with stickers.
std::string movesHint(std::string_view stickerText, int size) {
    if (stickerText.empty() || !parseMoves(stickerText, size)) return "";
    return " " + say("If these letters are moves, put them in round brackets. A command also takes --as moves.");
}

Result<Reading> fromMoves(std::string_view text, int size) {
    return parseMoves(text, size).and_then([&](const Moves& moves) -> Result<Reading> {
        if (!moves.empty()) return Reading{{Cube(size) * moves}};
        return fail(ErrorCode::BadLength,
                    say("This holds no move. Give the cube's 54 stickers, or a scramble such as R U2 F'."));
    });
}

Result<Reading> fromStickers(std::string_view text, int size) {
    const auto typed = parseStickers(text);
    if (typed) return Reading{*typed, std::string(text)};
    return fail(typed.error().code, typed.error().message + movesHint(text, size));
}

/// The cube's own text, made plain.
Result<std::string> unwrapped(std::string_view pasted, int size) {
    auto text = trimmed(pasted);
    auto plain = plainText(text);
    if (isLink(trimmed(plain))) return plain;
    if (text.find_first_of("\r\n") == std::string::npos) {
        auto cell = cellWithCube(text, size);
        if (!cell) return cell;
        if (*cell != text) plain = plainText(*cell);
    }
    text = std::move(plain);
    if (text.size() > 2 && text.starts_with('\'') && text.ends_with('\'')) text = text.substr(1, text.size() - 2);
    const bool isNumbered = labelLength(text) > 0;
    for (auto at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        const auto line = std::string_view(text).substr(at + 1, text.find('\n', at + 1) - at - 1);
        // A long scramble may go on with the move E.
        if (labelLength(line) == 0 || (trimmed(line).starts_with('E') && !isNumbered)) continue;
        return fail(ErrorCode::BadMove, say("This looks like a list of scrambles. Give one of them, or solve them all "
                                            "with \"cubelens solve --batch\"."));
    }
    return withoutLabels(text);
}

Result<Reading> parse(std::string_view pasted, int size, CubeForm form) {
    if (pasted.size() > kLongestText)
        return fail(ErrorCode::TooLarge, say("The cube's text is over 1 MB long. Check that it is the right input."));
    const auto text = unwrapped(pasted, size);
    if (!text) return fail(text.error());
    if (stickerLetters(*text).empty())
        return fail(ErrorCode::BadLength,
                    say("The cube is empty. Give its 54 stickers, or a scramble such as R U2 F'."));
    if (const auto link = trimmed(*text); isLink(link))
        return cubeOfLink(link, size).map([](const Cube& cube) { return Reading{{cube}}; });
    if (form == CubeForm::Scramble) return fromMoves(*text, size);
    const auto bare = withoutComments(*text);
    // Two slashes may also stand between faces.
    if (bare != *text && !parseStickers(bare) && looksLikeStickers(*text) &&
        stickerLetters(*text).find_first_not_of("URFDLBWGYOurfdlbwgyo") == std::string::npos)
        return fromStickers(*text, size);
    if (form == CubeForm::Stickers || looksLikeStickers(bare)) return fromStickers(bare, size);
    auto scrambled = fromMoves(*text, size);
    // Colours in odd shares cannot be mistaken for moves.
    return !scrambled && parseStickers(bare) ? fromStickers(bare, size) : scrambled;
}

}  // namespace

Result<CubeForm> cubeFormNamed(std::string_view name) {
    if (name.empty()) return CubeForm::Any;
    if (name == "moves") return CubeForm::Scramble;
    if (name == "stickers") return CubeForm::Stickers;
    return fail(ErrorCode::BadUsage, fmt::format("A cube cannot be read as \"{}\". Choose moves or stickers.", name));
}

Result<Cube> parseCube(std::string_view text, int size, CubeForm form) {
    return parse(text, size, form).map([](const Reading& reading) { return reading.typed.cube; });
}

Result<std::vector<Colour>> parseFace(std::string_view text, int size) {
    const auto letters = stickerLetters(plainText(text));
    std::vector<Colour> stickers;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        const auto colour = colourOfLetter(static_cast<char>(std::toupper(static_cast<unsigned char>(letters[at]))));
        if (!colour)
            return fail(ErrorCode::BadLetter,
                        fmt::format("{} is not a colour. Use w y r o g b.", quotedCharacter(letters, at)));
        stickers.push_back(*colour);
    }
    if (std::ssize(stickers) == size * size) return stickers;
    return fail(ErrorCode::BadLength,
                fmt::format("That is {} letters, but a face has {}. Type it again.", stickers.size(), size * size));
}

Result<Cube> parseSolvableCube(std::string_view text, int size, CubeForm form) {
    const auto reading = parse(text, size, form);
    if (!reading) return fail(reading.error());
    auto pieces = validate(reading->typed.cube, reading->typed.lettering);
    if (pieces) return reading->typed.cube;
    pieces.error().message += layoutHint(reading->typed) + movesHint(reading->stickerText, size);
    return fail(pieces.error());
}

}  // namespace cubelens
