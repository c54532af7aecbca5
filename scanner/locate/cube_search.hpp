#pragma once

#include <stop_token>

#include "scanner/locate/face_score.hpp"
#include "scanner/locate/pose_fit.hpp"

namespace cubelens {

struct SightedFace {
    Face face;
    Sighting sighting;  ///< Its cells are numbered as in the unfolded net.
};

/// A cube in a picture, with one, two or three faces that can be read.
struct CubeSighting {
    CubePose pose;
    std::vector<SightedFace> faces;  ///< Most frontal first.
    /// A lone face whose size is in doubt, in the next likeliest one.
    std::optional<Sighting> otherSize;

    bool isConvincing() const { return std::ranges::any_of(faces, &Sighting::isConvincing, &SightedFace::sighting); }
};

/// The faces of a cube side by side, as in a collage.
struct FlatCube {
    std::vector<SightedFace> faces;
    bool folds = false;  ///< It is an unfolded net, so the faces' names tell how they join.
};

struct LocateOptions {
    std::optional<int> size;  ///< Unset, the picture decides.
    /// Where the cube was in the last frame. While it is still there, nothing else is searched. Its faces keep their
    /// names.
    std::optional<CubePose> previous;
    bool thorough = true;  ///< A photo is worth more time than a frame of a video.
    /// The network vouched for the previous cube just now, so faces that are still clear need not be shown to it.
    bool vouched = false;
    std::stop_token stop;  ///< Once it is raised, no cube is found.
};

/// What a picture shows.
struct Findings {
    std::optional<CubeSighting> cube;
    FlatCube flat;             ///< Only a thorough search looks for one.
    bool otherPuzzle = false;  ///< Only where there is no flat cube, and no convincing one.
};

Findings locate(const Pyramid& pyramid, const LocateOptions& options = {});

/// The faces that a thorough search has to choose from.
std::vector<finding::Outline> outlinesInPhoto(const Pyramid& pyramid);

}  // namespace cubelens
