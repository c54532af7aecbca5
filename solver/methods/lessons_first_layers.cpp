#include <algorithm>

#include "solver/methods/lessons.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens::method {
namespace {

using Options = std::vector<Lesson::Option>;

Position after(Position position, const Moves& moves) {
    position.make(moves);
    return position;
}

int slotOf(std::span<const std::uint8_t> pieces, int piece) {
    return static_cast<int>(std::ranges::find(pieces, piece) - pieces.begin());
}

/// The cross's edges alone, each as twice its slot plus its flip. That makes the search for one of them quick.
class CrossSearch {
public:
    explicit CrossSearch(const Position& position) {
        for (int k = 0; k < 4; ++k) {
            const int slot = slotOf(position.cube.edge, kFirstCrossEdge + k);
            start_[k] = 2 * slot + position.cube.flip[slot];
        }
        for (int turn = 0; turn < kFaceTurnCount; ++turn) {
            const auto& pieces = faceTurnPieces()[turn];
            for (int to = 0; to < 24; ++to) moves_[turn][2 * pieces.edge[to / 2] + (to + pieces.flip[to / 2]) % 2] = to;
        }
    }

    /// For each edge, and each axis that the first turn may be about.
    using Ways = std::array<std::array<Moves, 3>, 4>;

    /// The fewest turns that solve one more edge and keep the solved ones. While that is quick it looks a little
    /// further, for ways that do not begin on the side on which the last step ended.
    Ways run() {
        constexpr int kQuick = 3;
        for (int length = 1; length <= kQuick || found_ == Ways(); ++length) extend(start_, length);
        return found_;
    }

private:
    using Edges = std::array<int, 4>;

    static bool isHome(const Edges& edges, int k) { return edges[k] == 2 * (kFirstCrossEdge + k); }

    void extend(const Edges& edges, int left) {
        if (left == 0) {
            if (std::ranges::any_of(std::array{0, 1, 2, 3},
                                    [&](int k) { return isHome(start_, k) && !isHome(edges, k); }))
                return;
            for (int k = 0; k < 4; ++k) {
                auto& way = found_[k][index(path_.front().face) % 3];
                if (isHome(edges, k) && !isHome(start_, k) && way.empty()) way = path_;
            }
            return;
        }
        for (int turn = 0; turn < kFaceTurnCount; ++turn) {
            const auto& to = moves_[turn];
            const Edges next{to[edges[0]], to[edges[1]], to[edges[2]], to[edges[3]]};
            const bool repeats =
                !path_.empty() && (turn / 3 == index(path_.back().face) || turn / 3 == index(path_.back().face) - 3);
            if (repeats || next == edges) continue;
            path_.push_back(faceTurn(turn));
            extend(next, left - 1);
            path_.pop_back();
        }
    }

