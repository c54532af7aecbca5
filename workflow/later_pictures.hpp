#pragma once

#include "scanner/session/gathering.hpp"

namespace cubelens {

/// What pictures say that came after the cube was known.
struct LaterPictures {
    ScanResult alone;
    std::optional<ScanResult> together;  ///< With the earlier pictures, where there are any.
    Gathering all = Gathering();         ///< What that was decoded from.
    bool showAnotherCube = false;
};

/// `known` has the cube in each form that it may still take: as scanned, as turned since, and its rivals.
LaterPictures weighLaterPictures(const Gathering& earlier, const Gathering& later, const std::vector<Cube>& known,
                                 const Profile& profile, const std::stop_token& stop);

/// Whether the scan gives this cube, or offers it among others.
bool offers(const ScanResult& scan, const Cube& cube);

}  // namespace cubelens
