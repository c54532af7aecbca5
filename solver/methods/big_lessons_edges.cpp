#include <algorithm>
#include <set>
#include <utility>

#include "data/language.hpp"
#include "solver/methods/big_lessons.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/big_cubes.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::method {
namespace {

using Pair = std::pair<Colour, Colour>;
/// The facelets of the pieces along one edge, each with the same face's first.
using Edge = std::vector<std::array<int, 2>>;

/// In the order of the 3x3x3's.
std::vector<Edge> edgesOf(const Puzzle& puzzle) {
    std::vector<Edge> edges;
    for (const auto& [first, second] : kEdgeFacelets) {
        auto& edge = edges.emplace_back();
        const std::array faces{kFaces[faceOf(first)], kFaces[faceOf(second)]};
        for (const auto& orbit : puzzle.orbits()) {
            for (const auto& slot : orbit.places) {
                if (slot.size() != 2) continue;
                const std::array own{puzzle.faceOf(slot[0]), puzzle.faceOf(slot[1])};
                if (own == faces) edge.push_back({slot[0], slot[1]});
                if (own == std::array{faces[1], faces[0]}) edge.push_back({slot[1], slot[0]});
            }
        }
    }
    return edges;
}

Pair coloursOf(const Cube& cube, const std::array<int, 2>& piece) {
    return {cube[piece[0]], cube[piece[1]]};
}

bool isWhole(const Cube& cube, const Edge& edge) {
    return std::ranges::all_of(edge,
                               [&](const auto& piece) { return coloursOf(cube, piece) == coloursOf(cube, edge[0]); });
}

/// The shortest face turns that bring each two edges, either way up, to the front left and the front right.
const std::vector<Moves>& setUps() {
    static const auto kSetUps = [] {
        const std::array places{kEdgeFacelets[9][0], kEdgeFacelets[8][0]};
        std::vector<Moves> found{{}};
        std::vector stickers{places};
        std::set known{places};
        for (std::size_t at = 0; at < found.size(); ++at) {
            for (int turn = 0; turn < kFaceTurnCount; ++turn) {
                const auto sources = stickerSources(faceTurn(turn), 3);
                const std::array before{sources[stickers[at][0]], sources[stickers[at][1]]};
                if (!known.insert(before).second) continue;
                stickers.push_back(before);
                found.push_back(Moves{faceTurn(turn)} + found[at]);
            }
        }
        return found;
    }();
    return kSetUps;
}

class Edges {
public:
    explicit Edges(Cube& cube) : cube_(cube) {
        const int size = cube.size();
        for (const auto& setUp : setUps()) prepared_.push_back(stickerSources(setUp, size));
        const auto flip = parseMoves("R U R' F R' F' R").value();
        for (int last = 2; last <= size / 2; ++last) {
            for (int first = 2; first <= last; ++first) {
                const auto slice = rangeTurn(Face::U, 3, first == 2 ? 1 : first, last);
                exchanges_.push_back({slice + flip + inverse(slice)});
                exchanges_.back().sources = stickerSources(exchanges_.back().moves, size);
            }
        }
    }

    Stage run() {
        Stage stage{.name = say("Edges"),
                    .note = say("Join the edge pieces of the same two colours, one edge at a time.")};
        while (wholeOn(cube_) < kEdgeCount - 1 && addBestStep(stage)) {
        }
        return stage;
    }

private:
    struct Exchange {
        Moves moves;
        std::vector<int> sources;
    };

    int wholeOn(const Cube& cube) const {
        return static_cast<int>(std::ranges::count_if(edges_, [&](const Edge& edge) { return isWhole(cube, edge); }));
    }

    /// How far an edge has come towards these colours. A piece that is in it the wrong way round must leave first.
    static int progressOf(const Cube& cube, const Edge& edge, Pair colours) {
        constexpr int kToAPiece = 4;
        // The first piece is the middle one, where there is one. It cannot be exchanged.
        if (cube.puzzle().fixedCell() && coloursOf(cube, edge[0]) != colours) return 0;
        int progress = 0;
        for (const auto& piece : edge) {
            if (coloursOf(cube, piece) == colours) progress += kToAPiece;
            if (coloursOf(cube, piece) == Pair(colours.second, colours.first)) --progress;
        }
        return progress;
    }

    int progressOf(const Cube& cube, Pair colours) const {
        int best = 0;
        for (const auto& edge : edges_)
            best = std::max(
                {best, progressOf(cube, edge, colours), progressOf(cube, edge, {colours.second, colours.first})});
        return best;
    }

    static Pair leadingColours(const Cube& cube, const Edge& edge) {
        return coloursOf(cube, std::ranges::max(edge, {}, [&](const auto& piece) {
                             return progressOf(cube, edge, coloursOf(cube, piece));
                         }));
    }

    int progressOfAll(const Cube& cube) const {
        int total = 0;
        for (const auto& edge : edges_) total += progressOf(cube, edge, leadingColours(cube, edge));
        return total;
    }

