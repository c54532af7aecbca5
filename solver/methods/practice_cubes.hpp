#pragma once

#include <random>

#include "data/error.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

struct PracticeName {
    std::string name;
    Text title;
};

/// The stages, such as "last layer"; the crosses from "cross 1" to "cross 8"; and the cases, such as "OLL 27", "PLL T"
/// and "CMLL Sune left bar".
const std::vector<PracticeName>& practiceNames();

/// A 3x3x3 with this stage or case to do, drawn uniformly from all such that are not solved. Its first layer is at the
/// bottom. The name may be in any letter case and punctuation.
Result<Cube> practiceCube(std::string_view name, std::mt19937_64& random);

}  // namespace cubelens
