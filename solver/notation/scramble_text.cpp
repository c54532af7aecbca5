#include "solver/notation/scramble_text.hpp"

#include <algorithm>
#include <bitset>
#include <span>

#include "data/text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

/// How competitions scramble a big cube. On an even one the deepest block is half of it, and is turned from one side.
struct Shape {
    int size, depth;
    bool fromBothSides;
    std::ptrdiff_t fewestTurns;  ///< Well below their 45, 60, 80 and 100, but above what the size before ever has.
};
constexpr std::array kShapes{Shape{4, 2, false, 30}, Shape{5, 2, true, 55}, Shape{6, 3, false, 55},
                             Shape{7, 3, true, 90}};

// So many block turns are no 3x3x3's algorithm.
constexpr std::ptrdiff_t kManyBlocks = 5;
// A 3x3x3's scramble has at least this many turns, and a 2x2x2's or an algorithm fewer.
constexpr std::ptrdiff_t kWholeScramble = 15;

bool isBlock(Move move) {
    return move.kind == Move::Kind::Wide;
}

bool isFaceTurn(Move move) {
    return move == Move{move.face, move.quarters};
}

/// Whether only these faces turn, each alone.
bool turnsOnly(std::span<const Move> moves, std::string_view faces) {
    return std::ranges::all_of(
        moves, [&](Move move) { return isFaceTurn(move) && faces.find(letter(move.face)) != std::string_view::npos; });
}

/// The big cube that they were made for. None if they are a 3x3x3's, and an error if they do not tell which.
Result<std::optional<int>> sizeByShape(const Moves& written) {
    // A blindfolded solver's scramble ends in up to two moves that only change the grip.
    const auto body = std::span(written).first(written.size() - std::min<std::size_t>(written.size(), 2));
    const auto depthIn = [](std::span<const Move> moves) {
        return moves.empty() ? 1 : std::ranges::max(moves, {}, &Move::depth).depth;
    };
    const bool isBig = std::ssize(written) >= kShapes[0].fewestTurns &&
                       std::ranges::count_if(body, isBlock) >= kManyBlocks &&
                       std::ranges::all_of(body, [](Move move) { return isBlock(move) || isFaceTurn(move); });
    if (!isBig && depthIn(written) <= 2) return std::nullopt;
    const int depth = depthIn(body);
    std::bitset<kFaceCount> sides;
    for (const auto move : body) sides[index(move.face)] = sides[index(move.face)] || move.depth == depth;
    const bool fromBothSides = (sides & (sides >> 3)).any();
    for (const auto& shape : kShapes) {
        if (isBig && shape.depth == depth && shape.fromBothSides == fromBothSides &&
            std::ssize(written) >= shape.fewestTurns)
            return shape.size;
    }
    return needsSize(say("These moves are for a bigger cube than the 3x3x3, but do not show which."));
}

/// Whether they could be a scramble of this size. One that a program has made must look the part even when it is short.
bool suit(const Moves& written, int size, bool timed) {
    const auto shape = sizeByShape(written);
    if (!shape || *shape) return shape ? **shape == size : size >= Puzzle::kSmallestBig;
    if (size == 3 || (!timed && std::ssize(written) < kWholeScramble)) return true;
    return size == Puzzle::kSmallest ? turnsOnly(written, "URF") : !std::ranges::all_of(written, isFaceTurn);
}

/// Scrambles of other puzzles that are also moves of a 3x3x3. Some could as well be an algorithm, unless they are
/// timed.
Result<void> checkNoOtherPuzzle(std::string_view text, const Moves& written, bool timed) {
    const auto tips = std::ranges::find_if(written, isBlock);
    const std::span turns(written.begin(), tips);
    const bool inThirds = turns.size() >= 7 && turns.size() <= 12 && turnsOnly(turns, "URLB") &&
                          std::ranges::count(written, 2, &Move::quarters) == 0 && written.end() - tips <= 4 &&
                          std::all_of(tips, written.end(), isBlock) && text.find('w') == std::string_view::npos;
    const auto isEighthSide = [](const std::string& word) {
        return trimmed(word, "'") == "BR" || trimmed(word, "'") == "BL";
    };
    const auto words = split(text.substr(0, 400), " \n");
    const auto isWithin = [&](std::size_t least, std::size_t most) {
        return written.size() >= least && written.size() <= most;
    };
    const std::array<std::pair<const char*, bool>, 4> looks{{
        {"Pyraminx", inThirds && tips != written.end()},
        {"Skewb", inThirds && timed},
        {"FTO", std::ranges::count_if(words, isEighthSide) > 1},
        {"2x2x2", timed && isWithin(8, 11) && turnsOnly(written, "URF")},
    }};
    const auto other = std::ranges::find(looks, true, &std::pair<const char*, bool>::second);
    if (other == looks.end()) return {};
    return needsSize(say("This looks like a scramble for the {}, so it is not taken for a 3x3x3's.", other->first));
}

