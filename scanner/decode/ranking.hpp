#pragma once

#include "scanner/decode/assembly.hpp"
#include "scanner/decode/colour_model.hpp"

namespace cubelens::decoding {

/// The cubes that the views may show, each with the colours and light fitted afresh to it.
struct Ranking {
    std::vector<Assembly> cubes;  ///< Likeliest first. Empty when none comes near.
    ColourModel model;            ///< Fitted to the first.
    /// What the first cube costs over reading each sticker as it looks: near 0 unless it overrules the pictures.
    Cost strain = 0;
    bool complete = true;
};

/// Needs five views or more. Tunes the observations' noise levels to them.
Ranking rankCubes(Observations& observations, std::span<const FaceView> views, bool inLayout,
                  const std::stop_token& stop);

}  // namespace cubelens::decoding
