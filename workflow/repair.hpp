#pragma once

#include <optional>

#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// What is known of a sticker beside the colour that it has now.
struct Provenance {
    bool painted = false;
    std::optional<Colour> seenAs;  ///< By the camera, where that was sure.
    bool unclear = false;          ///< The camera's best guess.
};

/// The solvable cube that was meant, in the same grip: a few stickers mistaken, red for orange sooner than others, or
/// faces entered the wrong way up. None where another is nearly as likely, or the cube itself may as well be at fault.
/// With no `provenance`, the stickers were all typed.
std::optional<Cube> likeliestRepair(const Cube& cube, std::span<const Provenance> provenance = {});

}  // namespace cubelens
