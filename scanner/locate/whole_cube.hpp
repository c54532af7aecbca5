#pragma once

#include "scanner/locate/cube_search.hpp"

namespace cubelens {

/// The face whose rows and columns run along these ways in the cube's space.
SightedFace sightedAs(Sighting sighting, const cv::Vec3f& right, const cv::Vec3f& down);

/// These faces of one cube, in each size that they may have. The likeliest comes first, by the network and by the
/// edges.
std::vector<std::vector<Sighting>> inLikeliestSizes(const Pyramid& pyramid, std::span<const finding::Outline> faces,
                                                    std::optional<int> size);

/// The cube of which this is a face. Its neighbours are among the `known` faces, or where a rigid cube would have them.
CubeSighting cubeAround(const Pyramid& pyramid, const finding::Outline& face, std::span<const finding::Outline> known,
                        std::optional<int> size, int looks);

/// The cube near this pose, if the edges alone leave no doubt of it.
std::optional<CubeSighting> cubeByEdges(const Pyramid& pyramid, const CubePose& pose);

}  // namespace cubelens
