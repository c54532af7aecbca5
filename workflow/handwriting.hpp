#pragma once

#include "scanner/follow/transcript.hpp"
#include "solver/review/account.hpp"

namespace cubelens {

/// The turns as the hands made them: named for the grip of the moment, with the rotations between them, and with
/// slices, wide turns and half turns. The seat is taken from which sides are turned most. `scramble` is what has
/// probably made the cube.
Account accountOf(const Transcript& transcript, const Moves& scramble = {});

}  // namespace cubelens
