#pragma once

#include <optional>
#include <vector>

#include "scanner/locate/pyramid.hpp"

namespace cubelens {

/// A face of a cube, found in a picture.
struct Sighting {
    Grid grid;
    float score = 0;  ///< From 0 to 1: how much it looks like a face.
    float reach = 0;  ///< Half the width of its stickers, in cells.

    /// Clear enough to stand alone. A fainter one is worth trying only where the other five faces vouch for it.
    bool isConvincing() const;
};

struct LocateOptions {
    std::optional<int> size;  ///< 2 or 3. Unset, the picture decides.
    /// Where the face was in the last frame. While it is still there, nothing else is searched.
    std::optional<Grid> previous;
};

/// The face in a picture, if there is one. Of several, the clearest and most frontal.
std::optional<Sighting> locateFace(const Pyramid& pyramid, const LocateOptions& options = {});

}  // namespace cubelens
