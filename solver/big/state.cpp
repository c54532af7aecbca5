#include "solver/big/state.hpp"

#include <algorithm>
#include <numeric>

#include "solver/puzzle/pieces.hpp"

namespace cubelens::big {
namespace {

constexpr int kSize = 7;

/// How far each part's first slot lies from the bottom of its face and from the left, as a layer of the 7x7x7.
constexpr std::array<std::array<int, 2>, kParts> kFirstCells{
    {{1, 1}, {1, 3}, {0, 1}, {2, 2}, {2, 3}, {0, 2}, {1, 2}, {2, 1}, {0, 3}}};

/// With `mirrored` it is counted from the right, which is how the face across an edge sees a wing.
int faceletOf(int part, int slot, int size = kSize, View view = {1, 2}, bool mirrored = false) {
    const std::array layers{0, view.outer, view.inner, (size - 1) / 2};
    const int row = size - 1 - layers[kFirstCells[part][0]];
    const int column = mirrored ? size - 1 - layers[kFirstCells[part][1]] : layers[kFirstCells[part][1]];
    return slot / 4 * size * size + cellBeforeTurning(row * size + column, slot % 4, size);
}

int slotAt(int part, int facelet) {
    int slot = facelet / (kSize * kSize) * 4;
    while (faceletOf(part, slot) != facelet) ++slot;
    return slot;
}

struct Layout {
    std::array<std::array<Slots, kTurnCount>, kParts> sources{};
    Slots twins{};
    /// By the colours of an edge piece's first sticker and of its other one.
    std::array<std::array<std::uint8_t, kColourCount>, kColourCount> homes{};
    std::array<Slots, 2> mirrored{};  ///< Where a mirror shows an X centre, and a T centre.

    Layout() {
        for (int turn = 0; turn < kTurnCount; ++turn) {
            const auto stickers = Puzzle::of(kSize).blockSources(moveOf(turn));
            for (int at = 0; at < kParts * kSlots; ++at)
                sources[at / kSlots][turn][at % kSlots] =
                    slotAt(at / kSlots, stickers[faceletOf(at / kSlots, at % kSlots)]);
        }
        for (const auto& edge : Puzzle::of(kSize).find(Orbit::Kind::MiddleEdges)->places) {
            twins[slotAt(Middles, edge[0])] = slotAt(Middles, edge[1]);
            twins[slotAt(Middles, edge[1])] = slotAt(Middles, edge[0]);
        }
        for (int slot = 0; slot < kSlots; ++slot) {
            homes[slot / 4][twins[slot] / 4] = slot;
            for (const auto part : {X, T})
                mirrored[part][slot] = slotAt(part, mirroredFacelet(faceletOf(part, slot), kSize));
        }
    }
};

const Layout& layout() {
    static const Layout kLayout;
    return kLayout;
}

}  // namespace

Move moveOf(int turn) {
    const auto move = faceTurn(turn % kFaceTurnCount);
    return blockTurn(move.face, move.quarters, turn / kFaceTurnCount + 1);
}

int View::seen(int turn) const {
    auto move = faceTurn(turn % kFaceTurnCount);
    if (mirrored)
        move = inverse(Move{index(move.face) % 3 == index(Face::R) ? opposite(move.face) : move.face, move.quarters});
    const int cut = turn / kFaceTurnCount;
    return numberOf(move) + kFaceTurnCount * (cut < outer ? 0 : (cut < inner || inner == outer ? 1 : 2));
}

const Slots& sourcesOf(Part part, int turn) {
    return layout().sources[part][turn];
}

int twinOf(int slot) {
    return layout().twins[slot];
}

SlotSet highSlots() {
    static const auto kHigh = [] {
        SlotSet high = 1;
        for (int step = 0; step < kSlots * kSlots * kFaceTurnCount; ++step) {
            const int turn = step % kFaceTurnCount;
            const int slot = step / kFaceTurnCount % kSlots;
            if (turn % 3 == 1 || turn / 3 % 3 != index(Face::R))
                high |= (high >> sourcesOf(Middles, turn)[slot] & 1) << slot;
        }
        return high;
    }();
    return kHigh;
}

State State::solved() {
    State state{};
    for (auto& part : state.pieces) std::iota(part.begin(), part.end(), 0);
    return state;
}

State State::of(const Cube& cube, View view) {
    State state{.oddCorners = hasOddCorners(cube)};
    const auto& known = layout();
    for (int part = 0; part < kParts; ++part) {
        const auto faceAt = [&](int slot, bool mirrored) {
            return index(cube[faceletOf(part, slot, cube.size(), view, mirrored)]);
        };
        for (int slot = 0; slot < kSlots; ++slot) {
            state.pieces[part][slot] = kFirstCells[part][0] > 0
                                           ? 4 * faceAt(slot, false)
                                           : known.homes[faceAt(slot, false)][faceAt(known.twins[slot], true)];
        }
    }
    return view.mirrored ? state.mirrored() : state;
}

State State::turned(int turn) const {
    State next{.oddCorners = oddCorners != (turn % 3 != 1)};
    const auto& sources = layout().sources;
    for (int part = 0; part < kParts; ++part) {
        for (int slot = 0; slot < kSlots; ++slot) next.pieces[part][slot] = pieces[part][sources[part][turn][slot]];
    }
    return next;
}

State State::mirrored() const {
    auto image = *this;
    const auto& [corners, sides] = layout().mirrored;
    for (int slot = 0; slot < kSlots; ++slot) {
        image.pieces[X][corners[slot]] = corners[pieces[X][slot]];
        image.pieces[T][sides[slot]] = sides[pieces[T][slot]];
        // Edges keep their numbers, since only which belong together matters.
        image.pieces[Middles][sides[slot]] = pieces[Middles][slot];
        image.pieces[Wings][twinOf(sides[slot])] = twinOf(pieces[Wings][slot]);
    }
    return image;
}

SlotSet State::slotsOf(Part part, SlotSet wanted) const {
    SlotSet slots = 0;
    for (int slot = 0; slot < kSlots; ++slot) slots |= (wanted >> pieces[part][slot] & 1) << slot;
    return slots;
}

}  // namespace cubelens::big
