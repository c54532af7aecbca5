#pragma once

#include <filesystem>
#include <memory>

#include "solver/goals/cases.hpp"

namespace cubelens {

/// From a CSV file. An empty path stands for the built-in file of this name.
Result<MoveList> loadMoveList(const std::filesystem::path& file, const std::string& builtInName);
/// One file for each of `kCaseSets`.
using AlgorithmFiles = std::array<std::filesystem::path, kCaseSets.size()>;
Result<std::shared_ptr<const Algorithms>> loadAlgorithms(const AlgorithmFiles& files);

}  // namespace cubelens