    bool addBestStep(Stage& stage) {
        const auto nearest = std::ranges::max(edges_, {}, [&](const Edge& edge) {
            return isWhole(cube_, edge) ? -1 : progressOf(cube_, edge, leadingColours(cube_, edge));
        });
        const auto colours = leadingColours(cube_, nearest);
        const int before = progressOf(cube_, colours);
        const int whole = wholeOn(cube_);
        std::optional<std::tuple<int, int>> bestWorth;
        Step best;
        auto after = cube_;
        for (std::size_t option = 0; option < prepared_.size() * exchanges_.size(); ++option) {
            const auto& setUp = setUps()[option / exchanges_.size()];
            const auto& exchange = exchanges_[option % exchanges_.size()];
            for (int facelet = 0; facelet < after.stickerCount(); ++facelet)
                after[facelet] = cube_[prepared_[option / exchanges_.size()][exchange.sources[facelet]]];
            if (progressOf(after, colours) <= before || wholeOn(after) < whole) continue;
            const auto moves = merged(setUp + exchange.moves);
            const std::tuple worth(runsOn(stage, moves) ? 0 : 1,
                                   2 * progressOfAll(after) - static_cast<int>(moves.size()));
            if (bestWorth && worth <= *bestWorth) continue;
            bestWorth = worth;
            best = {
                say("For the {}-{} edge, bring two edges to the front left and front right. Slice, flip the right one, "
                    "and slice back: they trade pieces.",
                    translated(name(colours.first)), translated(name(colours.second))),
                moves,
                {{colours.first, colours.second}},
                Sequence{say("Slice, flip, slice"), exchange.moves}};
        }
        if (bestWorth) addStep(stage, best, cube_);
        return bestWorth.has_value();
    }

    Cube& cube_;
    std::vector<Edge> edges_ = edgesOf(cube_.puzzle());
    std::vector<std::vector<int>> prepared_;  ///< What each of `setUps()` does.
    std::vector<Exchange> exchanges_;
};

/// A sequence that is written for blocks of two layers, for deeper ones.
Moves deepened(std::string_view text, int depth) {
    auto moves = parseMoves(text, Puzzle::kSmallestBig).value();
    for (auto& move : moves) move = blockTurn(move.face, move.quarters, move.depth > 1 ? depth : 1);
    return moves;
}

bool hasFault(const Cube& cube, ErrorCode fault) {
    const auto pieces = validate(asThreeByThree(cube));
    return !pieces && pieces.error().code == fault;
}

}  // namespace

Stage edgeLesson(Cube& cube) {
    return Edges(cube).run();
}

Stage parityLesson(Cube& cube) {
    constexpr std::string_view kFlip = "Rw2 B2 U2 Lw U2 Rw' U2 Rw U2 F2 Rw F2 Lw' B2 Rw2";
    constexpr std::string_view kSwap = "Rw2 R2 U2 Rw2 R2 Uw2 Rw2 R2 Uw2";
    Stage stage{.name = say("Parity"),
                .note = say("Mend what could not happen to a 3x3x3. After this, only the outer layers turn.")};
    const auto edges = edgesOf(cube.puzzle());
    const auto allWhole = [&](const Cube& held) {
        return std::ranges::all_of(edges, [&](const Edge& edge) { return isWhole(held, edge); });
    };
    // The last edge goes to the top front. Each bit of `depths` flips its pieces down to one more layer.
    const auto& topFront = edges[1];
    auto rotation = *std::ranges::find_if(
        grips(), [&](const Moves& grip) { return allWhole(cube) || !isWhole(cube * grip, topFront); });
    for (int depths = 0; depths < 1 << (cube.size() / 2 - 1); ++depths) {
        std::vector<Moves> flips;
        auto after = cube * rotation;
        for (int depth = 2; depth <= cube.size() / 2; ++depth) {
            if ((depths >> (depth - 2) & 1) != 0) after *= flips.emplace_back(deepened(kFlip, depth));
        }
        if (!allWhole(after) || hasFault(after, ErrorCode::FlippedEdge)) continue;
        for (const auto& flip : flips) {
            const auto [one, other] = coloursOf(cube * rotation, topFront[0]);
            addStep(
                stage,
                {say("Hold the {}-{} edge at the top front, and flip the pieces of it that lie the wrong way round.",
                     translated(name(one)), translated(name(other))),
                 std::exchange(rotation, {}) + flip,
                 {{one, other}},
                 Sequence{say("Edge flip"), flip}},
                cube);
        }
        break;
    }
    if (hasFault(cube, ErrorCode::SwappedPieces)) {
        const auto swap = deepened(kSwap, cube.size() / 2);
        addStep(stage,
                {say("Two edges would end in each other's places. Swap two now."),
                 swap,
                 {},
                 Sequence{say("Edge swap"), swap}},
                cube);
    }
    return stage;
}

}  // namespace cubelens::method
