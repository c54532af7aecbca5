#pragma once

#include "scanner/locate/cube_search.hpp"

namespace cubelens {

/// The faces of one cube that lie side by side, where the outlines show that. They come most prominent first.
FlatCube flatCubeOf(const Pyramid& pyramid, std::span<const finding::Outline> outlines, std::optional<int> size);

}  // namespace cubelens
