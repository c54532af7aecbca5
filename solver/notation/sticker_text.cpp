#include "solver/notation/sticker_text.hpp"

#include <algorithm>
#include <cctype>

#include "data/text.hpp"
#include "solver/notation/net_text.hpp"
#include "solver/notation/wrapping.hpp"

namespace cubelens {
namespace {

using Words = std::vector<std::string>;
using FaceOrder = std::array<Face, kFaceCount>;

constexpr FaceOrder kColourWordOrder{Face::U, Face::F, Face::R, Face::B, Face::L, Face::D};

/// The places of Michael Reid's notation. Each word names the piece there, from its sticker on the place's first face.
constexpr std::array<std::string_view, 20> kReidPlaces{"UF",  "UR",  "UB",  "UL",  "DF",  "DR",  "DB",
                                                       "DL",  "FR",  "FL",  "BR",  "BL",  "UFR", "URB",
                                                       "UBL", "ULF", "DRF", "DFL", "DLB", "DBR"};

constexpr char kBlankLetter = '?';

// No cube is written longer, so the rest of a long text need not be looked at.
constexpr std::size_t kLongestStickers = 1 << 14;

Unwrapped unwrapped(std::string_view text) {
    return unwrap(text.substr(0, kLongestStickers));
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

std::vector<int> lineLengths(const Unwrapped& text) {
    std::vector<int> lengths(text.lines.size());
    std::ranges::transform(text.lines, lengths.begin(), [](const Words& line) { return lengthOf(joined(line)); });
    return lengths;
}

bool isNet(const Unwrapped& text) {
    const auto lengths = lineLengths(text);
    const int size = static_cast<int>(lengths.size() / 3);
    std::vector whole(std::size_t{3} * size, size);
    std::fill_n(whole.begin() + size, size, 4 * size);
    return size >= Puzzle::kSmallest && lengths == whole;
}

bool hasLinesOfNet(const Unwrapped& text) {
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
        lacking = std::max(0, lacking - static_cast<int>(std::ranges::count(letters, kBlankLetter)));
        const int spare = lengthOf(letters) + lacking - kFaceCount * perFace;
        const auto [less, more] = std::minmax(lacking, spare);
        const bool near = size == Puzzle::kSmallest
                              ? lacking + spare <= 2 || (less == 0 && more <= perFace)
                              : lacking + spare <= 2 * size || (less <= 1 && more <= perFace + size);
        if (near) return true;
    }
    return false;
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
        const auto found = letters[at] == kBlankLetter ? 0 : alphabetOf(lettering).find(upper(letters[at]));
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
        TypedCube typed{.cube = Cube(), .lettering = lettering, .byPieces = true};
        auto next = stickers.begin();
        for (const auto place : kReidPlaces) {
            std::string name(place);
            for (std::size_t side = 0; side < name.size(); ++side, std::ranges::rotate(name, name.begin() + 1)) {
                const int facelet = faceletNamed(name, 3).value();
                if (letters[next - stickers.begin()] == kBlankLetter) typed.blanks.push_back(facelet);
                typed.cube[facelet] = *next++;
            }
        }
        return typed;
    });
}

/// One word for each face, in the order of the facelets.
Result<Words> facesByName(const Unwrapped& text) {
    Words words(kFaceCount);
    for (const auto& [face, letters] : text.faces) words[index(face)] = letters;
    if (text.faces.size() == words.size() && std::ranges::count(words, "") == 0 &&
        joined(words).size() == text.letters().size())
        return words;
    return fail(ErrorCode::BadLength,
                say("Name each face once, before its stickers: up, right, front, down, left and back."));
}

}  // namespace

Net TypedCube::net() const {
    auto known = netOf(cube);
    for (const int facelet : blanks) known[facelet] = kBlank;
    return known;
}

std::string stickerLetters(std::string_view text) {
    return unwrapped(text).letters();
}

bool looksLikeStickers(std::string_view given) {
    const auto text = unwrapped(given);
    const auto words = text.words();
    auto letters = joined(words);
    // A few primes or digits in a cube's worth of letters are slips of the finger, or what is left of quotes. A
    // scramble has one to most of its letters.
    constexpr std::size_t kLettersToASlip = 12;
    // Stickers may also be numbered, U1 to U9, which no move is.
    const bool numbered = letters.find('\'') == std::string::npos && letters.find('9') != std::string::npos;
    const auto marks = std::erase_if(letters, [](char c) { return c == '\'' || (c >= '0' && c <= '9'); });
    if (marks > 0)
        return (numbered || marks <= letters.size() / kLettersToASlip) &&
               (looksLikePieces(words) || nearlyMakesCube(letters));
    const auto countOf = [&](const auto& is) { return std::ranges::count_if(words, is); };
    return countOf([](const auto& word) { return lengthOf(word) >= 20; }) > 0 || countOf(isWholeFace) > 1 ||
           (words.size() == kFaceCount && countOf([](const auto& word) { return lengthOf(word) < 4; }) == 0) ||
           looksLikePieces(words) || hasLinesOfNet(text) || nearlyMakesCube(letters);
}

Result<TypedCube> parseStickers(std::string_view given) {
    if (trimmed(given).size() > kLongestStickers)
        return fail(ErrorCode::BadLength,
                    say("This is far too long for a cube's stickers. Check that it is the right input."));
    const auto text = unwrapped(trimmed(given));
    const bool named = !text.faces.empty();
    const auto found = named ? facesByName(text) : text.words();
    if (!found) return fail(found.error());
    const auto& words = *found;
    const auto letters = joined(words);
    const bool net = !named && isNet(text);
    if (!net && looksLikePieces(words)) return parsePieces(words);
    const bool faceToAWord = !net && words.size() == kFaceCount;
    const auto size = sizeOf(words, faceToAWord);
    if (!size) return fail(size.error());
    const auto lettering = letteringOf(letters);
    return coloursOf(letters, lettering).map([&](const std::vector<Colour>& stickers) {
        const auto& order = faceToAWord && !named && lettering == Lettering::Colours ? kColourWordOrder : kFaces;
        const auto laidOut = [&](const std::vector<Colour>& some) {
            return net ? arrangedAsNetRows(some, *size) : arranged(some, *size, order);
        };
        TypedCube typed{laidOut(stickers), lettering, named ? std::vector<Colour>() : stickers};
        if (letters.find(kBlankLetter) == std::string::npos) return typed;
        // Two colours stand for blank and not, to find where the blanks come to lie.
        std::vector<Colour> marks;
        for (const char letter : letters) marks.push_back(letter == kBlankLetter ? Colour::Red : Colour::White);
        const auto marked = laidOut(marks);
        for (int facelet = 0; facelet < marked.stickerCount(); ++facelet) {
            if (marked[facelet] == Colour::Red) typed.blanks.push_back(facelet);
        }
        return typed;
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