    Edges start_{};
    std::array<std::array<int, 24>, kFaceTurnCount> moves_{};
    Moves path_;
    Ways found_;
};

Options crossOptions(const Position& position) {
    Options options;
    const auto ways = CrossSearch(position).run();
    for (int k = 0; k < 4; ++k) {
        const auto side = kFaces[faceOf(kEdgeFacelets[kFirstCrossEdge + k][1])];
        const auto sentence = [=] {
            return say(
                "Find the {0}-{1} edge. Bring it to the bottom, under the {1} centre, so that both of its colours "
                "match their centres.",
                colourOf(position, Face::D), colourOf(position, side));
        };
        for (const auto& way : ways[k]) {
            if (!way.empty()) options.push_back({way, sentence, {edgeColours(position, kFirstCrossEdge + k)}});
        }
    }
    return options;
}

/// Each way to hold the cube with the same side on top.
template <class Consider>
Options fromEachSide(const Position& position, const Consider& consider) {
    Options options;
    for (int side = 0; side < 4; ++side) consider(after(position, spin(side)), spin(side), options);
    return options;
}

void placeCorner(const Position& held, const Moves& grip, Options& options) {
    const int slot = slotOf(held.cube.corner, kFirstBottomCorner);
    if (slot >= kFirstBottomCorner) return;
    const auto words = [=](Routine trigger, bool tipping) {
        const auto colours = std::array{colourOf(held, Face::D), colourOf(held, Face::F), colourOf(held, Face::R)};
        if (tipping) {
            return say(
                "The {0}-{1}-{2} corner has {0} on top, and cannot go in that way. Hold its place at the front right, "
                "turn the top to bring it to the back left, and do R U R' to tip it over.",
                colours[0], colours[1], colours[2]);
        }
        return trigger == Routine::RightTrigger
                   ? say("The {0}-{1}-{2} corner belongs between those three centres. Hold that place at the front "
                         "right, and turn the top until the corner is above it. Its {0} faces right, so do R U R'.",
                         colours[0], colours[1], colours[2])
                   : say("The {0}-{1}-{2} corner belongs between those three centres. Hold that place at the front "
                         "right, and turn the top until the corner is above it. Its {0} faces you, so do F' U' F.",
                         colours[0], colours[1], colours[2]);
    };
    const bool tipping = held.cube.twist[slot] == 0;
    const auto trigger = held.cube.twist[slot] == 2 ? Routine::FrontTrigger : Routine::RightTrigger;
    // A turn of the top moves a corner on by one slot. Slot 0 is the front right, and 2 the back left.
    options.push_back({grip + topTurn((tipping ? 6 : 4) - slot) + movesOf(trigger),
                       [=] { return words(trigger, tipping); },
                       {cornerColours(held, kFirstBottomCorner)},
                       trigger});
}

Options cornerOptions(const Position& position) {
    auto options = fromEachSide(position, placeCorner);
    // A corner that has been tipped is put in before another is tipped.
    const auto places = [&](const Lesson::Option& option) {
        return after(position, option.moves).hasCorner(kFirstBottomCorner);
    };
    if (std::ranges::any_of(options, places)) std::erase_if(options, std::not_fn(places));
    if (!options.empty()) return options;
    return fromEachSide(position, [](const Position& held, const Moves& grip, Options& lifts) {
        if (held.hasCorner(kFirstBottomCorner)) return;
        lifts.push_back({grip + movesOf(Routine::RightTrigger),
                         [=] {
                             return say(
                                 "A {} corner is in the bottom layer, but in the wrong place or twisted. Hold it at "
                                 "the front right, and do R U R' to lift it out.",
                                 colourOf(held, Face::D));
                         },
                         {cornerColours(held, held.cube.corner[kFirstBottomCorner])},
                         Routine::RightTrigger});
    });
}

void placeEdge(const Position& held, const Moves& grip, Options& options) {
    for (const bool left : {false, true}) {
        const int slot = slotOf(held.cube.edge, kFirstMiddleEdge + (left ? 1 : 0));
        // In the top layer, with the front's colour on the side.
        if (slot >= 4 || held.cube.flip[slot] == 0) continue;
        const auto insert = left ? Routine::LeftInsert : Routine::RightInsert;
        options.push_back({grip + merged(topTurn(5 - slot) + movesOf(insert)),
                           [=] {
                               const auto front = colourOf(held, Face::F);
                               const auto side = colourOf(held, left ? Face::L : Face::R);
                               return say(
                                   "The {0}-{1} edge belongs between those two centres. Face the {0} centre, and turn "
                                   "the top until the edge is above it. It must go {2}, so do {3}. Turns of the top "
                                   "that follow one another are made as one.",
                                   front, side, left ? say("to the left") : say("to the right"),
                                   toText(movesOf(insert)));
                           },
                           {edgeColours(held, held.cube.edge[slot])},
                           insert});
    }
}

Options edgeOptions(const Position& position) {
    if (auto options = fromEachSide(position, placeEdge); !options.empty()) return options;
    return fromEachSide(position, [](const Position& held, const Moves& grip, Options& lifts) {
        if (held.hasEdge(kFirstMiddleEdge)) return;
        lifts.push_back({grip + movesOf(Routine::RightInsert),
                         [] {
                             return say(
                                 "An edge is in the middle layer, but in the wrong place or flipped. Hold it at the "
                                 "front right, and do {} to lift it out.",
                                 toText(movesOf(Routine::RightInsert)));
                         },
                         {edgeColours(held, held.cube.edge[kFirstMiddleEdge])},
                         Routine::RightInsert});
    });
}

}  // namespace

std::array<Lesson, 3> firstLayersLessons() {
    constexpr static std::array kFour{0, 1, 2, 3};
    return {{
        {phrase("Cross"),
         phrase("Make a cross on the bottom. Centres never move, so they show where each piece belongs."),
         [](const Position& p) { return p.hasCross(); }, crossOptions},
        {phrase("First-layer corners"), phrase("Put in the four bottom corners, which finishes the first layer."),
         [](const Position& p) {
             return std::ranges::all_of(kFour, [&](int k) { return p.hasCorner(kFirstBottomCorner + k); });
         },
         cornerOptions},
        {phrase("Middle edges"), phrase("Put in the four middle edges, which finishes the second layer."),
         [](const Position& p) { return std::ranges::all_of(kFour, [&](int k) { return p.hasPair(k); }); },
         edgeOptions},
    }};
}

}  // namespace cubelens::method
