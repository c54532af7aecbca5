#pragma once

#include "scanner/decode/observations.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::decoding {

/// The colours of an orbit of wings or centres.
struct OrbitFilling {
    std::vector<std::pair<int, Colour>> stickers;  ///< Each facelet of the orbit, and its colour.
    Cost misfit = 0;
};

/// The cheapest way to put one of each of a big cube's pieces into the slots of such an orbit, and then its rivals
/// within `window`: for each slot and each other look, the cheapest way that gives it that. `costs` is by facelet.
std::vector<OrbitFilling> fillOrbit(const Orbit& orbit, const Cube& solved, const CostTable& costs, Cost window);

}  // namespace cubelens::decoding
