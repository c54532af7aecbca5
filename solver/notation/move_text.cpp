#include "solver/notation/move_text.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "data/text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

constexpr std::string_view kWideLetters = "urfdlb";
// Indexed by the face that the move follows.
constexpr std::string_view kSliceLetters = "  SEM ";
constexpr std::string_view kRotationLetters = "yxz   ";

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

std::optional<Move> moveOfLetter(char c, int size) {
    const auto lower = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    const auto in = [](std::string_view letters, char wanted) {
        return letters.find(wanted) != std::string_view::npos;
    };
    if (c == ' ') return std::nullopt;
    if (in(kFaceLetters, c)) return Move{kFaces[kFaceLetters.find(c)]};
    if (in(kWideLetters, c)) return Move{kFaces[kWideLetters.find(c)], 1, Move::Kind::Wide, 2};
    // On a big cube m is all the inner layers, and M only the middle one, where there is one.
    if (const auto upper = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
        in(kSliceLetters, size > 3 ? upper : c)) {
        const auto face = kFaces[kSliceLetters.find(upper)];
        if (size <= 3 || size % 2 == 0 || c != upper) return Move{face, 1, Move::Kind::Slice};
        return Move{face, 1, Move::Kind::Layer, static_cast<std::uint8_t>(size / 2 + 1)};
    }
    if (in(kRotationLetters, lower)) return Move{kFaces[kRotationLetters.find(lower)], 1, Move::Kind::Rotation};
    return std::nullopt;
}

void append(Moves& moves, const Moves& more) {
    moves.insert(moves.end(), more.begin(), more.end());
}

/// Recursive descent over plain text.
class Parser {
public:
    Parser(std::string text, std::optional<int> size, bool numbersAreBlocks)
        : text_(std::move(text)), size_(size), numbersAreBlocks_(numbersAreBlocks) {}

    Result<WrittenMoves> run() {
        auto moves = sequence(0, false);
        if (!moves) return fail(moves.error());
        if (at_ < text_.size()) return notAMove();
        if (smallLetterAt_ && hasW_ && size_.value_or(kBig) >= kBig) {
            const auto face = static_cast<char>(std::toupper(text_[*smallLetterAt_]));
            const auto why =
                say("Beside moves with a w, \"{0}\" at character {1} may be two layers or a big cube's inner one. "
                    "Write {2}w for both, or 2{2} for the inner one.",
                    text_[*smallLetterAt_], *smallLetterAt_ + 1, face);
            return size_ ? fail(ErrorCode::BadMove, why) : needsSize(why + " " + say("A 3x3x3 needs only its size."));
        }
        return WrittenMoves{std::move(*moves), std::move(written_), fitThree_};
    }

private:
    static constexpr int kBig = Puzzle::kSmallestBig;

    struct Amount {
        std::size_t count = 1;
        bool inverted = false;
    };

    char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

    bool take(std::string_view choices) {
        if (at_ >= text_.size() || choices.find(text_[at_]) == std::string_view::npos) return false;
        ++at_;
        return true;
    }

    tl::unexpected<Error> notAMove() const {
        return fail(ErrorCode::BadMove, say("{} at character {} is not a move. Moves look like R U2 F' r M x.",
                                            quotedCharacter(text_, at_), at_ + 1));
    }

    static tl::unexpected<Error> tooMany() {
        return fail(ErrorCode::TooLarge,
                    say("That is more than {} moves when written out. Use fewer repeats.", kMostMoves));
    }

    static tl::unexpected<Error> tooDeep() {
        return fail(ErrorCode::TooLarge,
                    say("Brackets are nested more than {} deep. Write the moves out.", kDeepestBrackets));
    }

    /// Moves that a count of 0 drops again have still been written out, so all that brackets add is limited too.
    bool mayAdd(std::size_t moves) {
        constexpr std::size_t kMostAdded = 10 * kMostMoves;
        added_ += moves;
        return added_ <= kMostAdded;
    }

    bool takeWord(std::string_view word) {
        const auto isSame = [](char typed, char wanted) {
            return std::tolower(static_cast<unsigned char>(typed)) == wanted;
        };
        if (!std::ranges::equal(std::string_view(text_).substr(at_, word.size()), word, isSame)) return false;
        at_ += word.size();
        return true;
    }

    /// Solvers end an answer with its length: (19f), (19f*), (4sq*), (19f, 26q), (19 HTM) or (19).
    bool skipLengthNote() {
        constexpr std::array kMetrics{"htm",  "ftm",   "qtm",  "stm",   "sqtm", "etm",
                                      "obtm", "moves", "move", "turns", "turn"};
        const auto start = at_;
        for (bool more = take("(["); more && number(); skipSpaces()) {
            const auto end = at_;
            skipSpaces();
            if (std::ranges::none_of(kMetrics, [&](const char* metric) { return takeWord(metric); })) {
                at_ = end;
                if (text_[start] == '[') break;
                take("sbe");
                take("fqh");
            }
            take("*");
            if (take(")]")) return true;
            more = take(",");
        }
        at_ = start;
        return false;
    }

