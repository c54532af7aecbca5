#pragma once

#include <vector>

#include "scanner/locate/blobs.hpp"

namespace cubelens {

struct Proposal {
    Grid grid;
    int support;  ///< How many of its cells have a blob.
};

/// Lets each pair of neighbouring blobs propose a lattice, and each lattice every placement of a face that covers
/// that pair. The best supported come first.
std::vector<Proposal> proposeFaces(const std::vector<Blob>& blobs, int size);

}  // namespace cubelens
