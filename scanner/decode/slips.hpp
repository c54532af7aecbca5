#pragma once

#include "scanner/decode/assembly.hpp"

/// Turns that were made between two pictures. These give assemblies as those of mishaps.hpp do.
namespace cubelens::decoding {

/// The cubes of which one layer or block was turned between two of the views. `limits.ceiling` includes the price.
std::vector<Assembly> assembleWithSlip(const CostTable& costs, std::span<const FaceView> views, AssemblyLimits limits);

/// Where views that it leaves out show it a turn or two away: the cube that came later, by each order that may be true.
std::vector<Assembly> withSlipToSpareViews(const Assembly& assembly, const CostTable& costs,
                                           std::span<const FaceView> views);

}  // namespace cubelens::decoding