    /// Only between spaces: some write R- for R', and a Megaminx has R--.
    bool skipDash() {
        const auto word = std::string_view(text_).substr(at_, text_.find_first_of(" \n", at_) - at_);
        const bool alone = at_ == 0 || text_[at_ - 1] == ' ' || text_[at_ - 1] == '\n';
        return alone && (word == "-" || word == "--" || word == "->") && takeWord(word);
    }

    /// Smart cubes give each move's time, as in R@304. Steps may be numbered, as in "2. R U" at the start of a line.
    bool skipTimeOrStep(bool startsLine) {
        const auto start = at_;
        if (take("@") && number() && (!take(".") || number())) return true;
        at_ = start;
        if (startsLine && number() && take(".") && take(" ")) return true;
        at_ = start;
        return false;
    }

    void skipSpaces() { at_ = std::min(text_.find_first_not_of(' ', at_), text_.size()); }

    void skipFiller(bool commaSeparates) {
        for (bool startsLine = at_ == 0; true; startsLine = text_[at_ - 1] == '\n') {
            skipSpaces();
            if (take(commaSeparates ? "\n.;|" : "\n.;|,") || skipLengthNote() || skipTimeOrStep(startsLine)) continue;
            if (peek() != '-' || !skipDash()) return;
        }
    }

    /// Digits beyond any limit still give a number past the limits, with the right remainder by four.
    std::optional<std::size_t> number() {
        constexpr std::size_t kCeiling = 100 * kMostMoves;
        if (!isDigit(peek())) return std::nullopt;
        std::size_t value = 0;
        while (isDigit(peek())) {
            value = value * 10 + (text_[at_++] - '0');
            if (value > kCeiling) value = kCeiling + value % 100;
        }
        return value;
    }

    Amount amount() {
        const bool primeFirst = take("'iI");
        const auto count = number();
        return {count.value_or(1), primeFirst || take("'iI")};
    }

    Result<Moves> sequence(int depth, bool commaSeparates) {
        Moves moves;
        for (skipFiller(commaSeparates); at_ < text_.size(); skipFiller(commaSeparates)) {
            if (std::string_view(")]},:/").find(peek()) != std::string_view::npos) break;
            auto item = std::string_view("([{").find(peek()) != std::string_view::npos ? group(depth + 1) : move();
            if (!item) return item;
            if (moves.size() + item->size() > kMostMoves) return tooMany();
            append(moves, *item);
        }
        return moves;
    }

    /// Cube Explorer's Rs is R L', and its Ra is R L. On a big cube, s is the inner layers.
    char takePairing() { return size_.value_or(3) < kBig && take("sa") ? text_[at_ - 1] : '\0'; }

    std::string soFar(std::size_t start) const { return text_.substr(start, at_ - start); }

    /// What follows a face's letter may make a block of it: Rw, the older Rr, or a raised number. Gives its depth.
    Result<std::optional<int>> blockAfter(std::size_t start) {
        const char face = text_[at_ - 1];
        if (take("wW")) {
            hasW_ = true;
            return 2;
        }
        if (take(kWideLetters.substr(kFaceLetters.find(face), 1))) {
            if (size_.value_or(0) >= kBig) return 2;
            return needsSize(say("\"{}\" at character {} is a turn of a big cube.", soFar(start), start + 1));
        }
        if (peek() != '^') return std::nullopt;
        const auto raised = text_[++at_];
        if (numbersAreBlocks_ && take("23")) return raised - '0';
        // Older books raise the 2 of a half turn.
        if (size_.value_or(3) < kBig && raised == '2' && !isDigit(text_[at_ + 1])) return std::nullopt;
        return fail(ErrorCode::BadMove,
                    say("The raised number at character {0} may count layers or turns. Write {1}w or "
                        "3{1}w for layers, and {1}2 for a half turn.",
                        at_, face));
    }

    /// A block has to leave a layer behind.
    static bool isOnCube(Move move, bool isRange, std::optional<int> size) {
        const bool isBlock = move.kind == Move::Kind::Wide && !isRange;
        return size ? fits(move, *size - (isBlock ? 1 : 0)) : move.depth > 0;
    }

