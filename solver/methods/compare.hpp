#pragma once

#include "solver/methods/solution.hpp"

namespace cubelens {

/// Each method's solution, on one thread so that its time is processor time, and with its tables loaded beforehand.
/// The optimal search gets `optimalTime`, and is not proven if it needs more. `onEach` hears of those so far.
Result<std::vector<Solution>> compareMethods(const Cube& cube, std::chrono::milliseconds optimalTime,
                                             const std::stop_token& stop = {},
                                             const std::function<void(const std::vector<Solution>&)>& onEach = {});

}  // namespace cubelens
