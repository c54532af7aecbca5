#pragma once

#include <array>
#include <span>

#include "solver/puzzle/cube.hpp"

/// Reduces a 4x4x4 to a 3x3x3 in three phases, after Tsai's method.
namespace cubelens::four {

constexpr int kSize = 4;
constexpr int kSlots = 24;
constexpr int kEdges = 12;

/// The 18 face turns, and then Uw, Rw and Fw in the same order. The other blocks are these with a rotation.
constexpr int kTurnCount = 27;
Move turnOf(int turn);
/// Turns about one axis commute, so only one order of them is searched. `last` is -1 before the first turn.
inline bool mayFollow(int last, int turn) {
    return last < 0 || last / 3 % 3 != turn / 3 % 3 || last / 3 < turn / 3;
}

/// Phase 2 keeps the left and right centres on those faces. Phase 3 keeps every centre on its axis, and each wing in
/// its half of the slots.
std::span<const std::uint8_t> turnsOfPhase(int phase);

/// For each slot, a piece, or the slot from which a turn brings one.
using Slots = std::array<std::uint8_t, kSlots>;

/// Centre slots are numbered by axis, eight to each, of which the first four are on U, R or F. Wing slots `e` and
/// `e + 12` lie on one edge, and no turn of phase 3 takes a wing from one twelve to the other.
struct Layout {
    std::array<int, kSlots> centreFacelets;
    std::array<std::array<int, 2>, kSlots> wingFacelets;
    std::array<Slots, kTurnCount> centreSources, wingSources;
};
const Layout& layout();

/// All that the reduction looks at.
struct State {
    Slots centres;  ///< Each as the number of its home's face.
    Slots wings;    ///< Each as its home's slot.
    bool oddCorners;

    /// `scheme` says where each colour is at home, and is the cube's own in some grip.
    static State of(const Cube& cube, const Scheme& scheme);
    State turned(int turn) const;
    /// The slots that hold a centre of this face, as bits.
    unsigned centresOf(Face face) const;
    unsigned centresOfAxis(Face face) const { return centresOf(face) | centresOf(opposite(face)); }
};

/// Where a turn takes a set of slots.
class SetMover {
public:
    explicit SetMover(const Slots& sources);

    unsigned operator()(unsigned set) const {
        return bytes_[0][set & 255] | bytes_[1][set >> 8 & 255] | bytes_[2][set >> 16];
    }

private:
    std::array<std::array<unsigned, 256>, 3> bytes_{};
};

}  // namespace cubelens::four
