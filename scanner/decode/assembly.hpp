#pragma once

#include <stop_token>

#include "scanner/decode/joints.hpp"
#include "scanner/decode/observations.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens::decoding {

constexpr int kUnseen = -1;

/// A whole cube that the views may show.
struct Assembly {
    Cube cube;
    /// For each facelet, the sticker that shows it, or kUnseen.
    std::vector<int> stickers;
    bool solvable = true;
    Cost misfit = 0;   ///< Of the colours that it gives the stickers.
    Cost oddness = 0;  ///< Of its scheme, its faults, broken joints, and leaving out a view where none is to spare.

    Cost cost() const { return misfit + oddness; }
    bool lacksFace() const;
    Labels labels(std::size_t stickerCount) const;
};

void holdInStandardGrip(Assembly& assembly);

struct AssemblyLimits {
    Cost window;            ///< How much dearer than the cheapest an assembly may be.
    Cost ceiling;           ///< Past this, nothing is worth having.
    bool inLayout = false;  ///< The six views are the faces U R F D L B, each the right way up.
    Joints joints;
    std::stop_token stop;
};

struct Assemblies {
    std::vector<Assembly> found;  ///< Cheapest first. Unless `inLayout`, each is in its standard grip.
    bool complete = true;         ///< False when the search had to stop early, and a rival may be missing.
};

/// A branch and bound. Searches the colour schemes, the views' places and their quarter turns for the cheapest cubes of
/// real pieces. One face may go without a view, and views beyond six are left out.
Assemblies assemble(const CostTable& costs, int size, const AssemblyLimits& limits);

}  // namespace cubelens::decoding
