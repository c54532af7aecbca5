#include "solver/notation/sticker_text.hpp"

#include <algorithm>
#include <cctype>

#include "data/text.hpp"
#include "solver/notation/net_text.hpp"

namespace cubelens {
namespace {

using Words = std::vector<std::string>;
using FaceOrder = std::array<Face, kFaceCount>;

constexpr FaceOrder kColourWordOrder{Face::U, Face::F, Face::R, Face::B, Face::L, Face::D};

/// The places of Michael Reid's notation. Each word names the piece there, from its sticker on the place's first face.
constexpr std::array<std::string_view, 20> kReidPlaces{"UF",  "UR",  "UB",  "UL",  "DF",  "DR",  "DB",
                                                       "DL",  "FR",  "FL",  "BR",  "BL",  "UFR", "URB",
                                                       "UBL", "ULF", "DRF", "DFL", "DLB", "DBR"};

Words split(std::string_view text, std::string_view separators) {
    Words words;
    for (auto at = text.find_first_not_of(separators); at != std::string_view::npos;
         at = text.find_first_not_of(separators, at)) {
        words.emplace_back(text.substr(at, text.find_first_of(separators, at) - at));
        at += words.back().size();
    }
    return words;
}

Words wordsOf(std::string_view text) {
    std::string spaced(text);
    // Unicode's lines for drawing boxes, U+2500 to U+257F.
    for (auto at = spaced.find('\xE2'); at != std::string::npos && at + 2 < spaced.size();
         at = spaced.find('\xE2', at + 1)) {
        if (spaced[at + 1] == '\x94' || spaced[at + 1] == '\x95') spaced.replace(at, 3, 3, ' ');
    }
    // Some programs print each sticker as [W].
    const auto brackets = std::ranges::count(spaced, '[');
    const auto letters = std::ranges::count_if(spaced, [](unsigned char c) { return std::isalpha(c) != 0; });
    const bool boxed = brackets > 0 && 5 * std::abs(letters - brackets) < brackets;
    return split(spaced, boxed ? " \n,;/|\"+-[]" : " \n,;/|\"+-");
}

std::string joined(const Words& words) {
    std::string letters;
    for (const auto& word : words) letters += word;
    return letters;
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

std::string_view alphabetOf(Lettering lettering) {
    return lettering == Lettering::Faces ? kFaceLetters : kColourLetters;
}

/// A letter outside ASCII takes several bytes, but stands for one sticker.
int lengthOf(std::string_view word) {
    return static_cast<int>(std::ranges::count_if(word, [](unsigned char c) { return (c & 0xC0) != 0x80; }));
}

/// Of the lines that have any letters.
std::vector<int> lineLengths(std::string_view text) {
    std::vector<int> lengths;
    for (const auto& line : split(text, "\n")) {
        if (const int length = lengthOf(stickerLetters(line)); length > 0) lengths.push_back(length);
    }
    return lengths;
}

bool hasLinesOfNet(std::string_view text) {
    const auto lengths = lineLengths(text);
    for (int size = Puzzle::kSmallest; size <= Puzzle::kLargest; ++size) {
        if (std::ranges::count(lengths, size) >= size && std::ranges::count(lengths, 4 * size) > 0) return true;
    }
    return false;
}

bool looksLikePieces(const Words& words) {
    const auto countOf = [&](int length) { return std::ranges::count(words, length, lengthOf); };
    return countOf(2) >= 9 && countOf(3) >= 5 && words.size() <= kReidPlaces.size() + 4;
}

/// In number and in each letter's share: but for a few slips, or for a face or a line left out or given twice. A
/// 2x2x2 is allowed less, since it has as many stickers as a scramble has moves.
bool nearlyMakesCube(std::string_view letters) {
    for (int size = Puzzle::kSmallest; size <= Puzzle::kLargest; ++size) {
        const int perFace = size * size;
        int lacking = 0;
        for (const char letter : alphabetOf(letteringOf(letters)))
            lacking += std::max(0, perFace - static_cast<int>(std::ranges::count(letters, letter, upper)));
        const int spare = lengthOf(letters) + lacking - kFaceCount * perFace;
        const auto [less, more] = std::minmax(lacking, spare);
        const bool near = size == Puzzle::kSmallest
                              ? lacking + spare <= 2 || (less == 0 && more <= perFace)
                              : lacking + spare <= 2 * size || (less <= 1 && more <= perFace + size);
        if (near) return true;
    }
    return false;
}

bool isWholeFace(std::string_view word) {
    return std::ranges::count(std::array{9, 16, 25, 36, 49}, lengthOf(word)) > 0;
}

Result<int> sizeOf(const Words& words, bool faceToAWord) {
    const int total = lengthOf(joined(words));
    const auto count = std::ssize(words);
    if (count > 1 && count < kFaceCount && isWholeFace(words[0]) && total == count * lengthOf(words[0]))
        return fail(ErrorCode::BadLength, say("These are {} faces, but a cube has 6. Add the rest.", count));
    int size = Puzzle::kSmallest;
    // Up to half way to the next size's number of stickers.
    while (size < Puzzle::kLargest && total >= 3 * (size * size + (size + 1) * (size + 1))) ++size;
    const int perFace = size * size;
    for (std::size_t word = 0; faceToAWord && word < words.size(); ++word) {
        if (lengthOf(words[word]) == perFace) continue;
        return fail(ErrorCode::BadLength, say("Word {} has {} letters, but a face has {}. Type that face again.",
                                              word + 1, lengthOf(words[word]), perFace));
    }
    if (total == kFaceCount * perFace) return size;
    const auto expected = size <= 3 ? say("a 3x3x3 has 54 stickers and a 2x2x2 has 24")
                                    : say("a {0}x{0}x{0} has {1} stickers", size, kFaceCount * perFace);
    return fail(ErrorCode::BadLength,
                say("There are {} letters, but {}. Look for what was left out or typed twice.", total, expected));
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

Result<std::vector<Colour>> coloursOf(std::string_view letters, Lettering lettering) {
    std::vector<Colour> stickers;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        const auto found = alphabetOf(lettering).find(upper(letters[at]));
        if (found == std::string_view::npos) {
            return fail(ErrorCode::BadLetter,
                        say("Sticker {} is {}. Use either the faces U R F D L B or the colours W Y R O G B.", at + 1,
                            quotedCharacter(letters, at)));
        }
        stickers.push_back(kColours[found]);
    }
    return stickers;
}

Result<TypedCube> parsePieces(const Words& words) {
    if (!std::ranges::equal(words, kReidPlaces, {}, lengthOf, lengthOf)) {
        return fail(ErrorCode::BadLength, say("A list of pieces has 12 edges of two letters, and then 8 corners of "
                                              "three. Look for what was left out or typed twice."));
    }
    const auto letters = joined(words);
    const auto lettering = letteringOf(letters);
    return coloursOf(letters, lettering).map([&](const std::vector<Colour>& stickers) {
        TypedCube typed{Cube(), lettering};
        auto next = stickers.begin();
        for (const auto place : kReidPlaces) {
            std::string name(place);
            for (std::size_t side = 0; side < name.size(); ++side, std::ranges::rotate(name, name.begin() + 1))
                typed.cube[faceletNamed(name, 3).value()] = *next++;
        }
        return typed;
    });
}

}  // namespace

std::string stickerLetters(std::string_view text) {
    return joined(wordsOf(text));
}

bool looksLikeStickers(std::string_view text) {
    const auto words = wordsOf(text);
    auto letters = joined(words);
    if (letters.find_first_of("()[]{}") != std::string::npos) return false;
    // One prime or digit in a cube's worth of letters is a slip of the finger.
    const auto marks = std::erase_if(letters, [](char c) { return c == '\'' || (c >= '0' && c <= '9'); });
    if (marks > 0) return marks == 1 && (looksLikePieces(words) || nearlyMakesCube(letters));
    const auto countOf = [&](const auto& is) { return std::ranges::count_if(words, is); };
    return countOf([](const auto& word) { return lengthOf(word) >= 20; }) > 0 || countOf(isWholeFace) > 1 ||
           (words.size() == kFaceCount && countOf([](const auto& word) { return lengthOf(word) < 4; }) == 0) ||
           looksLikePieces(words) || hasLinesOfNet(text) || nearlyMakesCube(letters);
}

bool isNet(std::string_view text) {
    const auto lengths = lineLengths(text);
    const int size = static_cast<int>(lengths.size() / 3);
    std::vector whole(std::size_t{3} * size, size);
    std::fill_n(whole.begin() + size, size, 4 * size);
    return size >= Puzzle::kSmallest && lengths == whole;
}

Result<TypedCube> parseStickers(std::string_view text) {
    const auto words = wordsOf(text);
    const auto letters = joined(words);
    const bool net = isNet(text);
    if (!net && looksLikePieces(words)) return parsePieces(words);
    const bool faceToAWord = !net && words.size() == kFaceCount;
    const auto size = sizeOf(words, faceToAWord);
    if (!size) return fail(size.error());
    const auto lettering = letteringOf(letters);
    return coloursOf(letters, lettering).map([&](const std::vector<Colour>& stickers) {
        const auto& order = faceToAWord && lettering == Lettering::Colours ? kColourWordOrder : kFaces;
        return TypedCube{net ? arrangedAsNetRows(stickers, *size) : arranged(stickers, *size, order), lettering,
                         stickers};
    });
}

std::string layoutHint(const TypedCube& typed) {
    if (typed.asTyped.empty()) return {};
    const int size = typed.cube.size();
    const std::array<std::pair<Cube, std::string>, 4> layouts{{
        {arrangedAsNetRows(typed.asTyped, size), say("as the unfolded net, row by row")},
        {arranged(typed.asTyped, size, kFaces), say("with the faces in the order {}", "U R F D L B")},
        {arranged(typed.asTyped, size, kColourWordOrder), say("with the faces in the order {}", "U F R B L D")},
        {arranged(typed.asTyped, size, kNetOrder), say("with the faces in the order {}", "U L F R B D")},
    }};
    std::string hint;
    for (const auto& [cube, layout] : layouts) {
        if (!validate(cube)) continue;
        hint +=
            " " + say("The letters do make a solvable cube when read {}. If that is what you meant, enter \"{}\".",
                      layout,
                      typed.lettering == Lettering::Faces ? faceLetters(cube, kWesternScheme) : colourLetters(cube));
    }
    return hint;
}

}  // namespace cubelens