/// csTimer's older scrambles of the 6x6x6 and the 7x7x7 write two layers as SiGN writes the second alone.
Result<void> checkNoPrefixes(const Moves& written, int size) {
    const auto isSecondLayer = [](Move move) { return move.kind == Move::Kind::Layer && move.depth == 2; };
    if (size < 6 || std::ssize(written) < kShapes[2].fewestTurns || std::ranges::any_of(written, isBlock) ||
        std::ranges::count_if(written, isSecondLayer) < kManyBlocks)
        return {};
    return fail(ErrorCode::BadMove,
                say("In such a scramble 2L may be two layers, as csTimer means it, or the second alone. "
                    "Write Lw for both, or export the session as JSON."));
}

/// The puzzle that a label such as "4x4:" names, which is blanked, or a comment such as "// a 2x2x2 scramble". Without
/// that last word, a comment may name a block that was built.
std::optional<Result<PuzzleType>> takePuzzle(std::string& text) {
    const auto colon = text.find(':');
    if (auto labelled = colon == std::string::npos ? std::nullopt : puzzleAlone(text.substr(0, colon))) {
        text.replace(0, colon + 1, colon + 1, ' ');
        return labelled;
    }
    const std::size_t first = std::ranges::mismatch(text, withoutComments(text)).in1 - text.begin();
    const auto comment = text.substr(first, text.find('\n', first) - first);
    return lowerCase(comment).find("scramble") == std::string::npos ? std::nullopt : puzzleIn(comment);
}

/// The size for moves that were read without one.
Result<int> sizeFor(const Result<WrittenMoves>& read, int usual) {
    const auto shape = read.and_then([](const WrittenMoves& moves) {
        return checkNoPrefixes(moves.written, Puzzle::kLargest).and_then([&] { return sizeByShape(moves.written); });
    });
    if (!shape) return usual >= Puzzle::kSmallestBig ? Result<int>(usual) : fail(shape.error());
    return shape->value_or(suit(read->written, usual, false) ? usual : 3);
}

}  // namespace

Result<SizedMoves> readScramble(std::string text, Sizing sizing) {
    if (const auto named = takePuzzle(text)) {
        if (!*named) return fail(named->error());
        sizing.named = **named;
    }
    const bool isNamed = sizing.named && sizing.named->size;
    const auto given = isNamed ? sizing.named->size : sizing.size;
    auto read = readMoves(text, given, isNamed && sizing.named->style == PuzzleType::Style::Blocks);
    const auto size = given ? *given : sizeFor(read, sizing.usual);
    if (!size) return fail(size.error());
    // With no size, the letters were taken as on a 3x3x3.
    if (!given && (*size != 3 || !read->fitThree)) read = readMoves(text, *size);
    if (!read) return fail(read.error());
    if (isNamed && !suit(read->written, *size, sizing.timed)) {
        return fail(ErrorCode::BadMove,
                    say("This is listed as a {0}x{0}x{0}'s scramble, but looks made for another puzzle. "
                        "Give it alone, with its size.",
                        *size));
    }
    auto plain = checkNoPrefixes(read->written, *size);
    if (plain && *size == 3 && !sizing.size && (sizing.timed || !isNamed))
        plain = checkNoOtherPuzzle(text, read->written, sizing.timed);
    return plain.map([&] { return SizedMoves{*size, std::move(read->moves)}; });
}

bool holdsSeveralScrambles(std::string_view text) {
    const auto isWhole = [](const std::string& line) {
        const auto read = readMoves(line, std::nullopt);
        if (!read || line != withoutComments(line)) return false;
        const auto& written = read->written;
        if (sizeByShape(written).value_or(std::nullopt)) return true;
        return std::ssize(written) > kWholeScramble &&
               std::ranges::count_if(written, isFaceTurn) + 2 >= std::ssize(written);
    };
    const auto lines = split(trimmed(text), "\n|");
    return lines.size() > 1 && std::ranges::all_of(lines, isWhole);
}

std::string scrambleText(const Moves& moves, int size) {
    const auto text = toText(moves, size);
    return sizeFor(readMoves(text, std::nullopt), Sizing().usual) == size
               ? text
               : fmt::format("{0} // a {1}x{1}x{1} scramble", text, size);
}

}  // namespace cubelens
