#include "solver/notation/cube_text.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "data/text.hpp"
#include "solver/notation/links.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens {
namespace {

using Words = std::vector<std::string>;
using FaceOrder = std::array<Face, kFaceCount>;

constexpr FaceOrder kColourWordOrder{Face::U, Face::F, Face::R, Face::B, Face::L, Face::D};
constexpr FaceOrder kNetOrder{Face::U, Face::L, Face::F, Face::R, Face::B, Face::D};

/// A cube, and how it was typed.
struct Typed {
    Cube cube;
    Lettering lettering = Lettering::Colours;
    std::vector<Colour> asTyped;
};

Words wordsOf(std::string_view text) {
    constexpr std::string_view kSeparators = " \n,;/|\"";
    Words words;
    for (auto at = text.find_first_not_of(kSeparators); at != std::string_view::npos;
         at = text.find_first_not_of(kSeparators, at)) {
        words.emplace_back(text.substr(at, text.find_first_of(kSeparators, at) - at));
        at += words.back().size();
    }
    return words;
}

std::string joined(const Words& words) {
    std::string letters;
    for (const auto& word : words) letters += word;
    return letters;
}

bool looksLikeStickers(const Words& words) {
    if (joined(words).find_first_of("'0123456789()[]{}") != std::string::npos) return false;
    if (words.size() == 1) return words.front().size() >= 20;
    return words.size() == kFaceCount && std::ranges::all_of(words, [](const auto& word) { return word.size() >= 4; });
}

char upper(char c) {
    return static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
}

/// R and B are in both alphabets, so the other letters decide.
Lettering letteringOf(std::string_view letters) {
    const auto countOf = [&](std::string_view alphabet) {
        return std::ranges::count_if(letters,
                                     [&](char c) { return alphabet.find(upper(c)) != std::string_view::npos; });
    };
    return countOf(kFaceLetters) >= countOf(kColourLetters) ? Lettering::Faces : Lettering::Colours;
}

Result<int> sizeOf(const Words& words) {
    // A letter outside ASCII takes several bytes, but stands for one sticker.
    const auto length = [](std::string_view word) {
        return std::ranges::count_if(word, [](char c) { return (static_cast<unsigned char>(c) & 0xC0) != 0x80; });
    };
    const auto total = length(joined(words));
    int size = Puzzle::kSmallest;
    // Up to half way to the next size's number of stickers.
    while (size < Puzzle::kLargest && total >= 3 * (size * size + (size + 1) * (size + 1))) ++size;
    const int perFace = size * size;
    for (std::size_t word = 0; words.size() == kFaceCount && word < words.size(); ++word) {
        if (length(words[word]) == perFace) continue;
        return fail(ErrorCode::BadLength,
                    fmt::format("Word {} has {} letters, but a face has {}. Type that face again.", word + 1,
                                length(words[word]), perFace));
    }
    if (total == kFaceCount * perFace) return size;
    const auto expected = size <= 3 ? "a 3x3x3 has 54 stickers and a 2x2x2 has 24"
                                    : fmt::format("a {0}x{0}x{0} has {1} stickers", size, kFaceCount * perFace);
    return fail(ErrorCode::BadLength,
                fmt::format("There are {} letters, but {}. Look for a letter that was left out or typed twice.", total,
                            expected));
}

Cube arranged(const std::vector<Colour>& stickers, int size, const FaceOrder& order) {
    Cube cube(size);
    const int perFace = cube.stickersPerFace();
    for (int at = 0; at < cube.stickerCount(); ++at) {
        cube[index(order[at / perFace]) * perFace + at % perFace] = stickers[at];
    }
    return cube;
}

Cube arrangedAsNetRows(const std::vector<Colour>& stickers, int size) {
    Cube cube = arranged(stickers, size, kNetOrder);
    int at = cube.stickersPerFace();
    for (int row = 0; row < size; ++row) {
        for (const auto face : {Face::L, Face::F, Face::R, Face::B}) {
            for (int column = 0; column < size; ++column)
                cube[(index(face) * size + row) * size + column] = stickers[at++];
        }
    }
    return cube;
}

Result<Typed> parseStickers(const Words& words) {
    const auto size = sizeOf(words);
    if (!size) return fail(size.error());
    const auto letters = joined(words);
    const auto lettering = letteringOf(letters);
    const auto alphabet = lettering == Lettering::Faces ? kFaceLetters : kColourLetters;
    std::vector<Colour> stickers;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        const auto found = alphabet.find(upper(letters[at]));
        if (found == std::string_view::npos) {
            return fail(ErrorCode::BadLetter,
                        fmt::format("Sticker {} is {}. Use either the faces U R F D L B or the colours W Y R O G B.",
                                    at + 1, quotedCharacter(letters, at)));
        }
        stickers.push_back(kColours[found]);
    }
    const auto& order = words.size() == kFaceCount && lettering == Lettering::Colours ? kColourWordOrder : kFaces;
    return Typed{arranged(stickers, *size, order), lettering, stickers};
}

