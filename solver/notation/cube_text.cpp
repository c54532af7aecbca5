#include "solver/notation/cube_text.hpp"

#include <algorithm>
#include <cctype>

#include "data/text.hpp"
#include "solver/notation/links.hpp"
#include "solver/notation/row_text.hpp"
#include "solver/notation/sticker_text.hpp"
#include "solver/notation/wrapping.hpp"
#include "solver/puzzle/completions.hpp"

namespace cubelens {
namespace {

struct Reading {
    TypedCube typed;
    Text readAs;
    std::string stickerText;  ///< Empty if it was given as moves.
};

/// What to add to a message that finds fault with stickers.
std::string movesHint(std::string_view stickerText) {
    if (stickerText.empty() || !readMoves(stickerText, {})) return "";
    return " " + say("If these letters are moves, the terminal reads them so with --as moves.");
}

Error listOfScrambles() {
    return {ErrorCode::BadMove, say("This looks like a list of scrambles. Give one of them, or solve them all "
                                    "with \"cubelens solve --batch\".")};
}

Result<Reading> fromMoves(std::string text, const Sizing& sizing) {
    if (text.starts_with("['") || text.starts_with("[\"")) text = trimmed(withoutQuotes(text), " \n[]");
    if (text.size() > 2 && text.find_first_of("'\"") == 0 && text.back() == text[0])
        text = text.substr(1, text.size() - 2);
    if (holdsSeveralScrambles(text)) return fail(listOfScrambles());
    return readScramble(text, sizing).and_then([&](const SizedMoves& scramble) -> Result<Reading> {
        if (!scramble.moves.empty()) return Reading{{Cube(scramble.size) * scramble.moves}, describe(scramble)};
        return fail(ErrorCode::BadLength,
                    say("This holds no move. Give the cube's 54 stickers, or a scramble such as R U2 F'."));
    });
}

Result<Reading> fromStickers(std::string_view text) {
    if (const auto readable = checkEncoding(text, ErrorCode::BadLetter); !readable) return fail(readable.error());
    const auto typed = parseStickers(text);
    if (!typed) return fail(typed.error().code, typed.error().message + movesHint(text));
    const auto& cube = typed->cube;
    return Reading{*typed,
                   typed->byPieces ? say("the 20 pieces of a 3x3x3")
                                   : say("the {0} stickers of a {1}x{1}x{1}", cube.stickerCount(), cube.size()),
                   std::string(text)};
}

/// The cube's own text, made plain.
Result<std::string> ownText(std::string_view pasted) {
    auto text = trimmed(pasted);
    auto plain = plainText(text);
    if (isLink(trimmed(plain))) return plain;
    if (text.find_first_of("\r\n") == std::string::npos) {
        auto cell = cellWithCube(text);
        if (!cell) return cell;
        if (*cell != text) plain = plainText(*cell);
    }
    text = std::move(plain);
    const bool isNumbered = labelLength(text) > 0;
    for (auto at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        const auto line = std::string_view(text).substr(at + 1, text.find('\n', at + 1) - at - 1);
        // A long scramble may go on with the move E.
        if (labelLength(line) > 0 && (isNumbered || !trimmed(line).starts_with('E'))) return fail(listOfScrambles());
    }
    return withoutLabels(text);
}

Result<Reading> parse(std::string_view pasted, Sizing sizing, CubeForm form) {
    if (pasted.size() > kLongestText)
        return fail(ErrorCode::TooLarge, say("The cube's text is over 1 MB long. Check that it is the right input."));
    auto text = ownText(pasted);
    if (!text) return fail(text.error());
    if (trimmed(*text, " \n,;\"").empty())
        return fail(ErrorCode::BadLength,
                    say("The cube is empty. Give its 54 stickers, or a scramble such as R U2 F'."));
    if (const auto link = trimmed(*text); isLink(link)) {
        return scrambleOfLink(link, sizing.size.value_or(3)).map([](const SizedMoves& scramble) {
            return Reading{{Cube(scramble.size) * scramble.moves}, say("a link to {}", describe(scramble))};
        });
    }
    sizing.timed = sizing.timed || (hasTime(pasted) && !hasTime(*text));
    if (form == CubeForm::Scramble) return fromMoves(*text, sizing);
    const auto bare = withoutComments(*text);
    // Two slashes may also stand between faces.
    if (bare != *text && !parseStickers(bare) && looksLikeStickers(*text) &&
        stickerLetters(*text).find_first_not_of("URFDLBWGYOurfdlbwgyo?") == std::string::npos)
        return fromStickers(*text);
    if (form == CubeForm::Stickers || looksLikeStickers(bare)) return fromStickers(bare);
    auto scrambled = fromMoves(*text, sizing);
    // Colours in odd shares cannot be mistaken for moves.
    return !scrambled && parseStickers(bare) ? fromStickers(bare) : scrambled;
}

Result<Reading> withBlanksWorkedOut(Reading reading) {
    if (reading.typed.blanks.empty()) return reading;
    return workedOut(reading.typed.net()).map([&](const Cube& cube) {
        reading.typed.cube = cube;
        reading.readAs = say("{}, with {} worked out from the rest", reading.readAs, reading.typed.blanks.size());
        return reading;
    });
}

Result<ReadCube> ifSolvable(const Reading& reading) {
    auto pieces = validate(reading.typed.cube, reading.typed.lettering);
    if (pieces) return ReadCube{reading.typed.cube, reading.readAs};
    pieces.error().message += layoutHint(reading.typed) + movesHint(reading.stickerText);
    return fail(pieces.error());
}

}  // namespace

Result<CubeForm> cubeFormNamed(std::string_view name) {
    if (name.empty()) return CubeForm::Any;
    if (name == "moves") return CubeForm::Scramble;
    if (name == "stickers") return CubeForm::Stickers;
    return fail(ErrorCode::BadUsage, fmt::format("A cube cannot be read as \"{}\". Choose moves or stickers.", name));
}

Result<ReadCube> readCube(std::string_view text, const Sizing& sizing, CubeForm form) {
    return parse(text, sizing, form).and_then(withBlanksWorkedOut).map([](const Reading& reading) {
        return ReadCube{reading.typed.cube, reading.readAs};
    });
}

Result<ReadCube> readSolvableCube(std::string_view text, const Sizing& sizing, CubeForm form) {
    return parse(text, sizing, form).and_then(withBlanksWorkedOut).and_then(ifSolvable);
}

Result<Net> readNet(std::string_view text, const Sizing& sizing, CubeForm form) {
    return parse(text, sizing, form).and_then([](const Reading& reading) -> Result<Net> {
        if (!reading.typed.blanks.empty()) return reading.typed.net();
        return ifSolvable(reading).map([](const ReadCube& read) { return netOf(read.cube); });
    });
}

Result<Cube> parseSolvableCube(std::string_view text, std::optional<int> size) {
    return readSolvableCube(text, {size}).map([](const ReadCube& read) { return read.cube; });
}

Result<Moves> readMovesFor(const Cube& cube, const std::string& text) {
    return readScramble(text, {cube.size()}).and_then([&](const SizedMoves& scramble) -> Result<Moves> {
        if (scramble.size == cube.size()) return scramble.moves;
        return fail(ErrorCode::BadMove,
                    say("The moves name another size than the cube has. Give moves for this cube."));
    });
}

Text describe(const SizedMoves& scramble) {
    const auto turns =
        std::ranges::count_if(scramble.moves, [](Move move) { return move.kind != Move::Kind::Rotation; });
    return turns == 1 ? say("a {0}x{0}x{0} scramble of 1 turn", scramble.size)
                      : say("a {0}x{0}x{0} scramble of {1} turns", scramble.size, turns);
}

Text sayReadAs(const Text& readAs) {
    return say("Read as {}.", readAs);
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

}  // namespace cubelens
