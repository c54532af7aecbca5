#pragma once

#include <span>

#include "scanner/locate/locate.hpp"
#include "scanner/locate/pose_fit.hpp"

namespace cubelens {

/// A cube in a picture, with one, two or three faces that can be read.
struct CubeSighting {
    struct SightedFace {
        Face face;
        Sighting sighting;  ///< Its cells are numbered as in the unfolded net.
    };

    CubePose pose;
    std::vector<SightedFace> faces;  ///< Most frontal first.

    bool isConvincing() const { return faces.size() > 1 || faces.front().sighting.isConvincing(); }
};

struct LocateOptions {
    std::optional<int> size;  ///< Unset, the picture decides.
    /// Where the cube was in the last frame. While it is still there, nothing else is searched. Its faces keep their
    /// names.
    std::optional<CubePose> previous;
    bool thorough = true;  ///< A photo is worth more time than a frame of a video.
    std::stop_token stop;  ///< Once it is raised, no cube is found.
};

std::optional<CubeSighting> locateCube(const Pyramid& pyramid, const LocateOptions& options = {});

}  // namespace cubelens
