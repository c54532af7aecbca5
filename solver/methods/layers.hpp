#pragma once

#include "solver/methods/methods.hpp"

/// What the methods that solve layer by layer share. They hold the first layer at the bottom.
namespace cubelens::method {

constexpr int kFirstBottomCorner = 4;  ///< DFR, then DLF, DBL and DRB.
constexpr int kFirstCrossEdge = 4;
constexpr int kFirstMiddleEdge = 8;  ///< FR, FL, BL and BR: above those corners.

/// A cube as it is held.
struct Position {
    Pieces cube;
    Scheme scheme;

    /// Face turns and rotations.
    void make(const Moves& moves);

    bool hasCorner(int slot) const { return cube.corner[slot] == slot && cube.twist[slot] == 0; }
    bool hasEdge(int slot) const { return cube.edge[slot] == slot && cube.flip[slot] == 0; }
    bool hasCross() const;
    /// Of the four pairs of a bottom corner and the edge above it.
    bool hasPair(int pair) const { return hasCorner(kFirstBottomCorner + pair) && hasEdge(kFirstMiddleEdge + pair); }
};

/// Turns of the top, or of the whole cube about the top; none for 0 quarters.
Moves topTurn(int quarters);
Moves spin(int quarters);

struct Start {
    Moves grip;
    Position position;
    Moves lead;  ///< Rotations after those, which `position` does not go along with.
};

/// The ways to begin: with the colour that was asked for at the bottom, or else with each face there, or with
/// only those whose layers have come furthest.
std::vector<Start> startsOf(const Problem& problem, const SolveOptions& options, bool furthest = true);
/// Each of them with each of its four sides in front.
std::vector<Start> fromEverySide(const std::vector<Start>& starts);

/// Joins rotations that follow one another, also across stages, and drops those that nothing follows.
void tidyRotations(std::vector<Stage>& stages);

}  // namespace cubelens::method
