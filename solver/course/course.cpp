#include "solver/course/course.hpp"

#include <algorithm>

#include "solver/notation/move_text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::course {
namespace {

using enum View;

Moves written(std::string_view moves) {
    return parseMoves(moves, Puzzle::kSmallestBig).value();
}

/// A sequence that is written for blocks of two layers, for deeper ones.
Moves deepened(std::string_view text, int depth) {
    auto moves = written(text);
    for (auto& move : moves) move = blockTurn(move.face, move.quarters, move.depth > 1 ? depth : 1);
    return moves;
}

/// The few that the whole method is made of.
struct Sequences {
    static Sequence named(std::string_view name, std::string_view moves) { return {translated(name), written(moves)}; }

    Sequence rightUp = named(phrase("Right side up"), "R");
    Sequence rightDown = named(phrase("Right side down"), "R'");
    Sequence frontLeft = named(phrase("Front to the left"), "F'");
    Sequence frontRight = named(phrase("Front to the right"), "F");
    Sequence frontOver = named(phrase("Front half turn"), "F2");
    Sequence back = named(phrase("Back turn"), "B");
    Sequence rightTrigger = named(phrase("Right trigger"), "R U R'");
    Sequence frontTrigger = named(phrase("Front trigger"), "F' U' F");
    Sequence rightInsert = named(phrase("Right insert"), "U R U' R' U' F' U F");
    Sequence leftInsert = named(phrase("Left insert"), "U' L' U L U F U' F'");
    Sequence crossMaker = named(phrase("Cross maker"), "F R U R' U' F'");
    Sequence sune = named(phrase("Sune"), "R U R' U R U2 R'");
    Sequence cornerCycle = named(phrase("Corner cycle"), "R' F R' B2 R F' R' B2 R2");
    Sequence edgeCycle = named(phrase("Edge cycle"), "F2 U L R' F2 L' R U F2");
    Sequence lift = named(phrase("Up, turn, down"), "Rw U Rw'");
    Sequence liftColumn = named(phrase("Up, half turn, down"), "Rw U2 Rw'");
    Sequence liftFromBelow = named(phrase("Over, half turn, back"), "Rw2 U2 Rw2");
    Sequence centreSwap = named(phrase("Centre swap"), "Rw U' Lw' U Rw' U' Lw");
    Sequence deepSwap = named(phrase("Deep centre swap"), "Rw2 U' Lw2 U Rw2 U' Lw2");
    Sequence flip = named(phrase("Flip"), "R U R' F R' F' R");
    Sequence join = named(phrase("Slice, flip, slice"), "Uw' R U R' F R' F' R Uw");
};

const Sequences& all() {
    static const Sequences kSequences;
    return kSequences;
}

Case row(std::string_view id, int rank, Picture picture, std::string_view words, const Sequence& sequence,
         std::string_view example = {}) {
    return {id,    rank,     std::move(picture),
            words, sequence, example.empty() ? inverse(sequence.moves) : written(example)};
}

// clang-format off

Lesson cross() {
    return {phrase("Cross"),
        phrase("Make a cross of {0} on the bottom, with each arm under its own centre. First make a daisy on top: a petal is a top edge with {0} facing up. Then send each petal down. If a move knocks an arm out, you will put it back."),
        {"D1357 S7", Below}, true, {
        row("daisy-front", 0, {"F5=D U5=d", Right},
            phrase("An edge with {0} is in the middle layer. Hold it at the front right, with {0} facing you. Turn the top until there is no petal on the right."), all().rightUp, "R"),
        row("daisy-right", 0, {"R3=D U7=d", Right},
            phrase("An edge with {0} is in the middle layer. Hold it at the front right, with {0} on the right side. Turn the top until there is no petal at the front."), all().frontLeft, "F'"),
        row("daisy-bottom", 0, {"D1=D F7=f U7=d", Right},
            phrase("An edge has {0} on the bottom, but does not match the centre above it. Hold it at the front. Turn the top until there is no petal at the front."), all().frontOver, "D"),
        row("daisy-flipped", 1, {"F1=D", Right},
            phrase("An edge in the top layer has {0} on its side. Hold it at the front. It will go to the middle layer."), all().frontRight, "F2 U' R' F' R"),
        row("daisy-low", 1, {"F7=D U7=d", Right},
            phrase("An edge in the bottom layer has {0} on its side. Hold it at the front. Turn the top until there is no petal at the front. It will go to the middle layer."), all().frontLeft, "F2 U' R' F R"),
        row("petal", 2, Picture("U7=D F1", Right).before("U135=D"),
            phrase("Each edge with {0} is a petal, or is in the cross already. Turn the top until a petal’s other colour matches the centre below it. Hold that side at the front."), all().frontOver, "F2 R2 B2 L2")}};
}

Lesson corners() {
    return {phrase("First-layer corners"),
        phrase("Put the four corners with {0} into the bottom layer, one by one. A corner’s place is between the centres of its three colours, and it must match all three."),
        {"D0268 S68", Below}, true, {
        row("corner-right", 0, {"R0=D F2 U8=R", Right},
            phrase("A top corner has {0} on its side. Hold its place at the bottom front right. Turn the top until the corner is above its place. Here, its {0} is on the right."), all().rightTrigger),
        row("corner-front", 0, {"F2=D R0 U8=F", Right},
            phrase("A top corner has {0} on its side. Hold its place at the bottom front right. Turn the top until the corner is above its place. Here, its {0} faces you."), all().frontTrigger),
        row("corner-up", 1, {"U0=D F8=f R6=r", Right},
            phrase("A corner has {0} facing up. Hold any unfinished bottom corner at the front right. Turn the top until the {0} is at the back left. This only tips it over, so look again afterwards."), all().rightTrigger, "R U' R' U R U2 R'"),
        row("corner-stuck", 2, {"F8=f R6=r", Right},
            phrase("A corner with {0} is in the bottom layer, but does not match its centres. Hold it at the front right. It will come up."), all().rightTrigger, "R U R' U' R U R'")}};
}

Lesson pocketLayer() {
    return {phrase("First layer"),
        phrase("Hold any corner with {0} at the bottom front left, with its {0} facing down. That one is finished. The next corner has {0} and the finished one’s front colour, and goes on its right. When it is in and matches, hold that one at the front left, and go on."),
        {"D0268 S68", Below}, true, {
        row("pocket-right", 0, {"R0=D F2 U8=R F6 D0", Right},
            phrase("Hold the last finished corner at the bottom front left. Turn the top until the next one is at the front right. Here, its {0} is on the right."), all().rightTrigger),
        row("pocket-front", 0, {"F2=D R0 U8=F F6 D0", Right},
            phrase("Hold the last finished corner at the bottom front left. Turn the top until the next one is at the front right. Here, its {0} faces you."), all().frontTrigger),
        row("pocket-up", 1, {"U0=D L0=F F6 D0", Right},
            phrase("The next corner has {0} facing up. Hold the last finished corner at the bottom front left. Turn the top until the next one is at the back left. This only tips it over."), all().rightTrigger, "R U' R' U R U2 R'"),
        row("pocket-stuck", 2, {"F8=f R6=r", Right},
            phrase("The next corner is in the bottom layer, but not right. Hold it at the front right, and it will come up. Afterwards, find your last finished corner again."), all().rightTrigger, "R U R' U' R U R'")}};
}

Lesson middleEdges() {
    return {phrase("Middle edges"),
        phrase("Put in the four edges that have no {1}, one by one, until the middle layer is finished."),
        {"S35", Right}, true, {
        row("middle-right", 0, {"F1 U7=R", Right},
            phrase("A top edge has no {1}. Turn the top until its side colour matches the centre below it. Hold that side at the front. Here, its top colour matches the right centre."), all().rightInsert),
        row("middle-left", 0, {"F1 U7=L", Left},
            phrase("A top edge has no {1}. Turn the top until its side colour matches the centre below it. Hold that side at the front. Here, its top colour matches the left centre."), all().leftInsert),
        row("middle-stuck", 1, {"F5=f R3=r", Right},
            phrase("An edge is in the middle layer, but does not match its centres. Hold it at the front right. It will come up."), all().rightInsert, "R U' R' U F' U2 F U2 F' U F")}};
}

Lesson topCross() {
    return {phrase("Top cross"),
        phrase("Make a cross of {1} on top. Look only at the edges, and repeat until there is a cross. It need not match the sides yet."),
        {"U1357", Top}, false, {
        row("top-line", 0, {"U35 F1=U B1=U", Top},
            phrase("Only two edges have {1} on top, in a line. Turn the top until it runs from left to right."), all().crossMaker),
        row("top-angle", 0, {"U13 F1=U R1=U", Top},
            phrase("Only two edges have {1} on top, in an L. Turn the top until they are at the back and the left. You will get a line."), all().crossMaker, "F U R U' R' U R U' R' F'"),
        row("top-dot", 0, {"S1=U", Top},
            phrase("No edge has {1} on top. You will get an L."), all().crossMaker, "F R U R' U' F' U2 F U R U' R' F'")}};
}

Lesson topFace() {
    return {phrase("Top face"),
        phrase("Make the whole top {1}. Count the corners with {1} on top, do the moves, and count again. Repeat up to three times, even if you get the same picture."),
        {"U0268", Top}, false, {
        row("face-one", 0, {"U6 U028=u", Top},
            phrase("One corner has {1} on top. Turn the top until it is at the front left."), all().sune),
        row("face-none", 0, {"L2=U U0268=u", Top},
            phrase("No corner has {1} on top. Turn the top until the front left corner has {1} on the left side."), all().sune, "R U2 R' U' R U R' U' R U' R'"),
        row("face-two", 1, {"F0=U U6=u", Top},
            phrase("Any two corners have {1} on top. Turn the top until the front left corner has {1} facing you."), all().sune, "R U2 R' U' R U' R' U R U2 R' U' R U' R' U2 R U2 R' U' R U' R'")}};
}

Case lastTurn(std::string_view picture = "S012") {
    return row("last-turn", 0, {picture, Top},
        phrase("On all four sides, the top row is one colour. Turn the top until it matches the layer below."), {}, "U");
}

Lesson topCorners() {
    return {phrase("Top corners"),
        phrase("A side has a pair if its two top corner stickers match. Repeat until all four sides have one: once or twice. The pairs need not match the layer below yet."),
        {"F02=1 R02=2 B02=3 L02=4", Top}, false, {
        row("pair-one", 1, {"B02=1", Top},
            phrase("Only one side has a pair. Turn the top until that is at the back."), all().cornerCycle),
        row("pair-none", 2, {"", Top},
            phrase("No side has a pair. After the moves, one will."), all().cornerCycle, "F R U' R' U' R U R' F' R U R' U' R' F R F'")}};
}

Lesson topEdges() {
    return {phrase("Top edges"),
        phrase("Move each top edge between the corners of its colour. Repeat until the top row is one colour on all four sides: up to three times. One turn of the top then finishes the cube."),
        {"S012", Right}, false, {
        lastTurn(),
        row("side-one", 2, {"B012=1", Top},
            phrase("On only one side, the top row is one colour. Turn the top until that is at the back."), all().edgeCycle),
        row("side-none", 3, {"", Top},
            phrase("On no side is the top row one colour. After the moves, it will be on one."), all().edgeCycle, "F2 U L R' F2 L' R U F2 U F2 U L R' F2 L' R U F2")}};
}

/// What only the even sizes can have, and what cannot be seen until the last layer.
void addParity(std::vector<Lesson>& lessons, int size) {
    const Sequence flip{say("Edge flip"), edgeFlip(size / 2)};
    const Sequence swap{say("Edge swap"), deepened("Rw2 R2 U2 Rw2 R2 Uw2 Rw2 R2 Uw2", size / 2)};
    std::ranges::find(lessons, "Top cross", &Lesson::name)->cases.push_back(
        row("parity-flip", 1, {"F1=U", Top},
            phrase("One or three edges have {1} on top, which a 3×3×3 never has. Turn the top until an edge has {1} facing you."), flip));
    auto& edges = lessons.back().cases;
    edges.insert(edges.begin() + 1, {
        row("parity-across", 1, {"L012=1 R012=2", Top},
            phrase("On two opposite sides, the top row is one colour. Turn the top until they are the left and the right."), swap),
        row("parity-beside", 1, {"L012=1 B012=2", Top},
            phrase("On two neighbouring sides, the top row is one colour. Turn the top until they are at the left and at the back."), swap)});
    edges[2].example = edges[2].example + written("U") + inverse(all().edgeCycle.moves);
}

Lesson centres(int size) {
    const bool isFour = size == Puzzle::kSmallestBig;
    return {phrase("Centres"),
        size % 2 == 1
            ? phrase("A centre is the inner squares of a side. Build each on top, round its middle square: {0} first, then {1}, then the others. Look only at centres. A gap is a square of another colour. Hold any side with pieces of your colour at the front.")
            : phrase("A centre is the inner squares of a side. Build each on top: {0} on any side, then {1} opposite, then green. For each later one, hold {0} on the left and the last on top, and roll the cube away from you: orange, then blue. A gap is a square of another colour. Hold any side with pieces of your colour at the front."),
        {"U569a D569a S569a", Right, 4}, true, {
        row("centre-column", 0, {"F6a=U U59=u", Right, 4},
            phrase("Look only at the centres. Turn the front and the top until a right column in front has more of your colour than its twin on the top’s left. The two columns trade places."), all().liftColumn),
        row("centre-piece", 0, {"Fa=U U5=u", Right, 4},
            isFour ? phrase("Turn the front until a piece is at the lower right, and the top until a gap is at the back left.")
                   : phrase("Turn the front until a right column has pieces, and the top until the matching back row has gaps. The lowest piece goes to the leftmost gap."), all().lift),
        row("centre-below", 0, Picture("U59=u", Right, 4).before("D6a=U"),
            phrase("Your colour is on the bottom. Turn the bottom and the top until a right column there has more of it than its twin on the top’s left. The two columns trade places."), all().liftFromBelow),
        row("centre-swap", 1, {"F6=U U6=u", Right, 4},
            phrase("Turn the front and the top until one piece would slide up into a gap. Rw stands for its column. Lw stands for the column that it is in after the top’s turn, which may go either way but must change its column."), all().centreSwap),
        row("centre-swap-below", 1, Picture("U6=u", Right, 4).before("D6=U"),
            isFour ? phrase("Your colour is on the bottom. Turn the bottom until that piece is nearest you on the right, and the top until a gap is at the back right.")
                   : phrase("Turn the bottom and the top until a half turn of one piece’s column would take it into a gap. Rw and Lw stand for its columns, as in the centre swap."), all().deepSwap)}};
}

Lesson edges(int size) {
    const bool isFour = size == Puzzle::kSmallestBig;
    return {phrase("Edges"),
        isFour ? phrase("An edge is the two pieces between two corners. Tip the cube any way, until one that does not match is at the front left. Its lower piece stays. Find the other piece of the same two colours, which goes into the gap above it. Repeat until all twelve edges are joined, wherever they lie.")
                   : phrase("An edge is the row of pieces between two corners. Match them to its middle, from the inside out. Tip the cube any way, until it is at the front left with a gap in its upper half. Find the piece of the same two colours for that gap. Repeat until each edge has only its own pieces."),
        {"F48 F7b=U R48=L", Right, 4}, true, {
        row("edge-join", 0, {"F8 Lb F4=f Fb=L R8=F", Right, 4},
            isFour ? phrase("The piece is at the front right, in the lower half. It will fill the gap.")
                   : phrase("The piece is at the front right, as far down as the gap is up, with its other colour facing you. Uw stands for the gap’s layer. The piece will fill the gap."), all().join),
        row("edge-turn", 0, {"F8 Lb F4=f F7 R4=L", Right, 4},
            phrase("The piece is at the front right, but level with the gap. It will go to the lower half."), all().flip, "Uw' R' F R F' R U' R' Uw R' F R F' R U' R'"),
        row("edge-top", 0, {"F8 Lb F4=f Ub=L R1=F", Right, 4},
            phrase("The piece is in the top layer. Turn the top until it is on the right."), all().rightDown, "Uw' R' F R F' R U' R' Uw R"),
        row("edge-bottom", 0, {"F8 Lb F4=f Db=L Re=F", Right, 4},
            phrase("The piece is in the bottom layer. Turn the bottom until it is on the right."), all().rightUp, "Uw' R' F R F' R U' R' Uw R'"),
        row("edge-back", 0, {"F8 Lb F4=f Rb=F B8=L", Right, 4},
            phrase("The piece is in an upright edge at the back. It will go to the top or the bottom."), all().back, "Uw' R' F R F' R U' R' Uw R2")}};
}

Lesson parity() {
    return {phrase("Parity"),
        phrase("Flip any pieces that lie the wrong way round in their own edge, until every edge is whole. From then on, turn only the outer layers, as on a 3×3×3."),
        {"F123 Ulmn", Right, 5}, true, {
        row("edge-flipped", 0, {"F2 Um F13=U Uln=F", Right, 5},
            phrase("Some of an edge’s pieces are flipped. Hold it at the top front. Each wide turn takes all the layers down to the innermost flipped piece."), {say("Edge flip"), edgeFlip(2)})}};
}

// clang-format on

std::vector<Lesson> layersFor(int size) {
    const bool isPocket = size == Puzzle::kSmallest;
    auto lessons =
        isPocket ? std::vector{pocketLayer(), topFace(), topCorners()}
                 : std::vector{cross(), corners(), middleEdges(), topCross(), topFace(), topCorners(), topEdges()};
    if (isPocket) lessons.back().goal = {"S02", Right};
    if (isPocket) lessons.back().cases.insert(lessons.back().cases.begin(), lastTurn("S02"));
    if (size >= Puzzle::kSmallestBig && size % 2 == 0) addParity(lessons, size);
    // Each picture also shows the centres, and what the lessons before it have done.
    auto finished = Picture("U4 D4 S4", Right).marks;
    for (auto& lesson : lessons) {
        for (auto& what : lesson.cases) {
            const bool isWide = std::ranges::any_of(what.sequence.moves, [](Move move) { return move.depth > 1; });
            auto& background = what.picture.background;
            background.insert(background.begin(), finished.begin(), finished.end());
            what.picture.drawnAt = isPocket || isWide ? size : 3;
        }
        lesson.goal.background = finished;
        lesson.goal.drawnAt = std::min(size, 3);
        finished.insert(finished.end(), lesson.goal.marks.begin(), lesson.goal.marks.end());
    }
    return lessons;
}

std::vector<Lesson> reductionFor(int size) {
    if (size < Puzzle::kSmallestBig) return {};
    std::vector lessons{centres(size), edges(size)};
    if (size > Puzzle::kSmallestBig) lessons.push_back(parity());
    // On the 4x4x4 a shorter sequence does the same.
    if (size == Puzzle::kSmallestBig)
        std::erase_if(lessons.front().cases, [](const Case& what) { return what.id == "centre-swap"; });
    return lessons;
}

template <auto Make>
const std::vector<Lesson>& keptFor(int size) {
    static const auto kBySize = [] {
        std::array<std::vector<Lesson>, Puzzle::kLargest + 1> bySize;
        for (int some = Puzzle::kSmallest; some <= Puzzle::kLargest; ++some) bySize[some] = Make(some);
        return bySize;
    }();
    return kBySize.at(size);
}

}  // namespace

Text inColours(std::string_view words, Colour first, Colour last) {
    return {words, {translated(name(first)), translated(name(last))}};
}

Text Case::explained(Colour first, Colour last) const {
    return sentences({inColours(words, first, last), sequence.moves.empty() ? Text() : say("Do “{}”.", sequence.name)});
}

Moves edgeFlip(int depth) {
    return deepened("Rw2 B2 U2 Lw U2 Rw' U2 Rw U2 F2 Rw F2 Lw' B2 Rw2", depth);
}

const std::vector<Lesson>& reductionLessons(int size) {
    return keptFor<reductionFor>(size);
}

const std::vector<Lesson>& layerLessons(int size) {
    return keptFor<layersFor>(size);
}

std::optional<Entry> findCase(std::string_view id, int size) {
    for (const auto* const lessons : {&reductionLessons(size), &layerLessons(size)}) {
        for (const auto& lesson : *lessons) {
            const auto found = std::ranges::find(lesson.cases, id, &Case::id);
            if (found != lesson.cases.end()) return Entry{lesson, *found};
        }
    }
    return std::nullopt;
}

}  // namespace cubelens::course