Result<Typed> parseScramble(std::string_view text, int size) {
    return parseMoves(text, size).map([&](const Moves& moves) { return Typed{Cube(size) * moves}; });
}

Result<Typed> parse(std::string_view pasted, int size) {
    if (pasted.size() > kLongestText) {
        return fail(ErrorCode::TooLarge, "The cube's text is over 1 MB long. Check that it is the right input.");
    }
    const auto text = plainText(pasted);
    const auto words = wordsOf(text);
    if (words.empty()) {
        return fail(ErrorCode::BadLength, "The cube is empty. Give its 54 stickers, or a scramble such as R U2 F'.");
    }
    if (const auto trimmed = text.substr(text.find_first_not_of(" \n")); isLink(trimmed)) {
        const auto named = sizeOfLink(trimmed, size);
        if (!named) return fail(named.error());
        return setUpOfLink(trimmed).and_then([&](const auto& setUp) { return parseScramble(setUp, *named); });
    }
    if (looksLikeStickers(words)) return parseStickers(words);
    auto scrambled = parseScramble(text, size);
    if (scrambled && scrambled->cube.isSolved() && parseMoves(text, size)->empty()) {
        return fail(ErrorCode::BadLength,
                    "This holds no move, only a comment. Give the cube's 54 stickers, or a scramble such as R U2 F'.");
    }
    if (scrambled) return scrambled;
    // Colours spaced in some other way, such as a row to a word, cannot be mistaken for moves.
    auto spaced = parseStickers({joined(words)});
    return spaced ? spaced : scrambled;
}

std::string layoutHint(const Typed& typed) {
    const int size = typed.cube.size();
    const std::array<std::pair<Cube, std::string_view>, 4> layouts{{
        {arranged(typed.asTyped, size, kFaces), "with the faces in the order U R F D L B"},
        {arranged(typed.asTyped, size, kColourWordOrder), "with the faces in the order U F R B L D"},
        {arranged(typed.asTyped, size, kNetOrder), "with the faces in the order U L F R B D"},
        {arrangedAsNetRows(typed.asTyped, size), "as the unfolded net, row by row"},
    }};
    for (const auto& [cube, layout] : layouts) {
        if (!validate(cube)) continue;
        return fmt::format(
            " The letters do make a solvable cube when read {}. If that is what you meant, enter {}", layout,
            typed.lettering == Lettering::Faces ? faceLetters(cube, kWesternScheme) : colourLetters(cube));
    }
    return {};
}

}  // namespace

Result<Cube> parseCube(std::string_view text, int size) {
    return parse(text, size).map([](const Typed& typed) { return typed.cube; });
}

Result<std::vector<Colour>> parseFace(std::string_view text, int size) {
    const auto letters = joined(wordsOf(plainText(text)));
    std::vector<Colour> stickers;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        const auto colour = colourOfLetter(upper(letters[at]));
        if (!colour)
            return fail(ErrorCode::BadLetter,
                        fmt::format("{} is not a colour. Use w y r o g b.", quotedCharacter(letters, at)));
        stickers.push_back(*colour);
    }
    if (std::ssize(stickers) == size * size) return stickers;
    return fail(ErrorCode::BadLength,
                fmt::format("That is {} letters, but a face has {}. Type it again.", stickers.size(), size * size));
}

Result<Cube> parseSolvableCube(std::string_view text, int size) {
    const auto typed = parse(text, size);
    if (!typed) return fail(typed.error());
    auto pieces = validate(typed->cube, typed->lettering);
    if (pieces) return typed->cube;
    if (!typed->asTyped.empty()) pieces.error().message += layoutHint(*typed);
    return fail(pieces.error());
}

}  // namespace cubelens
