#pragma once

#include <functional>
#include <stop_token>

#include "scanner/decode/joints.hpp"
#include "scanner/decode/observations.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens::decoding {

constexpr int kUnseen = -1;

/// Turns that were made between two of the views.
struct Slip {
    Moves turns;
    int viewBefore, viewAfter;
};

/// A whole cube that the views may show.
struct Assembly {
    Cube cube;  ///< After any slip.
    /// For each sticker, the facelet where it lies, or kUnseen in a view that is left out.
    PerSticker<int> facelets;
    bool solvable = true;
    Cost misfit = 0;  ///< Of the colours that it gives the stickers.
    Cost oddness =
        0;  ///< Of its scheme, its faults, broken joints, mishaps, and leaving out a view where none is to spare.
    bool lacksFace = false;
    std::optional<Slip> slip;
    std::optional<int> mirroredView;  ///< Which alone is a mirror image.

    Cost cost() const { return misfit + oddness; }
    int viewCount() const { return static_cast<int>(facelets.size()) / cube.stickersPerFace(); }
    bool uses(int view) const { return facelets[view * cube.stickersPerFace()] != kUnseen; }
    bool shows(int facelet) const { return std::ranges::find(facelets, facelet) != facelets.end(); }
    /// The first face of which the views show no more than half.
    std::optional<int> lackingFace() const;
    Labels labels() const;
};

void holdInStandardGrip(Assembly& assembly);

/// That a picture which should show a face of this cube shows something else.
constexpr Cost kStrayViewCost = 3;

/// A view that is left out must still explain its stickers, each as any of six colours.
Cost costOfLeavingOut(const CostTable& costs, int view, int cells);
/// What that comes to for a sticker whose colour is clear: the logarithm of six.
constexpr Cost kAnyColour = 1.7917595F;

/// Layers that need not agree from view to view.
struct Looseness {
    Move layers;
    /// Given the stickers where the views lie, the ways in which they may have come to lie in the end.
    std::function<std::vector<Assembly>(const Assembly&)> variations;
};

struct AssemblyLimits {
    Cost window;            ///< How much dearer than the cheapest an assembly may be.
    Cost ceiling;           ///< Past this, nothing is worth having.
    bool inLayout = false;  ///< The six views are the faces U R F D L B, each the right way up.
    Joints joints;
    std::stop_token stop;
    std::optional<Looseness> loose;  ///< Then no face goes without a view, and the scheme is a usual one.
};

struct Assemblies {
    std::vector<Assembly> found;  ///< Cheapest first. Unless `inLayout`, each is in its standard grip.
    bool complete = true;         ///< False when the search had to stop early, and a rival may be missing.
};

/// A branch and bound. Searches the colour schemes, the views' places and their quarter turns for the cheapest cubes of
/// real pieces. One face may go without a view, and views beyond six are left out.
Assemblies assemble(const CostTable& costs, int size, const AssemblyLimits& limits);

}  // namespace cubelens::decoding
