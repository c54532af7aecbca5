#pragma once

#include <optional>
#include <stop_token>

#include "scanner/locate/face_score.hpp"

namespace cubelens {

struct FoundFaces {
    /// The clearest face that ends where a face should.
    std::optional<Sighting> best;
    /// Whatever looked like a face, clearest first. One that seems to go on may be joined to another.
    std::vector<Sighting> candidates;
};

/// With no `size`, the picture decides.
FoundFaces searchFaces(const Pyramid& pyramid, std::optional<int> size = {}, const std::stop_token& stop = {});

}  // namespace cubelens
