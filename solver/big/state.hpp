#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/puzzle/puzzle.hpp"

/// Reduces a cube of size 5 or more to a 3x3x3. Each table looks at two of its rings, and takes them for a 7x7x7's.
namespace cubelens::big {

constexpr int kSlots = 24;

/// A turn is 18 × its cut + the number of its face turn. Its cut is the last layer that it turns, from 0 at the face.
constexpr int kMostTurns = Puzzle::kLargest / 2 * kFaceTurnCount;
/// Those of a 7x7x7.
constexpr int kTurnCount = 3 * kFaceTurnCount;
using Turns = std::vector<std::uint8_t>;

Move moveOf(int turn);
/// Turns about one axis commute, so only one order of them is searched. `last` is -1 before the first turn.
inline bool mayFollow(int last, int turn) {
    return last < 0 || last / 3 % 3 != turn / 3 % 3 || last / 3 < turn / 3;
}

/// The orbits. A ring is the X centres, T centres and wings of one depth; with the middle edges, it is a 5x5x5.
enum Part : std::uint8_t { X, T, Wings, InnerX, InnerT, InnerWings, LeftObliques, RightObliques, Middles };
constexpr int kParts = Middles + 1;

/// How a table looks at the cube.
struct View {
    /// The layers that stand for a 7x7x7's second and third, or both the same for a 5x5x5's second. The middle layer
    /// stands for the middle one; a cube of even size has two, which turn as one by then.
    int outer = 1, inner = outer;
    /// Left for right. That exchanges the high wings and the low, so one table serves both.
    bool mirrored = false;

    bool operator==(const View&) const = default;
    /// What a turn of the whole cube is in this view.
    int seen(int turn) const;
};

/// Slot 4 × f + k lies on face f, k quarter turns on from its first. Slots of one number lie side by side in all
/// parts: four centres of a quadrant, a T centre beside them, and a wing's first sticker beside a middle edge's.
using Slots = std::array<std::uint8_t, kSlots>;
/// One bit for each slot.
using SlotSet = std::uint32_t;

/// For each slot, the slot from which a turn brings its piece.
const Slots& sourcesOf(Part part, int turn);
/// The slot of a middle edge's other sticker, and so of a wing's twin.
int twinOf(int slot);
/// One slot of each edge: those that turns of U, D, F and B, and half turns, never take to the other twelve.
SlotSet highSlots();

struct State {
    /// A wing, or the sticker of a middle edge, is the number of its home. A centre is any slot of its home's face.
    std::array<Slots, kParts> pieces;
    bool oddCorners = false;

    static State solved();
    /// Of a cube whose colours are at home as in the Western scheme.
    static State of(const Cube& cube, View view);
    State turned(int turn) const;
    State mirrored() const;
    /// The slots whose pieces are among these.
    SlotSet slotsOf(Part part, SlotSet wanted) const;
};

constexpr SlotSet kAllSlots = (1 << kSlots) - 1;
constexpr SlotSet slotsOn(Face face) {
    return 0xFU << 4 * index(face);
}
constexpr SlotSet slotsOnAxis(Face face) {
    return slotsOn(face) | slotsOn(opposite(face));
}

}  // namespace cubelens::big
