#pragma once

#include "scanner/follow/palette.hpp"

namespace cubelens::following {

/// The tints of the hands and the room, as a histogram. A sticker's colour counts only as far as they do not have it:
/// that is how a pale finger is told from a white sticker.
class Surroundings {
public:
    Surroundings();

    void add(const Tint& tint);
    /// On the scale of `Palette::densities`.
    float density(const Tint& tint) const;

private:
    std::vector<float> bins_;
    float count_ = 0;
};

}  // namespace cubelens::following