    /// The letter has been taken. `depth` is the number before it.
    Result<Move> layersOf(Move move, std::size_t start, std::optional<int> depth) {
        if (move.kind == Move::Kind::Wide && !depth) {
            if (hasPairs_) move.kind = Move::Kind::Layer;
            if (!smallLetterAt_) smallLetterAt_ = start;
        } else if (move == Move{move.face}) {
            const auto block = blockAfter(start);
            if (!block) return fail(block.error());
            if (*block || (depth && numbersAreBlocks_)) move = blockTurn(move.face, 1, block->value_or(2));
        }
        move.depth = depth.value_or(move.depth);
        return move;
    }

    Result<Moves> move() {
        const auto start = at_;
        // With no number, the letter decides. A range such as 2-3 has two.
        const auto depth = number();
        const bool isRange = depth && take("-");
        const int first = static_cast<int>(std::min<std::size_t>(depth.value_or(0), UINT8_MAX));
        const int last = isRange ? static_cast<int>(std::min<std::size_t>(number().value_or(0), UINT8_MAX)) : first;
        auto move = moveOfLetter(peek(), size_.value_or(3));
        const bool takesDepth = move && (move->kind == Move::Kind::Wide || *move == Move{move->face});
        if (!move || (depth && !takesDepth) || (isRange && (first == 0 || last < first))) {
            at_ = start;
            return notAMove();
        }
        ++at_;
        const auto turning = layersOf(*move, start, depth ? std::optional(last) : std::nullopt);
        if (!turning) return fail(turning.error());
        move = *turning;
        fitThree_ = fitThree_ && isOnCube(*move, isRange, 3);
        if (!isOnCube(*move, isRange, size_)) {
            return fail(ErrorCode::BadMove,
                        say("\"{0}\" at character {1} is no turn of a {2}x{2}x{2}. Check the cube's size.",
                            soFar(start), start + 1, size_.value_or(3)));
        }
        if (move->kind == Move::Kind::Wide && move->depth == 1) move->kind = Move::Kind::Layer;
        const bool isFace = !depth && *move == Move{move->face};
        auto pairing = isFace ? takePairing() : '\0';
        const auto [count, inverted] = amount();
        if (isFace && pairing == '\0') pairing = takePairing();
        move->quarters = count % 4;
        if (move->quarters == 0) return Moves{};
        if (inverted) move = inverse(*move);
        if (written_.size() < kMostMoves) written_.push_back(*move);
        if (pairing != '\0') {
            const Move other{opposite(move->face), move->quarters};
            return Moves{*move, pairing == 's' ? inverse(other) : other};
        }
        return isRange ? rangeTurn(move->face, move->quarters, first, last) : Moves{*move};
    }

    Result<Moves> group(int depth) {
        if (depth > kDeepestBrackets) return tooDeep();
        const auto opened = at_++;
        const bool square = text_[opened] == '[';
        auto moves = square ? inSquareBrackets(depth) : sequence(depth, false);
        if (!moves) return moves;
        if (at_ == text_.size()) {
            return fail(ErrorCode::BadMove, say("The bracket at character {} is never closed.", opened + 1));
        }
        if (!take(std::string_view(")]}").substr(std::string_view("([{").find(text_[opened]), 1))) return notAMove();
        const auto inside = std::string_view(text_).substr(opened + 1, at_ - opened - 2);
        if (!square || inside.find_first_not_of("urfdlb'2 ") != std::string_view::npos) return repeated(*moves);
        // The WCA's rules long wrote x as [r].
        if (moves->size() > 1) {
            return fail(ErrorCode::BadMove, say("The bracket at character {} may hold wide turns or rotations. Write "
                                                "(r u) for the first, or [r] [u] for the second.",
                                                opened + 1));
        }
        for (auto& move : *moves) {
            const bool followsFace = kRotationLetters[index(move.face)] != ' ';
            move = {followsFace ? move.face : opposite(move.face), (followsFace ? move : inverse(move)).quarters,
                    Move::Kind::Rotation};
        }
        return repeated(*moves);
    }

    /// A commutator [A, B], a conjugate [A: B], or the blindfold solvers' [A/B], which is A B A2 B' A.
    Result<Moves> inSquareBrackets(int depth) {
        if (depth > kDeepestBrackets) return tooDeep();
        auto first = sequence(depth, true);
        if (!first || (peek() == '/' && (first->size() != 1 || first->front().quarters == 2)) || !take(",:/"))
            return first;
        const char sign = text_[at_ - 1];
        auto second = sign == ':' ? inSquareBrackets(depth + 1) : sequence(depth, true);
        if (!second) return second;
        if (!mayAdd(first->size() + second->size())) return tooMany();
        if (sign == '/') return *first + *second + merged(*first + *first) + inverse(*second) + *first;
        return *first + *second + inverse(*first) + (sign == ',' ? inverse(*second) : Moves());
    }

