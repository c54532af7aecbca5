#include "solver/big/state.hpp"

#include <algorithm>
#include <numeric>

#include "solver/puzzle/face_turns.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::big {
namespace {

constexpr int kSize = 7, kCells = kSize * kSize;

/// The row and column of each part's first slot on a face.
constexpr std::array<std::array<int, 2>, kParts> kFirstCells{
    {{5, 1}, {5, 3}, {6, 1}, {4, 2}, {4, 3}, {6, 2}, {5, 2}, {4, 1}, {6, 3}}};

int faceletOf(int part, int slot) {
    const auto [row, column] = kFirstCells[part];
    return slot / 4 * kCells + cellBeforeTurning(row * kSize + column, slot % 4, kSize);
}

int slotAt(int part, int facelet) {
    int slot = facelet / kCells * 4;
    while (faceletOf(part, slot) != facelet) ++slot;
    return slot;
}

/// The same place on a smaller cube, or -1 where that has none.
int faceletOn(int size, int facelet) {
    constexpr std::array<std::array<int, kSize>, 3> kLines{
        {{0, 1, -1, 2, -1, 3, 4}, {0, 1, 2, -1, 3, 4, 5}, {0, 1, 2, 3, 4, 5, 6}}};
    const auto& lines = kLines[size - 5];
    const int row = lines[facelet / kSize % kSize];
    const int column = lines[facelet % kSize];
    return row < 0 || column < 0 ? -1 : (facelet / kCells * size + row) * size + column;
}

/// The other sticker of the edge piece that has this one.
int acrossTheEdge(int facelet) {
    for (const auto& orbit : Puzzle::of(kSize).orbits()) {
        for (const auto& place : orbit.places) {
            if (place.size() == 2 && std::ranges::count(place, facelet) > 0) return place[0] + place[1] - facelet;
        }
    }
    return facelet;
}

struct Layout {
    std::array<std::array<Slots, kTurnCount>, kParts> sources{};
    /// Of each slot: its own, and the other of an edge piece.
    std::array<std::array<std::array<int, 2>, kSlots>, kParts> facelets{};
    Slots twins{};
    std::vector<Slots> gripSources;
    std::array<Slots, 2> mirrored{};  ///< Where a mirror shows an X centre, and a T centre.

    Layout() {
        for (int turn = 0; turn < kTurnCount; ++turn) {
            const auto stickers = stickerSources(moveOf(turn), kSize);
            for (int at = 0; at < kParts * kSlots; ++at)
                sources[at / kSlots][turn][at % kSlots] =
                    slotAt(at / kSlots, stickers[faceletOf(at / kSlots, at % kSlots)]);
        }
        for (int at = 0; at < kParts * kSlots; ++at) {
            const int facelet = faceletOf(at / kSlots, at % kSlots);
            facelets[at / kSlots][at % kSlots] = {facelet, acrossTheEdge(facelet)};
        }
        for (int slot = 0; slot < kSlots; ++slot) {
            twins[slot] = slotAt(Middles, facelets[Middles][slot][1]);
            for (const auto part : {X, T})
                mirrored[part][slot] = slotAt(part, mirroredFacelet(faceletOf(part, slot), kSize));
        }
        for (const auto& stickers : Puzzle::of(kSize).gripSources()) {
            auto& grip = gripSources.emplace_back();
            for (int slot = 0; slot < kSlots; ++slot) grip[slot] = slotAt(X, stickers[faceletOf(X, slot)]);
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
    const int depth = turn / kFaceTurnCount;
    return numberOf(move) +
           kFaceTurnCount * (ring == Ring::Whole ? depth : (ring == Ring::Inner ? depth / 2 : std::min(depth, 1)));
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

State State::of(const Cube& cube, const Scheme& scheme) {
    const auto homes = repainted(cube, scheme, kWesternScheme);
    auto state = solved();
    for (int part = 0; part < kParts; ++part) {
        const auto& facelets = layout().facelets[part];
        if (faceletOn(cube.size(), facelets[0][0]) < 0) continue;
        const auto facesOf = [](const std::array<int, 2>& at) { return std::array{at[0] / kCells, at[1] / kCells}; };
        for (int slot = 0; slot < kSlots; ++slot) {
            const std::array faces{index(homes[faceletOn(cube.size(), facelets[slot][0])]),
                                   index(homes[faceletOn(cube.size(), facelets[slot][1])])};
            state.pieces[part][slot] = std::ranges::find(facelets, faces, facesOf) - facelets.begin();
        }
    }
    state.even = cube.size() % 2 == 0;
    state.oddCorners = hasOddCorners(homes);
    return state;
}

State State::turned(int turn) const {
    State next{.oddCorners = oddCorners != (turn % 3 != 1), .even = even};
    const auto& sources = layout().sources;
    for (int part = 0; part < kParts; ++part) {
        for (int slot = 0; slot < kSlots; ++slot) next.pieces[part][slot] = pieces[part][sources[part][turn][slot]];
    }
    return next;
}

State State::heldIn(int grip) const {
    const auto& sources = layout().gripSources[grip];
    Slots places{};
    for (int slot = 0; slot < kSlots; ++slot) places[sources[slot]] = slot;
    auto held = *this;
    for (int part = 0; part < kParts; ++part) {
        for (int slot = 0; slot < kSlots; ++slot) held.pieces[part][slot] = places[pieces[part][sources[slot]]];
    }
    return held;
}

State State::seenIn(View view) const {
    auto seen = *this;
    if (view.ring == View::Ring::Inner) std::copy_n(&pieces[InnerX], InnerX, seen.pieces.begin());
    if (view.ring == View::Ring::Outer && even) {
        seen.pieces[T] = pieces[LeftObliques];
        seen.pieces[Middles] = pieces[InnerWings];
    }
    if (!view.mirrored) return seen;
    auto image = seen;
    const auto& [corners, sides] = layout().mirrored;
    for (int slot = 0; slot < kSlots; ++slot) {
        image.pieces[X][corners[slot]] = corners[seen.pieces[X][slot]];
        image.pieces[T][sides[slot]] = sides[seen.pieces[T][slot]];
        // Edges keep their numbers, since only which belong together matters.
        image.pieces[Middles][sides[slot]] = seen.pieces[Middles][slot];
        image.pieces[Wings][twinOf(sides[slot])] = twinOf(seen.pieces[Wings][slot]);
    }
    return image;
}

SlotSet State::slotsOf(Part part, SlotSet wanted) const {
    SlotSet slots = 0;
    for (int slot = 0; slot < kSlots; ++slot) slots |= (wanted >> pieces[part][slot] & 1) << slot;
    return slots;
}

}  // namespace cubelens::big
