#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/puzzle/cube.hpp"

/// Reduces a 5x5x5, a 6x6x6 or a 7x7x7 to a 3x3x3. Each is taken as a 7x7x7, less the orbits that it lacks.
namespace cubelens::big {

constexpr int kSlots = 24;

/// A turn is 18 × (the depth of its block - 1) + the number of its face turn.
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

/// How a table looks at the cube. To the inner ring, the outer two layers are one.
struct View {
    enum class Ring : std::uint8_t { Whole, Outer, Inner };

    Ring ring = Ring::Whole;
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
    bool even = false;  ///< It has no T centres and no middle edges.

    static State solved();
    /// `scheme` says where each colour is at home, and is the cube's own in some grip.
    static State of(const Cube& cube, const Scheme& scheme);
    State turned(int turn) const;
    /// Held in one of `grips()`, and with each colour's home where that takes it.
    State heldIn(int grip) const;
    /// A ring takes the place of the outer one. On a 6x6x6 the outer ring's T centres are its pairs of obliques, and
    /// its middle edges the pairs of inner wings.
    State seenIn(View view) const;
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
