#pragma once

#include "scanner/decode/assembly.hpp"

/// What befalls real cubes and their pictures. Without these, some solvable cube would be forced on any pictures. Each
/// gives assemblies whose misfit is by the table, and whose oddness has the mishap's price.
namespace cubelens::decoding {

/// A view fits a face when it costs no more than this there.
constexpr Cost kFits = 5;

/// Where on a cube a view fits best.
struct Match {
    Cost cost = kImpossible;
    std::span<const int> facelets;
};

Match bestMatch(const Cube& cube, const CostTable& costs, int view);

/// The cubes of which some stickers were peeled off and exchanged, and so cannot be solved. `limits.ceiling` includes
/// the price.
std::vector<Assembly> assembleWithStickersExchanged(const CostTable& costs, int size, AssemblyLimits limits);

/// Where it lacks a face: the same cube, with a view that it leaves out there as a mirror image, as a phone's front
/// camera takes it.
std::vector<Assembly> withViewMirrored(const Assembly& assembly, const CostTable& costs,
                                       std::span<const FaceView> views);

/// A view that it leaves out, though that may be of the face that it lacks.
std::optional<int> viewOfLackingFace(const Assembly& assembly, const CostTable& costs);

}  // namespace cubelens::decoding