    /// Tutorials write (R U) x3 or (R U)*3. Nobody writes a rotation so, but for x2.
    Result<void> skipTimesSign() {
        const auto end = at_;
        skipSpaces();
        if (take("*^")) {
            skipSpaces();
            return {};
        }
        const bool touches = at_ == end;
        if (!take("xX")) {
            at_ = end;
            return {};
        }
        skipSpaces();
        const auto digits = at_;
        const auto count = number().value_or(0);
        const bool alone = at_ == text_.size() || std::string_view(" \n,)]}([{").find(peek()) != std::string_view::npos;
        const bool apart = text_[digits - 1] == ' ';
        at_ = (count > 2 && (alone || (touches && !apart))) || (count == 2 && apart && alone) ? digits : end;
        if (count != 2 || !touches || !alone || apart) return {};
        return fail(ErrorCode::BadMove,
                    say("The x2 at character {} may be a repeat or a rotation. Write (R U)2 for the "
                        "first, or put a space before it for the second.",
                        end + 1));
    }

    Result<Moves> repeated(const Moves& once) {
        if (const auto plain = skipTimesSign(); !plain) return fail(plain.error());
        const auto [count, inverted] = amount();
        if (once.size() * count > kMostMoves || (count > 1 && !mayAdd(once.size() * count))) return tooMany();
        Moves moves;
        while (moves.size() < once.size() * count) append(moves, once);
        return inverted ? inverse(moves) : moves;
    }

    std::string text_;
    std::optional<int> size_;
    bool numbersAreBlocks_;
    /// Where two layers are written Rr, r is the inner one.
    bool hasPairs_ =
        std::ranges::adjacent_find(text_, [](char a, char b) {
            return kFaceLetters.find(a) != std::string_view::npos && b == kWideLetters[kFaceLetters.find(a)];
        }) != text_.end();
    bool hasW_ = false, fitThree_ = true;
    std::optional<std::size_t> smallLetterAt_;
    Moves written_;
    std::size_t at_ = 0, added_ = 0;
};

}  // namespace

std::string withoutComments(std::string text) {
    for (auto at = text.find_first_of("/#"); at != std::string::npos; at = text.find_first_of("/#", at + 1)) {
        const auto before = std::string_view(text).substr(0, at);
        const auto rest = std::string_view(text).substr(at);
        std::size_t length = 0;
        if (rest.starts_with("/*")) {
            const auto end = rest.find("*/", 2);
            if (end == std::string_view::npos) break;
            length = end + 2;
        } else if (rest[0] == '#' ||
                   (rest.starts_with("//") && !before.ends_with("http:") && !before.ends_with("https:"))) {
            length = std::min(rest.find('\n'), rest.size());
        }
        std::fill_n(&text[at], length, ' ');
    }
    return text;
}

tl::unexpected<Error> needsSize(const std::string& why) {
    return fail(ErrorCode::BadMove, why + " " + say("Write the cube's size before the moves, as in \"4x4: R U\"."));
}

Result<Moves> parseMoves(std::string_view text, int size) {
    return readMoves(text, size).map([](WrittenMoves read) { return std::move(read.moves); });
}

Result<WrittenMoves> readMoves(std::string_view text, std::optional<int> size, bool numbersAreBlocks) {
    if (text.size() > kLongestText) {
        return fail(ErrorCode::TooLarge, say("The moves are over 1 MB long. Check that they are the right input."));
    }
    auto bare = withoutComments(plainText(text));
    if (const auto readable = checkEncoding(bare, ErrorCode::BadMove); !readable) return fail(readable.error());
    return Parser(std::move(bare), size, numbersAreBlocks).run();
}

std::string toText(Move move) {
    constexpr std::array kLettersByKind{kFaceLetters, kWideLetters, kSliceLetters, kRotationLetters};
    constexpr std::array<std::string_view, 4> kSuffixes{"", "", "2", "'"};
    const auto letters = kLettersByKind[static_cast<int>(move.kind)];
    if (letters[index(move.face)] == ' ') {
        move.face = opposite(move.face);
        move = inverse(move);
    }
    const int usualDepth = move.kind == Move::Kind::Wide ? 2 : 1;
    return fmt::format("{}{}{}", move.depth == usualDepth ? "" : std::to_string(move.depth), letters[index(move.face)],
                       kSuffixes[move.quarters]);
}

std::string toText(const Moves& moves, int size) {
    std::string text;
    for (const auto move : moves) {
        auto word = toText(move);
        const auto at = word.find_first_not_of("0123456789");
        if (size > 3 && move.kind == Move::Kind::Wide) word.replace(at, 1, {letter(move.face), 'w'});
        if (size > 3 && move.kind == Move::Kind::Slice) word[at] = static_cast<char>(std::tolower(word[at]));
        text += (text.empty() ? "" : " ") + word;
    }
    return text;
}

std::string toText(Move move, int size) {
    return toText(Moves{move}, size);
}

}  // namespace cubelens
